import * as z from "zod/mini";
import { failureFrom } from "../../failure.ts";
import { withAllKeysRequired } from "../../reply/json-schema.ts";
import { parseJson } from "../../reply/read-answer.ts";
import { failed, type Reply, stoppedShort } from "../../transport.ts";
import { type Dialect, type GoOn, longestAnswerTokens } from "./dialect.ts";

const FunctionCall = z.object({
  type: z.literal("function_call"),
  call_id: z.string(),
  name: z.string(),
  arguments: z.string(),
});
const Message = z.object({
  type: z.literal("message"),
  content: z.array(z.object({ text: z.nullish(z.string()), refusal: z.nullish(z.string()) })),
});
const Response = z.object({
  model: z.nullish(z.string()),
  // Every item is sent back as it came, because the model's encrypted reasoning is among them.
  output: z.array(z.looseObject({})),
  error: z.nullish(z.object({ message: z.string(), code: z.nullish(z.string()) })),
  incomplete_details: z.nullish(z.object({ reason: z.nullish(z.string()) })),
  usage: z.nullish(z.object({ input_tokens: z.nullish(z.number()), output_tokens: z.nullish(z.number()) })),
});

function replyOf({ output, error, incomplete_details: incomplete }: z.infer<typeof Response>, goOn: GoOn): Reply {
  if (error) return { type: "failure", failure: failureFrom(error.message, { details: error.code ?? "" }) };
  if (incomplete?.reason) return stoppedShort[incomplete.reason === "content_filter" ? "refusal" : "truncated"];
  // The messages before the last are the model's remarks on its progress.
  const parts = output.flatMap((item) => Message.safeParse(item).data ?? []).at(-1)?.content ?? [];
  const refusal = parts.find((part) => part.refusal)?.refusal;
  if (refusal) return failed("refusal", refusal);
  const calls = output.flatMap((item) => FunctionCall.safeParse(item).data ?? []);
  if (calls.length === 0) return { type: "answer", text: parts.map(({ text }) => text).join("") };
  return {
    type: "tool_calls",
    calls: calls.map(({ name, arguments: input }) => ({ name, input: parseJson(input || "{}") })),
    resume(results, mayCallTools) {
      const answers = calls.map(({ call_id }, index) => ({
        type: "function_call_output",
        call_id,
        output: results[index],
      }));
      return goOn([...output, ...answers], mayCallTools);
    },
  };
}

/** The Responses API, the only one in which OpenAI's current models can call tools. */
export const responses: Dialect = {
  route: "/responses",
  // Unless it is told not to, OpenAI stores the conversation, and with it the repository's code.
  required: (input) => ({ input, store: false }),

  optional: ({ schema, effort, tools }, mayCallTools) => ({
    effort: { reasoning: { effort }, include: ["reasoning.encrypted_content"] },
    length: { max_output_tokens: longestAnswerTokens },
    format: schema && {
      text: { format: { type: "json_schema", name: "answer", strict: true, schema: withAllKeysRequired(schema) } },
    },
    tools: tools.length > 0 && {
      tools: tools.map(({ name, description, parameters }) => ({
        type: "function",
        name,
        description,
        parameters: withAllKeysRequired(parameters),
        strict: true,
      })),
      tool_choice: mayCallTools ? "auto" : "none",
    },
  }),

  read(body, goOn) {
    const response = Response.safeParse(body).data;
    if (!response) return undefined;
    const tokens = { input: response.usage?.input_tokens ?? 0, output: response.usage?.output_tokens ?? 0 };
    return { ...replyOf(response, goOn), tokens, model: response.model ?? undefined };
  },
};
