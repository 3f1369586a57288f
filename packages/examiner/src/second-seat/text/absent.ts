import type { LookupEvidence } from "@crossexamine/core";
import { proven, refuted, silent } from "../../finding.ts";
import type { LiveInquiry } from "../../inquiry.ts";
import { notAsked, type Tried } from "../proposal.ts";
import type { Clause } from "../words/clause.ts";
import { type Removal, readRemoval } from "../words/demands.ts";
import type { Quote } from "../words/quote.ts";
import { inexact, namesPlace, withReservations } from "../words/reservations.ts";
import { sortLeftovers } from "./leftovers.ts";
import { findOccurrences, type Occurrence } from "./occurrences.ts";
import { liesIn, resolvePlaces, unclearPlace } from "./places.ts";

const shownMatches = 20;

function evidenceOf(subject: string, places: string[], found: Occurrence[]): LookupEvidence[] {
  const matches = found.slice(0, shownMatches).map(({ path, line, text }) => ({ path, line, text }));
  const check = { type: "lookup" as const, subject, scope: places.join(", ") || ".", expect: "absent" as const };
  return [{ type: "lookup", check, files: [...new Set(matches.map(({ path }) => path))], matches }];
}

/** "All" means all of what is being talked about. An agent's "everywhere" means wherever it was asked to look. */
async function mayBeNarrower(demand: Removal, quote: Quote, clause: Clause, inquiry: LiveInquiry): Promise<boolean> {
  if (demand.reach === "paths" || (demand.reach === "everywhere" && quote.voice === "request")) return false;
  if (namesPlace(quote, clause, inquiry)) return true;
  const isAboutSymbol = demand.reach === "everywhere" || demand.what === "uses" || clause.text.startsWith("rename");
  return !isAboutSymbol && (await inquiry.earlierTurns()).length > 0;
}

/** Searches for a name that was to be renamed, replaced or removed. The scope comes from the sentence alone. */
export async function tryTextAbsent(quote: Quote, clause: Clause, inquiry: LiveInquiry): Promise<Tried> {
  const demand = readRemoval(clause);
  if (!demand) return notAsked();
  const name = clause.subject.text;
  const named = await resolvePlaces(demand.paths, inquiry);
  if (!named) return silent("scope_unclear", unclearPlace);

  const baseline = await inquiry.tree.baseline();
  const before = baseline && (await findOccurrences(baseline, name));
  const now = await findOccurrences(await inquiry.tree.snapshot(), name);
  if (!before?.length || !now)
    return silent("nothing_to_compare", `Before the turn, ${name} was in no code, or in too much.`);

  // Where the sentence does not say how far it reaches, only the files that the agent worked on are looked at.
  const worked = async () => (await inquiry.changes())?.own.map(({ path }) => path) ?? [];
  const places = demand.reach === "paths" ? named : await worked();
  const isWhole = demand.reach === "everywhere" || (demand.reach === "implied" && clause.standsAlone);
  const inScope = ({ path }: Occurrence) => isWhole || liesIn(places, path);
  const sorted = sortLeftovers({ name, before, now }, demand);
  const [certain, doubtful] = [sorted.certain.filter(inScope), sorted.doubtful.filter(inScope)];
  const left = certain.length > 0 ? certain : doubtful;
  const evidence = evidenceOf(name, named, left);

  if (left.length === 0) {
    const isGone = demand.exact && clause.standsAlone && before.some(inScope) && !now.some(inScope);
    if (isGone) return proven("text_gone", `${name} is gone from the code.`, evidence);
    return silent("no_leftover", `Nothing of ${name} is left that the sentence plainly covers.`, evidence);
  }
  const doubts: [boolean, string][] = [
    [!demand.exact, inexact],
    [certain.length === 0, "It may be a namesake, or meant to stay."],
    [await mayBeNarrower(demand, quote, clause, inquiry), "The sentence may be about a part of the repository."],
  ];
  const objection = { quote, clause, files: left.map(({ path }) => path), doubt: doubts.find(([holds]) => holds)?.[1] };
  return withReservations(refuted("text_remains", `${name} is still there.`, evidence), objection, inquiry);
}
