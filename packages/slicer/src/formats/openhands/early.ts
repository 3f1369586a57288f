import { type Fields, fields, string } from "../../json.ts";

const TOOL_NAMES = new Map([
  ["run", "terminal"],
  ["read", "read_file"],
  ["edit", "file_editor"],
  ["write", "file_editor"],
  ["task_tracking", "task_tracker"],
]);

const BOOKKEEPING: unknown[] = ["system", "recall", "change_agent_state", "condensation", "null"];

function action({ id, source, action: name, args: recorded, tool_call_metadata }: Fields): Fields {
  const args = fields(recorded);
  if (name === "message") return { kind: "MessageEvent", llm_message: { content: args.content } };
  if (source !== "agent" || BOOKKEEPING.includes(name)) return {};
  const message = args.final_thought || args.thought;
  if (name === "finish") return { kind: "ActionEvent", tool_name: name, action: { message } };
  return {
    kind: "ActionEvent",
    tool_call_id: `${id}`,
    tool_name: TOOL_NAMES.get(`${string(name)}`) ?? fields(tool_call_metadata).function_name ?? name,
    thought: args.thought,
    action: args,
  };
}

function observation({ cause, observation: name, content, extras }: Fields): Fields {
  if (BOOKKEEPING.includes(name)) return {};
  const is_error =
    name === "error" || name === "user_rejected" || (name === "edit" && string(content)?.startsWith("ERROR"));
  return { kind: "ObservationEvent", tool_call_id: `${cause}`, observation: { ...fields(extras), content, is_error } };
}

/** Gives an event from before version 1, which is an `action` or an `observation`, the form of a later one. */
export function inLaterForm(event: Fields): Fields {
  if (event.kind !== undefined) return event;
  const { id, usage, model } = fields(fields(event.tool_call_metadata).model_response);
  const { source, timestamp } = event;
  const request = usage && {
    ...fields(usage),
    model,
    cache_read_tokens: fields(fields(usage).prompt_tokens_details).cached_tokens,
  };
  return { source, timestamp, llm_response_id: id, request, ...(event.action ? action(event) : observation(event)) };
}
