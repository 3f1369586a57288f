import { topicsOf } from "./topics.ts";

/** A quick look for the words that claims are made of. If it is false, `extractClaims` finds nothing. */
export function mayContainClaim(text: string): boolean {
  return topicsOf(text).length > 0;
}
