import { type Conclusion, silent } from "../conclusion.ts";
import { type Inquiry, isLive } from "../inquiry.ts";
import { flipsOf, proofAmong } from "./flips.ts";

/** A test that flips proves a fix. Nothing refutes one: the test may be at fault, or there may be none. */
export async function examineBugFixed(inquiry: Inquiry): Promise<Conclusion> {
  if (!isLive(inquiry)) return silent("needs_tree", "Only a test, run before and after, can show a fix.");
  const flips = await flipsOf(inquiry);
  return proofAmong(flips) ?? flips.conclusions[0];
}
