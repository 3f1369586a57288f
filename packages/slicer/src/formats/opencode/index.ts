import { dirname, join } from "node:path";
import type { DocumentContext, DocumentFormat } from "../../format.ts";
import { readMessageDocument } from "../../io/document.ts";
import { readHead, splitFragment } from "../../io/files.ts";
import { isDatabase } from "../../io/sqlite.ts";
import { fields } from "../../json.ts";
import { discover, storedSession } from "./database.ts";
import { type Session, writeSession } from "./messages.ts";

/** Some versions print a line of progress before the document. */
const EXPORT_OPENING = /^(?:Exporting session[^{]*|\s*)\{\s*"(?:info|messages)"\s*:/;
const SESSION_MARK = /"ses_\w|"parts"\s*:\s*\[/;

async function readSession(context: DocumentContext): Promise<Session> {
  if (isDatabase((await readHead(context.file)) ?? "")) return storedSession(context);
  const { outer, messages } = await readMessageDocument(context.file, context.report);
  return { info: fields(outer.info), messages };
}

export const openCode: DocumentFormat = {
  name: "opencode",
  kind: "document",
  readOnlyTools: [
    ...["read", "grep", "glob", "list", "lsp", "webfetch", "websearch", "codesearch"],
    ...["todoread", "todowrite", "plan_enter", "plan_exit", "question", "skill"],
  ],
  detect: (head) => isDatabase(head) || (EXPORT_OPENING.test(head) && SESSION_MARK.test(head)),
  read: async (writer, context) => writeSession(await readSession(context), writer),
  async subagentPaths(id, parentPath) {
    const { file, fragment } = await splitFragment(parentPath);
    return [fragment ? `${file}#${id}` : join(dirname(file), `${id}.json`)];
  },
  discover,
};
