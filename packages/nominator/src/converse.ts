import type { OnProgress } from "@crossexamine/core";
import { messageOf } from "@crossexamine/core";
import { type Budget, withRetries } from "@crossexamine/watchdog";
import { wasCut } from "./cut-prompt.ts";
import { failureFrom } from "./failure.ts";
import { type Call, failed, type Reply, type Tokens, type Transport } from "./transport.ts";

export interface Usage {
  /** Requests to an API, or runs of a CLI. */
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

/** What all the calls for one nomination share. */
export interface Conversation {
  budget: Budget | undefined;
  /** The usage so far, which grows as the conversation goes on. */
  usage: Usage;
  deadlineAt: number;

  mask(text: string): string;
  onProgress: OnProgress | undefined;
  onToolsRefused(words: string): void;
}

export type FinalReply = Exclude<Reply, { type: "tool_calls" }>;

const toolRounds = 12;
const callsPerRound = 8;

const usualRetries = 2;
/** The CLIs retry by themselves, though Codex does not after a rate limit. */
const fewerRetries = new Map([
  ["claude-cli", 0],
  ["codex-cli", 1],
  ["gemini-cli", 0],
]);

async function metered(send: () => Promise<Reply>, { budget, usage }: Conversation): Promise<Reply> {
  const spent = budget?.startCall();
  if (spent) return failed("budget", `The budget of ${spent} is spent`);
  usage.calls++;
  const reply = await send().catch((error): Reply => ({ type: "failure", failure: failureFrom(messageOf(error)) }));
  const { input = 0, output = 0 } = reply.tokens ?? {};
  usage.inputTokens += input;
  usage.outputTokens += output;
  budget?.addTokens(input + output);
  return reply;
}

function retried(send: () => Promise<Reply>, call: Call, conversation: Conversation): Promise<Reply> {
  return withRetries(() => metered(send, conversation), {
    retries: fewerRetries.get(call.seat.transport) ?? usualRetries,
    deadlineAt: conversation.deadlineAt,
    signal: call.signal,
    retryable(reply) {
      if (reply.type !== "failure" || call.signal.aborted) return undefined;
      const { kind, retryAfterMs } = reply.failure;
      return kind === "rate_limit" || kind === "unavailable" ? { afterMs: retryAfterMs } : undefined;
    },
    onRetry: (_, waitMs) => conversation.onProgress?.({ type: "seat_waiting", seat: call.seat.name, waitMs }),
  });
}

/** Not every server obeys a request that forbids further tool calls, so the model is told too. */
const lastRoundNote = "\n\nThat was your last tool call. Give your answer now.";

/** Takes one prompt to its answer, serving the model's tool calls on the way. */
export async function converse(transport: Transport, call: Call, conversation: Conversation): Promise<FinalReply> {
  async function next(send: () => Promise<Reply>, added: string, before?: Tokens): Promise<Reply> {
    const reply = await retried(send, call, conversation);
    if (reply.withoutTools !== undefined) conversation.onToolsRefused(reply.withoutTools);
    if (reply.type === "failure" || !wasCut(reply.tokens, added, before)) return reply;
    return failed("truncated", `The server cut the prompt to ${reply.tokens?.input} tokens to fit its context window`);
  }

  let reply = await next(() => transport(call), call.prompt);
  for (let round = 1; reply.type === "tool_calls"; round++) {
    if (call.tools.length === 0 || round > toolRounds) {
      return { type: "failure", failure: { kind: "malformed", message: "The model called tools and gave no answer" } };
    }
    const { calls, resume, tokens } = reply;
    const isLast = round === toolRounds;
    const results = await Promise.all(
      calls.map(async (toolCall, index) => {
        const result = index < callsPerRound ? await call.runTool(toolCall) : "Too many calls at once.";
        return isLast && index === calls.length - 1 ? result + lastRoundNote : result;
      }),
    );
    reply = await next(() => resume(results, !isLast), results.join("\n"), tokens);
  }
  return reply;
}
