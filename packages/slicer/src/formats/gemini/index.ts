import { basename, dirname, join } from "node:path";
import type { DocumentContext, DocumentFormat, FoundSession, Glimpse, Search } from "../../format.ts";
import { messagesIn, readMessageDocument } from "../../io/document.ts";
import { pathsIn, readHead, withFile } from "../../io/files.ts";
import { linesForward } from "../../io/lines.ts";
import { firstRecord, jsonRecord } from "../../io/records.ts";
import { fields, objects, string } from "../../json.ts";
import { History } from "./history.ts";
import { promptOf, type Session, writeSession } from "./messages.ts";

const HEADER_FIELD = /"projectHash"\s*:\s*"/;
const CHANGE = /^\{"\$(?:set|patch)":/m;
/** A whole document has its list of messages at the top level; a change log has one only within `$set`. */
const DOCUMENT_OPENING = /^\s*\{[^{}]*"messages"\s*:/;

/** Each project's folder holds `chats/` and, in newer versions, a file that names the project. */
const rootOf = async (project: string) => (await readHead(join(project, ".project_root")))?.trim();

async function readSession({ file, report }: DocumentContext): Promise<Session> {
  if (DOCUMENT_OPENING.test((await readHead(file)) ?? "")) {
    const { outer, messages } = await readMessageDocument(file, report);
    return { header: outer, opening: messages[0]?.record, messages };
  }
  const history = new History();
  await withFile(file, async (opened) => {
    for await (const lines of linesForward(opened)) {
      for (const line of lines) history.apply(jsonRecord(line, report) ?? {}, line.offset);
    }
  });
  return history;
}

async function discover({ env, home, spellings, contains }: Search) {
  const { createHash } = await import("node:crypto");
  // Older versions name a project's folder by a hash of its path, so sessions in subfolders cannot be found.
  const hashes = spellings.map((path) => createHash("sha256").update(path).digest("hex"));
  const found: FoundSession[] = [];
  for (const project of await pathsIn(join(env.GEMINI_CLI_HOME || home, ".gemini", "tmp"))) {
    const cwd = spellings[hashes.indexOf(basename(project))] ?? (await rootOf(project));
    if (!contains(cwd)) continue;
    for (const path of await pathsIn(join(project, "chats"), /^session-.*\.jsonl?$/)) {
      if (!/"kind"\s*:\s*"subagent"/.test((await readHead(path)) ?? "")) found.push({ path, cwd });
    }
  }
  return found;
}

function summarise({ head, records }: Glimpse) {
  const document = DOCUMENT_OPENING.test(head) ? messagesIn(Buffer.from(head), () => {}) : undefined;
  const changes = records.map((record) => fields(record.$set));
  const header = document?.outer ?? records.find((record) => "projectHash" in record) ?? {};
  const messages =
    document?.messages.map(({ record }) => record) ??
    records.flatMap((record) => [record, ...objects(fields(record.$set).messages)]);
  const summary = string([header, ...changes].findLast((each) => each.summary)?.summary);
  const prompt = messages
    .filter(({ type }) => type === "user")
    .map(promptOf)
    .find(Boolean);
  return { id: string(header.sessionId), title: summary ?? prompt, startedAt: string(header.startTime) };
}

export const geminiCli: DocumentFormat = {
  name: "gemini-cli",
  kind: "document",
  readOnlyTools: [
    ...["read_file", "read_many_files", "list_directory", "glob", "grep_search", "search_file_content"],
    ...["web_fetch", "google_web_search", "get_internal_docs", "list_mcp_resources", "read_mcp_resource"],
    ...["list_background_processes", "read_background_output"],
    ...[
      "write_todos",
      "update_topic",
      "enter_plan_mode",
      "exit_plan_mode",
      "ask_user",
      "activate_skill",
      "complete_task",
    ],
    ...["tracker_create_task", "tracker_update_task", "tracker_get_task", "tracker_list_tasks"],
  ],
  detect: (head) => /^\s*\{/.test(head) && (HEADER_FIELD.test(head) || CHANGE.test(head)),
  async read(writer, context) {
    const folder = dirname(context.file);
    const root = basename(folder) === "chats" ? await rootOf(dirname(folder)) : undefined;
    writeSession(await readSession(context), root, writer);
  },
  async subagentPaths(id, parentPath) {
    const sessionId = string((await firstRecord(parentPath, (record) => "sessionId" in record))?.sessionId);
    return sessionId ? [join(dirname(parentPath), sessionId, `${id}.jsonl`)] : [];
  },
  summarise,
  discover,
};
