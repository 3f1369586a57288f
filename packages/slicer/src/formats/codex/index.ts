import { dirname, join } from "node:path";
import type { JsonLinesFormat, Search } from "../../format.ts";
import { pathsIn, treeOf } from "../../io/files.ts";
import { filterByRecord } from "../../io/records.ts";
import { isFields } from "../../json.ts";
import { CodexReader } from "./reader.ts";
import { isBareHeader, isPromptBoundary, isTaskEnd, sessionOf } from "./session.ts";

const ENVELOPES: unknown[] = ["session_meta", "response_item", "event_msg", "turn_context"];
const ROLLOUT = /^rollout-.*\.jsonl$/;

/** `YYYY/MM/DD` under the sessions folder, oldest first. */
async function dayFolders(sessions: string): Promise<string[]> {
  let folders = [sessions];
  for (const name of [/^\d{4}$/, /^\d\d$/, /^\d\d$/]) {
    folders = (await Promise.all(folders.map((folder) => pathsIn(folder, name)))).flat();
  }
  return folders.sort();
}

async function discover({ env, home, contains }: Search) {
  const days = await dayFolders(join(env.CODEX_HOME || join(home, ".codex"), "sessions"));
  const files = await Promise.all(days.map((day) => pathsIn(day, ROLLOUT)));
  return filterByRecord(
    files.flat(),
    (record) => record.type === "session_meta" || isBareHeader(record),
    (record) => {
      const { isSubagent, cwd } = sessionOf(record);
      return !isSubagent && contains(cwd);
    },
  );
}

async function subagentPaths(id: string, parentPath: string): Promise<string[]> {
  const own = dirname(parentPath);
  const named = async (folder: string) => (await pathsIn(folder)).filter((path) => path.endsWith(`-${id}.jsonl`));
  const beside = await named(own);
  if (beside.length > 0 || treeOf(parentPath) === own) return beside;
  const later = (await dayFolders(treeOf(parentPath))).filter((day) => day > own);
  return (await Promise.all(later.map(named))).flat();
}

export const codex: JsonLinesFormat = {
  name: "codex",
  kind: "json-lines",
  readOnlyTools: [
    ...["read_file", "list_dir", "grep_files", "view_image", "web_search", "tool_search"],
    ...["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"],
    ...["update_plan", "request_user_input", "wait", "wait_agent", "list_agents"],
  ],
  detect: (record) => (ENVELOPES.includes(record.type) && isFields(record.payload)) || isBareHeader(record),
  isBoundary: (record, header) => isTaskEnd(record) || isPromptBoundary(record, sessionOf(header)),
  reader(writer, context) {
    const reader = new CodexReader(writer, context);
    return (record) => reader.read(record);
  },
  subagentPaths,
  discover,
};
