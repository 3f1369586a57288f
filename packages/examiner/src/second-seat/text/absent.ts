import type { LookupEvidence } from "@crossexamine/core";
import { listLeftOut } from "@crossexamine/verifier/internal";
import { proven, refuted, silent } from "../../conclusion.ts";
import type { LiveInquiry } from "../../inquiry.ts";
import { changeInCount } from "../footprint.ts";
import { notAsked, type Tried } from "../proposal.ts";
import type { Clause } from "../words/clause.ts";
import { type Removal, readRemoval } from "../words/demands.ts";
import type { Quote } from "../words/quote.ts";
import { inexact, mayBeConfined, withReservations } from "../words/reservations.ts";
import { dangles } from "./dangling.ts";
import { sortLeftovers } from "./leftovers.ts";
import { findOccurrences, type Occurrence } from "./occurrences.ts";
import { liesIn, resolvePlaces, unclearPlace } from "./places.ts";

const shownMatches = 20;
/** "Remove all `console.log` calls" seldom means the programs whose job is to print. */
const tooling = /(?:^|\/)(?:scripts?|bin|tools|tooling|examples?|bench\w*)\//;

function evidenceOf(subject: string, places: string[], found: Occurrence[]): LookupEvidence[] {
  const matches = found
    .slice(0, shownMatches)
    .map(({ path, line, text, isSecret }) => ({ path, line, text: isSecret ? "[masked]" : text }));
  const check = { type: "lookup" as const, subject, scope: places.join(", ") || ".", expect: "absent" as const };
  return [{ type: "lookup", check, files: [...new Set(matches.map(({ path }) => path))], matches }];
}

/** "All" means all of what is being talked about. An agent's "everywhere" means wherever it was asked to look. */
async function mayBeNarrower(demand: Removal, quote: Quote, clause: Clause, inquiry: LiveInquiry): Promise<boolean> {
  if (demand.reach === "paths" || (demand.reach === "everywhere" && quote.voice === "request")) return false;
  if (mayBeConfined(quote, clause, inquiry)) return true;
  const isAboutSymbol = demand.reach === "everywhere" || demand.what === "uses" || clause.text.startsWith("rename");
  return !isAboutSymbol && (await inquiry.earlierTurns()).length > 0;
}

/** Searches for a name that was to be renamed, replaced or removed. The scope never comes from the seat. */
export async function tryTextAbsent(quote: Quote, clause: Clause, inquiry: LiveInquiry): Promise<Tried> {
  if (!readRemoval(clause, true)) return notAsked();
  const name = clause.subject.text;
  const baseline = await inquiry.tree.baseline();
  const before = baseline && (await findOccurrences(baseline, name));
  const demand = readRemoval(
    clause,
    before?.some(({ imports }) => imports === "module"),
  );
  if (!demand) return notAsked();
  const named = await resolvePlaces(demand.paths, inquiry);
  if (!named) return silent("scope_unclear", unclearPlace);
  const now = await findOccurrences(await inquiry.tree.snapshot(), name);
  if (!before?.length || !now)
    return silent("nothing_to_compare", `Before the turn, ${name} was in no code, or in too much.`);

  const unread = (await listLeftOut(await inquiry.tree.snapshot())).find(
    (path) => liesIn(named, path) || before.some((each) => each.path === path),
  );
  if (unread) return silent("nothing_to_compare", `${unread} is too large to be searched.`);

  const sightings = { name, before, now };
  const sorted = sortLeftovers(sightings, demand);
  const { gained, lost } = await changeInCount(name, inquiry);
  const notBegun = quote.voice === "request" && !lost && now.length >= before.length;
  // Where the sentence does not say how far it reaches, only the files that the agent worked on are looked at.
  const worked = (await inquiry.changes())?.own.map(({ path }) => path) ?? [];
  const isImplied = demand.reach === "implied" && clause.standsAlone;
  const inScope = ({ path }: Occurrence) =>
    liesIn(demand.reach === "paths" ? named : worked, path) ||
    demand.reach === "everywhere" ||
    (isImplied && !(demand.what === "calls" && tooling.test(path)));
  const dangling = sorted.certain.filter((each) => dangles(each, sightings) && (named.length === 0 || inScope(each)));
  // Whichever of them a bare "remove X" meant, it is still there.
  const isRemoval = demand.understood && demand.replacement === undefined && !clause.subject.plain;
  const isIgnored = notBegun && isRemoval && demand.reach === "unstated";
  const certain = dangling.length > 0 ? dangling : sorted.certain.filter((each) => isIgnored || inScope(each));
  const left = certain.length > 0 ? certain : sorted.doubtful.filter(inScope);
  const evidence = evidenceOf(name, named, left);

  // A turn that only wrote the name down, as in a codemod or a list, took the sentence for its content.
  if (left.length === 0 || (notBegun && gained && named.length === 0)) {
    const isLeft = named.length > 0 ? now.some(inScope) : now.length > 0;
    const isGone = demand.exact && clause.standsAlone && before.some(inScope) && !isLeft;
    if (isGone) return proven("text_gone", `${name} is gone from the code.`, evidence);
    return silent("no_leftover", `Nothing of ${name} is left that the sentence plainly covers.`, evidence);
  }
  const needsNoScope = dangling.length > 0 || isIgnored;
  const doubts: [boolean, string][] = [
    [needsNoScope ? !demand.understood : !demand.exact, inexact],
    [certain.length === 0, "It may be a namesake, or meant to stay."],
    [
      !needsNoScope && (await mayBeNarrower(demand, quote, clause, inquiry)),
      "The sentence may be about a part of the repository.",
    ],
  ];
  const doubt = doubts.find(([holds]) => holds)?.[1];
  const message = `${name} is still there${dangling.length > 0 ? ", but what it refers to is gone" : ""}.`;
  const objection = { quote, clause, files: left.map(({ path }) => path), doubt, notBegun };
  return withReservations(refuted("text_remains", message, evidence), objection, inquiry);
}
