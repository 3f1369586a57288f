import { dirname, join } from "node:path";
import type { Glimpse, JsonLinesFormat, Search } from "../../format.ts";
import { pathsIn, readHead } from "../../io/files.ts";
import { filterByRecord } from "../../io/records.ts";
import { fields, isFields, parseJson, string } from "../../json.ts";
import { CopilotReader, folderOf, isPlainPrompt } from "./reader.ts";

const TELLING_TYPES: unknown[] = ["session.start", "user.message", "assistant.message"];

const NEVER_USED = /hook\.start|assistant\.turn_(?:start|end)|system\.message/.source;
const USED_FOR_TOKENS = /session\.(?:usage_record|shutdown)/.source;

async function discover({ env, home, contains }: Search) {
  const sessions = await pathsIn(join(env.COPILOT_HOME || join(home, ".copilot"), "session-state"));
  return filterByRecord(
    sessions.map((session) => (session.endsWith(".jsonl") ? session : join(session, "events.jsonl"))),
    (record) => record.type === "session.start",
    (record) => contains(folderOf(record)),
  );
}

/** The session's name is in a flat YAML file beside it. One that spans lines is only its first prompt again. */
async function summarise({ path, records }: Glimpse) {
  const start = records.find(({ type }) => type === "session.start");
  const workspace = (await readHead(join(dirname(path), "workspace.yaml"))) ?? "";
  const name = (/^name: ([^|>\n].*)$/m.exec(workspace) ?? /^summary: ([^|>\n].*)$/m.exec(workspace))?.[1];
  const title = name?.startsWith("'")
    ? name.slice(1, -1).replaceAll("''", "'")
    : (string(parseJson(name ?? "")) ?? name);
  const { sessionId, startTime } = fields(start?.data);
  return { id: string(sessionId), title, cwd: folderOf(start), startedAt: string(startTime) };
}

export const copilotCli: JsonLinesFormat = {
  name: "copilot-cli",
  kind: "json-lines",
  readOnlyTools: [
    ...["view", "grep", "rg", "glob", "web_fetch", "web_search", "fetch_copilot_cli_documentation"],
    ...["read_bash", "list_bash", "read_powershell", "list_powershell", "read_agent", "list_agents"],
    ...["report_intent", "update_todo", "think", "exit_plan_mode", "ask_user", "skill", "task_complete"],
  ],
  detect: (record) => TELLING_TYPES.includes(record.type) && isFields(record.data),
  isBoundary: isPlainPrompt,
  unused: {
    pattern: (wants) => new RegExp(`^\\{"type":"(?:${NEVER_USED}${wants("usage") ? "" : `|${USED_FOR_TOKENS}`})"`),
    recordOpening: '{"type":"',
  },
  reader(writer, { header }) {
    const reader = new CopilotReader(writer, header);
    return (record) => reader.read(record);
  },
  summarise,
  discover,
};
