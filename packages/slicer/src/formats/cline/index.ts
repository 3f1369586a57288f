import { basename, dirname, join } from "node:path";
import type { DocumentContext, DocumentFormat, FoundSession, Search } from "../../format.ts";
import { type Located, readMessageDocument } from "../../io/document.ts";
import { entriesOf, pathsIn } from "../../io/files.ts";
import { readJsonFile } from "../../io/json-file.ts";
import { fields, isoTime, string, textOf } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";
import { byTask } from "../by-task.ts";
import { writeMessages } from "./messages.ts";

const ENDING = ".messages.json";
const OPENING = /^\s*\{[^{]{0,999}"agent"\s*:\s*"(?:lead|subagent|teammate)"\s*,\s*"sessionId"\s*:/;

/** The file beside a session's messages that has its folder and its title. */
const manifestOf = (file: string) => readJsonFile(join(dirname(file), `${basename(file, ENDING)}.json`));

/** A subagent's file lies beside its parent's. */
async function subagentsBeside({ file, report }: DocumentContext): Promise<Located[][]> {
  const found: Located[][] = [];
  for (const entry of await entriesOf(dirname(file))) {
    if (!entry.isFile() || !entry.name.endsWith(ENDING) || entry.name === basename(file)) continue;
    found.push((await readMessageDocument(join(dirname(file), entry.name), report)).messages);
  }
  return found;
}

const openingOf = ([first]: Located[]) => ({ task: textOf(first?.record.content), at: isoTime(first?.record.ts) });

async function read(writer: TurnWriter, context: DocumentContext): Promise<void> {
  const { outer, messages } = await readMessageDocument(context.file, context.report);
  const manifest = manifestOf(context.file);
  const { git, fork } = fields(manifest.metadata);
  const subagents = basename(dirname(context.file)) === outer.sessionId ? await subagentsBeside(context) : [];
  const details = {
    sessionId: string(outer.sessionId),
    agentVersion: string(fields(outer.origin).version),
    cwd: string(manifest.cwd),
    branch: string(fields(git).branch),
  };
  const forkedAt = Date.parse(string(fields(fork).forkedAt) ?? "");
  writeMessages(messages, { details, forkedAt, takeSubagent: byTask(subagents, openingOf) }, writer);
}

async function discover({ env, home, contains }: Search): Promise<FoundSession[]> {
  const data = env.CLINE_DATA_DIR || join(env.CLINE_DIR || join(home, ".cline"), "data");
  const found: FoundSession[] = [];
  for (const folder of await pathsIn(env.CLINE_SESSION_DATA_DIR || join(data, "sessions"))) {
    const path = join(folder, basename(folder) + ENDING);
    const { session_id, cwd, started_at, metadata, prompt } = manifestOf(path);
    const title = string(fields(metadata).title ?? prompt);
    if (contains(string(cwd)))
      found.push({ path, id: string(session_id), title, cwd: string(cwd), startedAt: string(started_at) });
  }
  return found;
}

export const cline: DocumentFormat = {
  name: "cline",
  kind: "document",
  readOnlyTools: [
    ...["read_files", "search_codebase", "fetch_web_content", "ask_question", "skills", "switch_to_act_mode"],
    ...["team_status", "team_list_runs", "team_read_mailbox", "team_list_outcomes"],
  ],
  detect: (head) => OPENING.test(head),
  read,
  discover,
};
