import { basename, dirname, join } from "node:path";
import type { JsonLinesFormat, Search } from "../../format.ts";
import { pathsIn } from "../../io/files.ts";
import { filterByRecord } from "../../io/records.ts";
import { isFields, string } from "../../json.ts";
import { ClaudeReader, toolResults } from "./reader.ts";
import { marker, summarise } from "./session.ts";
import { classify } from "./user-text.ts";

/** Claude Code cuts the name of a project's folder at this length, and adds a hash. */
const LONGEST_SLUG = 200;
const BOOKKEEPING = ["api-request-route", "queue-operation", "last-prompt", "permission-mode", "mode"];
/** Backups of files, and the progress of anything but a subagent. */
const NEVER_USED =
  /^\{(?:"type":"file-history-snapshot"|(?:"\w{1,20}":(?:"[^"\\]{0,300}"|null|false),){1,12}"type":"progress","data":\{"type":"(?!agent_progress"))/;

/** A subagent's transcript lies within its session's folder. */
const sessionFolder = (path: string) =>
  /^(.+)[\\/]subagents[\\/](?:workflows[\\/][\w-]+[\\/])?agent-[\w-]+\.jsonl$/s.exec(path)?.[1] ??
  join(dirname(path), basename(path, ".jsonl"));

/** The folder's name only narrows the search, since `a/b` and `a-b` share it. The records decide. */
async function discover({ env, home, spellings, everywhere, contains }: Search) {
  const slugs = spellings.map((path) => path.replace(/[^a-zA-Z0-9]/g, "-").slice(0, LONGEST_SLUG));
  const projects = await pathsIn(join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects"));
  const likely = projects.filter((project) => everywhere || slugs.some((slug) => basename(project).startsWith(slug)));
  const files = await Promise.all(likely.map((project) => pathsIn(project, /^(?!agent-).*\.jsonl$/)));
  return filterByRecord(
    files.flat(),
    (record) => typeof record.cwd === "string",
    (record) => record.isSidechain !== true && contains(string(record.cwd)),
  );
}

export const claudeCode: JsonLinesFormat = {
  name: "claude-code",
  kind: "json-lines",
  readOnlyTools: [
    ...["Read", "NotebookRead", "Grep", "Glob", "LS", "LSP", "ToolSearch", "WebFetch", "WebSearch"],
    ...["ListMcpResourcesTool", "ReadMcpResourceTool", "ListAgents", "CronList", "ReadNotifications"],
    ...["TodoRead", "TodoWrite", "TaskCreate", "TaskUpdate", "TaskGet", "TaskList", "EnterPlanMode", "ExitPlanMode"],
    ...["BashOutput", "TaskOutput", "AgentOutputTool", "TaskStop", "AskUserQuestion", "Skill"],
    ...["TeamCreate", "TeamDelete"],
  ],
  detect(record) {
    const { type } = record;
    if (type === "user" || type === "assistant") return isFields(record.message);
    if (type === "summary") return "leafUuid" in record;
    if (type === "file-history-snapshot") return true;
    return "sessionId" in record && ("parentUuid" in record || BOOKKEEPING.includes(string(type) ?? ""));
  },
  isBoundary: (record, header) =>
    record.type === "user" &&
    (record.isSidechain !== true || header?.isSidechain === true) &&
    toolResults(record).length === 0 &&
    classify(record).kind === "prompt",
  reader(writer, { header, asSubagent }) {
    const reader = new ClaudeReader(writer, asSubagent || header?.isSidechain === true);
    return (record) => reader.read(record);
  },
  links: {
    id: "uuid",
    parent: "parentUuid",
    // Results of parallel calls, and notes of progress, name older parents all the time.
    goesBack: (record) => record.type === "user" && record.isSidechain !== true && toolResults(record).length === 0,
    goesOn: /"(?:tool_use_id":|role":"assistant"|type":"(?:progress|attachment|system)")/,
  },
  unused: { pattern: () => NEVER_USED, recordOpening: '{"parentUuid":' },
  sessionFolder,
  subagentPaths(id, parentPath) {
    const name = `agent-${id}.jsonl`;
    return [join(sessionFolder(parentPath), "subagents", name), join(dirname(parentPath), name)];
  },
  subagentGroup: (id, parentPath) =>
    pathsIn(join(sessionFolder(parentPath), "subagents", "workflows", id), /^agent-.*\.jsonl$/),
  marker,
  summarise,
  discover,
};
