import type { Claim } from "@crossexamine/core";
import { silent } from "../conclusion.ts";
import { examineCreated, examineDeleted } from "../files/examine-file.ts";
import { isOwnPath } from "../files/find-file.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { tidyPath } from "../paths.ts";
import { changeInCount, findStandIn } from "./footprint.ts";
import { dropped, notAsked, type Tried } from "./proposal.ts";
import type { Clause } from "./words/clause.ts";
import { readPathDemand } from "./words/demands.ts";
import { type Quote, typedRequest } from "./words/quote.ts";
import { inexact, withReservations } from "./words/reservations.ts";

/** Holds a file that was to be created, deleted or moved to the rules for an agent's own claim about it. */
export async function tryPath(claim: Claim, quote: Quote, clause: Clause, inquiry: LiveInquiry): Promise<Tried> {
  const path = clause.subject.text;
  if (!isOwnPath(path, inquiry) || /(?:^|\/)\.git(?:\/|$)/.test(path))
    return dropped("outside_tree", "its path is not in the repository");
  if (inquiry.claims.some((each) => each.kind === claim.kind && tidyPath(each.path ?? "") === tidyPath(path))) {
    return dropped("already_examined", "the rules have examined that claim");
  }
  const isCreated = claim.kind === "file_created";
  const demand = readPathDemand(clause, isCreated ? "present" : "absent");
  if (!demand) return notAsked();
  const found = await (isCreated ? examineCreated : examineDeleted)(claim, inquiry);
  if (found.verdict !== "refuted" && found.verdict !== "warning") return found;
  if (demand.isMove && !isCreated && found.verdict === "warning") {
    return silent("no_leftover", `${path} was rewritten, and may forward to its new place.`, found.evidence);
  }
  const standIn = isCreated && found.verdict === "refuted" && (await findStandIn(path, typedRequest(inquiry), inquiry));
  const doubts: [unknown, string][] = [
    [!demand.exact, inexact],
    [standIn, `${standIn} may stand in for it.`],
    [
      (await changeInCount(path, inquiry)).gained,
      "The turn's code or prose names it, and may have been all that was meant.",
    ],
  ];
  const doubt = doubts.find(([holds]) => holds)?.[1];
  return withReservations(found, { quote, clause, files: [path], doubt, notBegun: !demand.isMove }, inquiry);
}
