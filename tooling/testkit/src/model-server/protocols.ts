import { type ModelRequest, type Protocol, type ScriptedReply, tokensPerReply } from "./script.ts";

export type WireReply = { json: object } | { events: (object | string)[] };
type Encoder = (reply: ScriptedReply, request: ModelRequest) => WireReply;

const { input, output } = tokensPerReply;

let issued = 0;
const newId = (prefix: string) => `${prefix}_${++issued}`;

const anthropic: Encoder = ({ text, calls = [], stop }, { body }) => {
  const texts = text ? [{ type: "text", text }] : [];
  const uses = calls.map(({ name, args = {} }) => ({ type: "tool_use", id: newId("toolu"), name, input: args }));
  const ordinaryStop = uses.length > 0 ? "tool_use" : "end_turn";
  const stop_reason = stop ? { truncated: "max_tokens", refusal: "refusal" }[stop] : ordinaryStop;
  const usage = { input_tokens: input, output_tokens: output };
  const message = { id: newId("msg"), type: "message", role: "assistant", model: body.model, usage };
  if (!body.stream) return { json: { ...message, content: [...texts, ...uses], stop_reason } };

  const blocks = [
    ...texts.map((block) => [
      { ...block, text: "" },
      { type: "text_delta", text },
    ]),
    ...uses.map((block) => [
      { ...block, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(block.input) },
    ]),
  ];
  const events = [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: "content_block_start", index, content_block },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage },
    { type: "message_stop" },
  ];
  return { events };
};

const chat: Encoder = ({ text, calls = [], stop }, { body }) => {
  const tool_calls = calls.map(({ name, args = {} }, index) => ({
    index,
    id: newId("call"),
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  const message = { role: "assistant", content: text ?? null, ...(calls.length > 0 && { tool_calls }) };
  const ordinaryStop = calls.length > 0 ? "tool_calls" : "stop";
  const finish_reason = stop ? { truncated: "length", refusal: "content_filter" }[stop] : ordinaryStop;
  const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
  const head = { id: newId("chatcmpl"), created: Math.floor(Date.now() / 1000), model: body.model };
  if (!body.stream) {
    return { json: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage } };
  }
  const chunk = { ...head, object: "chat.completion.chunk" };
  const events = [
    { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
    "[DONE]",
  ];
  return { events };
};

const responses: Encoder = ({ text, calls = [], stop }, { body }) => {
  const phase = calls.length > 0 ? "commentary" : "final_answer";
  const content = [{ type: "output_text", text }];
  const items = [
    ...(text ? [{ type: "message", id: newId("msg"), role: "assistant", phase, content }] : []),
    ...calls.map(({ args = {}, ...call }) => ({
      ...call,
      id: newId("fc"),
      call_id: newId("call"),
      ...(call.input === undefined
        ? { type: "function_call", arguments: JSON.stringify(args) }
        : { type: "custom_tool_call" }),
    })),
  ];
  const id = newId("resp");
  const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
  const reason = stop && { truncated: "max_output_tokens", refusal: "content_filter" }[stop];
  if (!body.stream) {
    const secret = Array.isArray(body.include) && { encrypted_content: newId("sealed") };
    const reasoning = { type: "reasoning", id: newId("rs"), summary: [], ...secret };
    const ending = reason ? { status: "incomplete", incomplete_details: { reason } } : { status: "completed" };
    return { json: { id, model: body.model, output: [reasoning, ...items], error: null, usage, ...ending } };
  }
  const events = [
    { type: "response.created", response: { id } },
    ...items.map((item, output_index) => ({ type: "response.output_item.done", output_index, item })),
    reason
      ? { type: "response.incomplete", response: { id, usage, incomplete_details: { reason } } }
      : { type: "response.completed", response: { id, usage } },
  ];
  return { events };
};

const gemini: Encoder = ({ text, calls = [], stop }, { url }) => {
  const parts = [
    ...(text ? [{ text }] : []),
    ...calls.map(({ name, args = {} }) => ({ functionCall: { name, args } })),
  ];
  const finishReason = stop ? { truncated: "MAX_TOKENS", refusal: "SAFETY" }[stop] : "STOP";
  const json = {
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason }],
    usageMetadata: { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output },
  };
  return url.includes(":stream") ? { events: [json] } : { json };
};

const encoders: Record<Protocol, Encoder> = { anthropic, chat, responses, gemini };

export function encodeReply(reply: ScriptedReply, request: ModelRequest): WireReply {
  const encode = encoders[request.protocol];
  if (!reply.data) return encode(reply, request);
  const name = "StructuredOutput";
  if (request.tools.includes(name)) return encode({ ...reply, calls: [{ name, args: reply.data }] }, request);
  return encode({ ...reply, text: JSON.stringify(reply.data) }, request);
}
