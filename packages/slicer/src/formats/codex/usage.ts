import { amount, fields, isFields } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";

/** Codex reports a request's tokens several times. The thread's running total is the same in each, so it serves as an id. */
export function writeUsage(request: unknown, runningTotal: unknown, model: unknown, writer: TurnWriter): void {
  if (!writer.wants("usage") || !isFields(request)) return;
  const [cacheRead, cacheWrite] = [amount(request.cached_input_tokens), amount(request.cache_write_input_tokens)];
  const input = amount(request.input_tokens) - cacheRead - cacheWrite;
  const tokens = {
    model,
    input,
    cacheRead,
    cacheWrite,
    output: request.output_tokens,
    reasoning: request.reasoning_output_tokens,
  };
  writer.usage(tokens, fields(runningTotal).total_tokens);
}
