import { amount } from "../json.ts";
import type { Usage } from "../model.ts";
import type { Recorded } from "../writer.ts";

/** For an agent whose count of input includes what was read from the cache and written to it. */
export function apartFromCache(tokens: Recorded<Usage>): Recorded<Usage> {
  return { ...tokens, input: amount(tokens.input) - amount(tokens.cacheRead) - amount(tokens.cacheWrite) };
}
