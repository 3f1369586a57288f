import { amount, type Fields, fields, string } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";

/** Copilot's input includes what was read from the cache and written to it. */
function tokensOf(usage: Fields) {
  const [cacheRead, cacheWrite] = [amount(usage.cacheReadTokens), amount(usage.cacheWriteTokens)];
  const input = amount(usage.inputTokens) - cacheRead - cacheWrite;
  return { input, cacheRead, cacheWrite, output: amount(usage.outputTokens) };
}

/**
 * Newer versions record each request. Older ones record only each reply's output, and the session's totals when the
 * program ends. What those totals add is then given to the turn in which it ended.
 */
export class Tokens {
  #recordsRequests = false;

  readonly #counted = new Map<string | undefined, ReturnType<typeof tokensOf>>();

  request({ usage }: Fields, writer: TurnWriter): void {
    const { model, apiCallId, reasoningTokens: reasoning } = fields(usage);
    this.#recordsRequests = true;
    writer.usage({ model, ...tokensOf(fields(usage)), reasoning }, apiCallId);
  }

  reply({ model, outputTokens, apiCallId }: Fields, writer: TurnWriter): void {
    if (this.#recordsRequests || outputTokens === undefined) return;
    this.#countedFor(string(model)).output += amount(outputTokens);
    writer.usage({ model, output: outputTokens }, apiCallId);
  }

  shutdown({ modelMetrics, accountingSnapshot }: Fields, writer: TurnWriter): void {
    if (this.#recordsRequests || accountingSnapshot !== undefined) return;
    writer.needsEarlier();
    for (const [model, metrics] of Object.entries(fields(modelMetrics))) {
      const [added, counted] = [tokensOf(fields(fields(metrics).usage)), this.#countedFor(model)];
      // Replies that did not name their model are part of some model's total.
      const unnamed = this.#countedFor(undefined);
      const taken = Math.max(0, Math.min(unnamed.output, added.output - counted.output));
      unnamed.output -= taken;
      counted.output += taken;
      for (const name of ["input", "cacheRead", "cacheWrite", "output"] as const) {
        added[name] = Math.max(0, added[name] - counted[name]);
        counted[name] += added[name];
      }
      writer.usage({ model, ...added });
    }
  }

  #countedFor(model: string | undefined) {
    const counted = this.#counted.get(model) ?? tokensOf({});
    this.#counted.set(model, counted);
    return counted;
  }
}
