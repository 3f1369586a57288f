import { join } from "node:path";
import type { JsonLinesFormat, Search } from "../../format.ts";
import { pathsIn } from "../../io/files.ts";
import { filterByRecord } from "../../io/records.ts";
import { isFields } from "../../json.ts";
import { CopilotReader, folderOf, isPlainPrompt } from "./reader.ts";

const TELLING_TYPES: unknown[] = ["session.start", "user.message", "assistant.message"];

async function discover({ env, home, contains }: Search) {
  const sessions = await pathsIn(join(env.COPILOT_HOME || join(home, ".copilot"), "session-state"));
  return filterByRecord(
    sessions.map((session) => (session.endsWith(".jsonl") ? session : join(session, "events.jsonl"))),
    (record) => record.type === "session.start",
    (record) => contains(folderOf(record)),
  );
}

export const copilotCli: JsonLinesFormat = {
  name: "copilot-cli",
  kind: "json-lines",
  detect: (record) => TELLING_TYPES.includes(record.type) && isFields(record.data),
  isBoundary: isPlainPrompt,
  reader(writer, { header }) {
    const reader = new CopilotReader(writer, header);
    return (record) => reader.read(record);
  },
  discover,
};
