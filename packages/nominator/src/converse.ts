import type { OnProgress } from "@crossexamine/core";
import { messageOf } from "@crossexamine/core/internal";
import type { TransportName } from "@crossexamine/seats";
import { type Budget, withRetries } from "@crossexamine/watchdog";
import { failureFrom } from "./failure.ts";
import type { FileSource } from "./repository/source.ts";
import { runTool } from "./repository/tools.ts";
import { type Call, failed, type Reply, type Transport } from "./transport.ts";

export interface Usage {
  /** Requests to an API, or runs of a CLI. */
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

export interface Oversight {
  budget: Budget | undefined;
  /** Added to as the conversation goes on. */
  usage: Usage;
  deadlineAt: number;
  files: FileSource | undefined;
  mask(text: string): string;
  onProgress: OnProgress | undefined;
}

export type FinalReply = Exclude<Reply, { type: "tool_calls" }>;

const toolRounds = 12;
const callsPerRound = 8;

/** The CLIs retry by themselves, though Codex does not after a rate limit. */
const retries: Record<TransportName, number> = {
  anthropic: 2,
  openai: 2,
  "claude-cli": 0,
  "codex-cli": 1,
  "gemini-cli": 0,
};

async function metered(send: () => Promise<Reply>, { budget, usage }: Oversight): Promise<Reply> {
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

function retried(send: () => Promise<Reply>, call: Call, oversight: Oversight): Promise<Reply> {
  return withRetries(() => metered(send, oversight), {
    retries: retries[call.seat.transport],
    deadlineAt: oversight.deadlineAt,
    signal: call.signal,
    retryable(reply) {
      if (reply.type !== "failure" || call.signal.aborted) return undefined;
      const { kind, retryAfterMs } = reply.failure;
      return kind === "rate_limit" || kind === "unavailable" ? { afterMs: retryAfterMs } : undefined;
    },
    onRetry: (_, waitMs) => oversight.onProgress?.({ type: "seat_waiting", seat: call.seat.name, waitMs }),
  });
}

/** Takes one prompt to its answer, serving the model's tool calls on the way. */
export async function converse(transport: Transport, call: Call, oversight: Oversight): Promise<FinalReply> {
  const { files, mask } = oversight;
  let reply = await retried(() => transport(call), call, oversight);
  for (let round = 1; reply.type === "tool_calls"; round++) {
    if (!files || round > toolRounds) {
      return { type: "failure", failure: { kind: "malformed", message: "The model called tools and gave no answer" } };
    }
    const { calls, resume } = reply;
    const results = await Promise.all(
      calls.map(async (toolCall, index) =>
        index < callsPerRound
          ? mask(await runTool(toolCall, { files, mask, signal: call.signal }))
          : "Too many calls at once.",
      ),
    );
    reply = await retried(() => resume(results, round < toolRounds), call, oversight);
  }
  return reply;
}
