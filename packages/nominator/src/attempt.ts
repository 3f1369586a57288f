import type * as z from "zod/mini";
import { type Conversation, converse } from "./converse.ts";
import type { SeatFailure } from "./failure.ts";
import { formatPrompt } from "./prompts/format.ts";
import { repairPrompt } from "./prompts/repair.ts";
import { readAnswer } from "./reply/read-answer.ts";
import type { Call, Transport } from "./transport.ts";

export type AnswerOrFailure<Data> =
  { ok: true; data: Data; model?: string } | { ok: false; failure: SeatFailure; unusableAnswer?: string };

/** Asks for an answer that fits the schema. One that does not is sent back once, with its fault. */
export async function askWithRepair<Data>(
  transport: Transport,
  call: Call,
  schema: z.core.$ZodType<Data>,
  conversation: Conversation,
): Promise<AnswerOrFailure<Data>> {
  async function ask(task: string, changes?: Partial<Call>): Promise<AnswerOrFailure<Data>> {
    const masked = conversation.mask(task);
    const prompt = call.schema ? formatPrompt(masked, call.schema) : masked;
    const reply = await converse(transport, { ...call, ...changes, prompt }, conversation);
    if (reply.type === "failure") return { ok: false, failure: reply.failure };
    const parsed = readAnswer(reply.text, schema, call.schema ? "json" : "prose");
    return parsed.ok ? { ...parsed, model: reply.model } : { ...parsed, unusableAnswer: reply.text };
  }

  const first = await ask(call.prompt);
  if (first.ok || first.failure.kind !== "malformed" || first.unusableAnswer === undefined) return first;
  // Mending an answer's form takes no more reading, and some servers enforce a schema only where there are no tools.
  const changes = first.unusableAnswer.trim() ? { tools: [], folder: undefined } : {};
  const second = await ask(repairPrompt(call.prompt, first.unusableAnswer, first.failure.message), changes);
  return second.ok ? second : { ...second, unusableAnswer: second.unusableAnswer || first.unusableAnswer };
}
