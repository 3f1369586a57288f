import { amount, isFields } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";

/** Codex's input includes what was read from the cache and written to it. */
export function writeUsage(request: unknown, model: unknown, writer: TurnWriter): void {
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
  writer.usage(tokens);
}
