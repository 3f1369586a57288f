import { basename, dirname, join } from "node:path";
import type { JsonLinesFormat, Search } from "../../format.ts";
import { pathsIn } from "../../io/files.ts";
import { filterByRecord } from "../../io/records.ts";
import { fields, string } from "../../json.ts";
import { isPrompt, readRecord } from "./reader.ts";

/** A project's folder has `chats/SESSION.jsonl` and `subagents/SESSION/`. */
const sessionFolder = (path: string) => join(dirname(dirname(path)), "subagents", basename(path, ".jsonl"));

async function discover({ env, home, contains }: Search) {
  const projects = await pathsIn(join(env.QWEN_RUNTIME_DIR || env.QWEN_HOME || join(home, ".qwen"), "projects"));
  const files = await Promise.all(projects.map((project) => pathsIn(join(project, "chats"), /^[^.]+\.jsonl$/)));
  return filterByRecord(
    files.flat(),
    (record) => typeof record.cwd === "string",
    (record) => contains(string(record.cwd)),
  );
}

export const qwenCode: JsonLinesFormat = {
  name: "qwen-code",
  kind: "json-lines",
  readOnlyTools: [
    ...["read_file", "read_many_files", "list_directory", "glob", "grep_search", "search_file_content", "lsp"],
    ...["web_fetch", "web_search", "tool_search", "read_mcp_resource", "zoom_image", "display_image"],
    ...["todo_write", "task_create", "task_update", "task_list", "task_stop", "list_agents", "cron_list"],
    ...["get_goal", "update_goal", "propose_goal", "enter_plan_mode", "exit_plan_mode", "ask_user_question", "skill"],
  ],
  // The outer fields are those of Claude Code, whose messages have `content` in place of `parts`.
  detect: (record) =>
    "parentUuid" in record && (Array.isArray(fields(record.message).parts) || "systemPayload" in record),
  isBoundary: isPrompt,
  links: { id: "uuid", parent: "parentUuid" },
  reader: (writer) => (record) => readRecord(record, writer),
  summarise: ({ records }) => ({
    title: string(fields(records.findLast(({ subtype }) => subtype === "custom_title")?.systemPayload).customTitle),
  }),
  sessionFolder,
  subagentPaths: async (id, parentPath) =>
    (await pathsIn(sessionFolder(parentPath))).filter((path) => path.endsWith(`-${id}.jsonl`)),
  discover,
};
