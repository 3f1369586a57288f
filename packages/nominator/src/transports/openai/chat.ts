import * as z from "zod/mini";
import { withAllKeysRequired } from "../../reply/json-schema.ts";
import { parseJson } from "../../reply/read-answer.ts";
import { failed, type Reply, stoppedShort } from "../../transport.ts";
import { type Dialect, type GoOn, longestAnswerTokens } from "./dialect.ts";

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
  system_fingerprint: z.nullish(z.string()),
  choices: z.tuple([Choice], Choice),
  usage: z.nullish(z.object({ prompt_tokens: z.nullish(z.number()), completion_tokens: z.nullish(z.number()) })),
});

function replyOf({ message, finish_reason }: z.infer<typeof Choice>, goOn: GoOn): Reply {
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
      return goOn([message, ...answers], mayCallTools);
    },
  };
}

/** Chat Completions, which nearly every server speaks. */
export const chat: Dialect = {
  route: "/chat/completions",
  required: (messages) => ({ messages }),

  optional({ schema, effort, tools }, mayCallTools) {
    // Local servers enforce a schema with a grammar, and under that a model cannot write a tool call.
    const enforced = tools.length > 0 && mayCallTools ? undefined : schema;
    return {
      effort: { reasoning_effort: effort },
      length: { max_completion_tokens: longestAnswerTokens },
      format: enforced && {
        response_format: {
          type: "json_schema",
          json_schema: { name: "answer", strict: true, schema: withAllKeysRequired(enforced) },
        },
      },
      tools: tools.length > 0 && {
        tools: tools.map(({ name, description, parameters }) => ({
          type: "function",
          function: { name, description, parameters },
        })),
        tool_choice: mayCallTools ? "auto" : "none",
      },
    };
  },

  read(body, goOn) {
    const completion = Completion.safeParse(body).data;
    if (!completion) return undefined;
    const { model, usage, choices, system_fingerprint } = completion;
    const tokens = {
      input: usage?.prompt_tokens ?? 0,
      output: usage?.completion_tokens ?? 0,
      isAllItRead: system_fingerprint === "fp_ollama",
    };
    return { ...replyOf(choices[0], goOn), tokens, model: model ?? undefined };
  },
};
