import type { JsonLinesFormat } from "../../format.ts";
import { isFields } from "../../json.ts";
import { discover, marker, subagentPaths, summarise } from "./files.ts";
import { CodexReader } from "./reader.ts";
import { isBareHeader, isPromptBoundary, isTaskEnd, sessionOf } from "./session.ts";

const ENVELOPES: unknown[] = ["session_meta", "response_item", "event_msg", "turn_context"];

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
  rewindMark: "thread_rolled_back",
  marker,
  subagentPaths,
  summarise,
  discover,
};
