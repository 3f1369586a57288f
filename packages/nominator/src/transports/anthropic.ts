import Anthropic from "@anthropic-ai/sdk";
import { transformJSONSchema } from "@anthropic-ai/sdk/lib/transform-json-schema";
import { messageOf } from "@crossexamine/core";
import * as z from "zod/mini";
import { failureFrom } from "../failure.ts";
import { parseJson } from "../reply/read-answer.ts";
import { type Call, type Reply, stoppedShort, type Transport } from "../transport.ts";
import { type HttpResponse, httpFailure, notAReply, post, refusedParameter, unreachable } from "./http.ts";

const optionalParameters = [
  ["stream", /\bstream/i],
  ["cache", /cache_control/],
  ["effort", /\beffort\b/i],
  ["format", /output_config|output format|structured output|schema/i],
] as const;

interface Conversation {
  messages: Anthropic.MessageParam[];
  mayCallTools: boolean;
  dropped: (typeof optionalParameters)[number][0][];
}

const longestAnswerTokens = 32_000;
/** The SDK's timeout is set out of reach, because the call's signal already carries its deadline. */
const sdkTimeoutMs = 2 ** 31 - 1;

function parametersOf(call: Call, { messages, mayCallTools, dropped }: Conversation) {
  const { seat, schema, effort, tools } = call;
  const output: Anthropic.OutputConfig = {
    ...(!dropped.includes("effort") && { effort }),
    ...(schema &&
      !dropped.includes("format") && { format: { type: "json_schema", schema: transformJSONSchema(schema) } }),
  };
  return {
    model: seat.model ?? "",
    max_tokens: longestAnswerTokens,
    messages,
    ...(Object.keys(output).length > 0 && { output_config: output }),
    // Writing to the cache costs extra, which pays only where tool calls will have the conversation sent again.
    ...(tools.length > 0 && !dropped.includes("cache") && { cache_control: { type: "ephemeral" } }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: { ...parameters, type: "object" },
      })),
      tool_choice: { type: mayCallTools ? "auto" : "none" },
    }),
  } satisfies Anthropic.MessageCreateParamsNonStreaming;
}

function replyOf({ content, stop_reason }: Anthropic.Message, call: Call, conversation: Conversation): Reply {
  if (stop_reason === "refusal") return stoppedShort.refusal;
  if (stop_reason === "max_tokens" || stop_reason === "model_context_window_exceeded") return stoppedShort.truncated;
  if (stop_reason === "schema_enforcement_failed") return { type: "answer", text: "" };
  const uses = content.filter((block) => block.type === "tool_use");
  if (uses.length === 0) {
    return { type: "answer", text: content.map((block) => (block.type === "text" ? block.text : "")).join("") };
  }
  return {
    type: "tool_calls",
    calls: uses,
    resume(results, mayCallTools) {
      const messages: Anthropic.MessageParam[] = [
        ...conversation.messages,
        { role: "assistant", content },
        {
          role: "user",
          content: uses.map(({ id }, index) => ({ type: "tool_result", tool_use_id: id, content: results[index] })),
        },
      ];
      return send(call, { ...conversation, messages, mayCallTools });
    },
  };
}

/** Small compatible servers report only some of these token counts, or none. */
function tokensOf(usage: Partial<Anthropic.Usage> | null | undefined) {
  const cached = (usage?.cache_read_input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0);
  return { input: (usage?.input_tokens ?? 0) + cached, output: usage?.output_tokens ?? 0 };
}

function clientFor(call: Call, onResponse: (response: HttpResponse) => void): Anthropic {
  return new Anthropic({
    // The SDK adds `/v1` itself.
    baseURL: call.seat.baseUrl?.replace(/\/v1\/?$/, ""),
    // Given no key, the SDK would look for credentials of its own accord.
    apiKey: call.key ?? "none",
    authToken: null,
    maxRetries: 0,
    timeout: sdkTimeoutMs,
    logLevel: "off",
    openTelemetry: false,
    async fetch(url, init) {
      const headers = Object.fromEntries(new Headers(init?.headers));
      const response = await post(new URL(String(url)), headers, String(init?.body), call);
      onResponse(response);
      return new Response(response.text, { status: response.status, headers: { "content-type": "application/json" } });
    },
  });
}

const WholeMessage = z.object({ content: z.array(z.object({ type: z.string() })) });
const isMessage = (body: unknown): body is Anthropic.Message => WholeMessage.safeParse(body).success;

async function send(call: Call, conversation: Conversation): Promise<Reply> {
  const { dropped } = conversation;
  const url = new URL(call.seat.baseUrl ?? "");
  let response: HttpResponse | undefined;
  const { messages } = clientFor(call, (received) => {
    response = received;
  });
  const read = (message: Anthropic.Message): Reply => ({
    ...replyOf(message, call, conversation),
    tokens: tokensOf(message.usage),
    model: message.model,
  });
  const request = [parametersOf(call, conversation), { signal: call.signal }] as const;
  try {
    // A stream keeps the connection busy, where a proxy would drop one that is silent for minutes.
    return read(
      await (dropped.includes("stream") ? messages.create(...request) : messages.stream(...request).finalMessage()),
    );
  } catch (error) {
    if (!response) return unreachable(url, (error instanceof Error && error.cause) || error);
    const refused = refusedParameter(
      response,
      optionalParameters.filter(([name]) => !dropped.includes(name)),
    );
    if (refused) return send(call, { ...conversation, dropped: [...dropped, refused] });
    if (response.status !== 200) return httpFailure(response);
    // Small servers answer in one piece even when they are asked for a stream.
    const body = parseJson(response.text);
    if (isMessage(body)) return read(body);
    const hasBrokenOff = /^event:/m.test(response.text);
    return hasBrokenOff ? { type: "failure", failure: failureFrom(messageOf(error)) } : notAReply(url, response.text);
  }
}

export const anthropic: Transport = (call) =>
  send(call, { messages: [{ role: "user", content: call.prompt }], mayCallTools: true, dropped: [] });
