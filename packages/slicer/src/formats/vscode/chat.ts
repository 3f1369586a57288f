import type { DocumentContext, DocumentFormat, Glimpse } from "../../format.ts";
import { readMessageDocument } from "../../io/document.ts";
import { readHead, withFile } from "../../io/files.ts";
import { linesForward } from "../../io/lines.ts";
import { jsonRecord } from "../../io/records.ts";
import { isoTime, parseJson, string } from "../../json.ts";
import type { SessionDetails } from "../../model.ts";
import { READ_ONLY_TOOLS } from "./calls.ts";
import { ChatLog } from "./chat-log.ts";
import { writeRequest } from "./chat-request.ts";
import { discover, folderOfSession } from "./storage.ts";

const LOG_OPENING = /^\{"kind":0,"v":\{[^{]{0,999}"(?:creationDate|re(?:quest|spond)erUsername)"/m;
const DOCUMENT_OPENING = /^\s*\{[^{]{0,999}"re(?:quest|spond)erUsername"\s*:/;

async function readChat({ file, report }: DocumentContext): Promise<Pick<ChatLog, "session" | "requests">> {
  if (!LOG_OPENING.test((await readHead(file)) ?? "")) {
    const { outer, messages } = await readMessageDocument(file, report, "requests");
    return { session: outer, requests: messages.map((request) => ({ ...request, rewound: false })) };
  }
  const log = new ChatLog();
  await withFile(file, async (opened) => {
    for await (const lines of linesForward(opened)) {
      for (const line of lines) log.apply(jsonRecord(line, report) ?? {}, line.offset);
    }
  });
  return log;
}

/** The first record may be too long to be seen whole, so the details are picked from its text. */
function summarise({ head, records }: Glimpse): SessionDetails {
  const first = (key: string) => parseJson(new RegExp(`"${key}": ?("(?:[^"\\\\]|\\\\.)*"|\\d+)`).exec(head)?.[1] ?? "");
  const renamed = records.findLast(({ k }) => Array.isArray(k) && k[0] === "customTitle")?.v;
  return {
    id: string(first("sessionId")),
    title: string(renamed ?? first("customTitle") ?? first("text")),
    startedAt: isoTime(first("creationDate") ?? first("timestamp")),
  };
}

/** A chat that VS Code has stored or exported. */
export const vsCodeChat: DocumentFormat = {
  name: "vscode-chat",
  kind: "document",
  readOnlyTools: READ_ONLY_TOOLS,
  detect: (head) => LOG_OPENING.test(head) || DOCUMENT_OPENING.test(head),
  async read(writer, context) {
    const { session, requests } = await readChat(context);
    const details = { sessionId: string(session.sessionId), cwd: folderOfSession(context.file) };
    for (const { record, offset, rewound } of requests) {
      writer.seek(offset);
      writeRequest(record, { ...details, rewound: rewound || Boolean(record.shouldBeRemovedOnSend) }, writer);
    }
  },
  summarise,
  discover: (search) => discover(search, "chat"),
};
