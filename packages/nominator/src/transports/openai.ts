import * as z from "zod/mini";
import { withAllKeysRequired } from "../reply/json-schema.ts";
import { parseJson } from "../reply/read-answer.ts";
import { type Call, failed, type Reply, stoppedShort, type Transport } from "../transport.ts";
import { errorMessageIn, httpFailure, notAReply, post, refusedParameter, unreachable } from "./http.ts";

// Unknown fields are kept, because the message is sent back and some vendors put signed thoughts in it.
const Message = z.looseObject({
  content: z.nullish(z.union([z.string(), z.array(z.looseObject({ text: z.optional(z.string()) }))])),
  refusal: z.nullish(z.string()),
  tool_calls: z.nullish(
    z.array(
      z.looseObject({ id: z.nullish(z.string()), function: z.object({ name: z.string(), arguments: z.unknown() }) }),
    ),
  ),
});
const Choice = z.object({ message: Message, finish_reason: z.nullish(z.string()) });
const Completion = z.object({
  model: z.nullish(z.string()),
  choices: z.tuple([Choice], Choice),
  usage: z.nullish(z.object({ prompt_tokens: z.nullish(z.number()), completion_tokens: z.nullish(z.number()) })),
});

const optionalParameters = [
  ["effort", /reasoning|thinking/i],
  ["length", /max_(?:completion_)?tokens/i],
  ["format", /response_format|json_schema|grammar/i],
  ["tools", /\btools?\b|tool_choice/i],
] as const;

interface Conversation {
  messages: object[];
  mayCallTools: boolean;
  dropped: (typeof optionalParameters)[number][0][];
}

const longestAnswerTokens = 32_000;

function bodyOf({ seat, schema, effort, tools }: Call, { messages, mayCallTools, dropped }: Conversation): string {
  const functions = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
  const parameters = {
    effort: { reasoning_effort: effort },
    length: { max_completion_tokens: longestAnswerTokens },
    format: schema && {
      response_format: {
        type: "json_schema",
        json_schema: { name: "answer", strict: true, schema: withAllKeysRequired(schema) },
      },
    },
    tools: tools.length > 0 && {
      tools: functions.map((definition) => ({ type: "function", function: definition })),
      tool_choice: mayCallTools ? "auto" : "none",
    },
  };
  const kept = optionalParameters.filter(([name]) => !dropped.includes(name)).map(([name]) => parameters[name]);
  return JSON.stringify(Object.assign({ model: seat.model, messages }, ...kept));
}

function replyOf({ message, finish_reason }: z.infer<typeof Choice>, call: Call, conversation: Conversation): Reply {
  if (message.refusal) return failed("refusal", message.refusal);
  if (finish_reason === "content_filter") return stoppedShort.refusal;
  if (finish_reason === "length") return stoppedShort.truncated;
  const { content, tool_calls: toolCalls } = message;
  if (!toolCalls?.length) {
    return {
      type: "answer",
      text: Array.isArray(content) ? content.map(({ text }) => text).join("") : (content ?? ""),
    };
  }
  return {
    type: "tool_calls",
    calls: toolCalls.map(({ function: { name, arguments: input } }) => ({
      name,
      input: typeof input === "string" ? parseJson(input || "{}") : input,
    })),
    resume(results, mayCallTools) {
      const answers = toolCalls.map(({ id }, index) => ({ role: "tool", tool_call_id: id, content: results[index] }));
      return send(call, { ...conversation, messages: [...conversation.messages, message, ...answers], mayCallTools });
    },
  };
}

async function send(call: Call, conversation: Conversation): Promise<Reply> {
  const url = new URL(call.seat.baseUrl ?? "");
  url.pathname = url.pathname.replace(/(?:\/chat\/completions)?\/{0,9}$/, "/chat/completions");
  const headers = { "content-type": "application/json", ...(call.key && { authorization: `Bearer ${call.key}` }) };
  const response = await post(url, headers, bodyOf(call, conversation), call).catch((error) => unreachable(url, error));
  if ("type" in response) return response;

  const refused = refusedParameter(response, optionalParameters, conversation.dropped);
  if (refused) return send(call, { ...conversation, dropped: [...conversation.dropped, refused] });
  if (response.status !== 200) return httpFailure(response);
  const completion = Completion.safeParse(parseJson(response.text)).data;
  // Some gateways report their upstream's error under status 200.
  if (!completion) return errorMessageIn(response.text) ? httpFailure(response) : notAReply(url, response.text);

  const { model, usage, choices } = completion;
  const tokens = { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 };
  return { ...replyOf(choices[0], call, conversation), tokens, model: model ?? undefined };
}

/** Any server that speaks OpenAI's Chat Completions. */
export const openai: Transport = (call) =>
  send(call, { messages: [{ role: "user", content: call.prompt }], mayCallTools: true, dropped: [] });
