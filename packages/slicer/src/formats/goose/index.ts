import { basename } from "node:path";
import type { DocumentContext, DocumentFormat } from "../../format.ts";
import { readMessageDocument } from "../../io/document.ts";
import { readHead, splitFragment } from "../../io/files.ts";
import { isDatabase } from "../../io/sqlite.ts";
import { discover, storedSession } from "./database.ts";
import { type Session, writeSession } from "./messages.ts";

const EXPORT_OPENING = /^\s*\{\s*"id"\s*:\s*"[\w-]+"\s*,\s*"working_dir"\s*:/;

async function readSession(context: DocumentContext): Promise<Session> {
  if (isDatabase((await readHead(context.file)) ?? "")) return storedSession(context);
  const { outer, messages } = await readMessageDocument(context.file, context.report, "conversation");
  return { info: outer, messages };
}

export const goose: DocumentFormat = {
  name: "goose",
  kind: "document",
  readOnlyTools: [
    ...["tree", "analyze", "read_image", "load", "load_skill", "todo_write", "todo__todo_write", "todo__todo_read"],
    ...["developer__analyze", "developer__image_processor", "developer__list_windows", "apps__list_apps"],
    ...["extensionmanager__list_resources", "extensionmanager__read_resource"],
    "extensionmanager__search_available_extensions",
  ],
  // The tables of a new database may be only in its write-ahead log. Then its name alone shows whose it is.
  detect: (head, file) =>
    isDatabase(head)
      ? basename(file) === "sessions.db" || head.includes("content_json TEXT")
      : EXPORT_OPENING.test(head),
  read: async (writer, context) => writeSession(await readSession(context), writer),
  async subagentPaths(id, parentPath) {
    const { file, fragment } = await splitFragment(parentPath);
    return fragment ? [`${file}#${id}`] : [];
  },
  discover,
};
