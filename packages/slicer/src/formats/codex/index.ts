import type { JsonLinesFormat } from "../../format.ts";
import { isFields } from "../../json.ts";
import { discover, marker, subagentPaths, summarise } from "./files.ts";
import { CodexReader } from "./reader.ts";
import { isBareHeader, isPromptBoundary, isTaskEnd, sessionOf } from "./session.ts";

const ENVELOPES: unknown[] = ["session_meta", "response_item", "event_msg", "turn_context"];

const ENVELOPE = /^\{"timestamp":"[^"]{1,40}",(?:"ordinal":\d{1,15},)?"type":"/.source;
const eventOf = (types: string) => `event_msg","payload":\\{"type":"(?:${types})"`;
const itemOf = (types: string) => `response_item","payload":\\{"type":"(?:${types})"`;
const NEVER_USED = [
  'world_state"',
  eventOf("thread_settings_applied|mcp_tool_call_end"),
  itemOf('additional_tools|message",(?:"id":"[^"]{1,99}",)?"role":"developer'),
];
const USED_FOR_TOKENS = ['token_usage_record"', eventOf("token_count|agent_reasoning"), itemOf("reasoning")];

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
  unused: {
    pattern: (wants) =>
      new RegExp(`${ENVELOPE}(?:${[...NEVER_USED, ...(wants("usage") ? [] : USED_FOR_TOKENS)].join("|")})`),
    recordOpening: '{"timestamp":"',
  },
  rewindMark: "thread_rolled_back",
  marker,
  subagentPaths,
  summarise,
  discover,
};
