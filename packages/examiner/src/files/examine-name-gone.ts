import { readStatements } from "@crossexamine/claims/internal";
import type { Claim } from "@crossexamine/core";
import { type Conclusion, silent } from "../conclusion.ts";
import { type Inquiry, isLive } from "../inquiry.ts";
import { tryTextAbsent } from "../second-seat/text/absent.ts";
import { readClause } from "../second-seat/words/clause.ts";
import type { Quote } from "../second-seat/words/quote.ts";

/** Examines "renamed X everywhere" by the search that a second seat can ask for. A doubtful leftover is passed over. */
export async function examineNameGone({ text, subject = "" }: Claim, inquiry: Inquiry): Promise<Conclusion> {
  const unclear = silent("scope_unclear", `Nothing of ${subject} is left that the sentence plainly covers.`);
  const said = readStatements(inquiry.message).find((each) => each.text === text);
  if (!said || !isLive(inquiry)) return unclear;
  // "No references remain" takes its name from the rename before it.
  const pointsBack = /\bno (?:\w+ ){1,2}(?:(?:of|to) (?:it|the old name) )?(?:remains?|(?:are )?left)\b/i;
  const spelt = text.replace(pointsBack, `no references to \`${subject}\` remain`);
  const quote: Quote = { statement: { ...said, text: spelt }, voice: "agent" };
  const message = inquiry.message.replace(text, () => spelt);
  const clause = readClause(quote, subject);
  if ("verdict" in clause) return unclear;
  const found = await tryTextAbsent(quote, clause, { ...inquiry, message });
  return found.verdict === "proven" || found.verdict === "refuted" ? found : unclear;
}
