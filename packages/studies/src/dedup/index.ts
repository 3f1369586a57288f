import { InputError } from "@crossexamine/core";
import * as z from "zod/mini";
import type { Meter } from "../shared/meter.ts";
import { comparedCases, type Proof, proofIn, requireProof } from "../shared/subject.ts";
import { counted, figuresOf, short } from "../shared/wording.ts";
import { defineStudy, type StudySummary } from "../study.ts";
import { type Candidate, candidateOf } from "./candidate.ts";
import { type Comparison, compare } from "./compare.ts";

interface Grouping {
  groups: Candidate[][];
  pairs: (Comparison & { cases: [string, string] })[];
  /** How many Cases have been through all their comparisons. */
  placed: number;
}

const idOf = ({ proof }: Candidate) => proof.stored.id;

/** A Case joins a group only if it matches every member. With `onlyFirst`, no other group is started. */
async function group(candidates: Candidate[], onlyFirst: boolean, meter: Meter): Promise<Grouping> {
  const grouping: Grouping = { groups: [], pairs: [], placed: 0 };
  const matchesAll = async (candidate: Candidate, members: Candidate[]) => {
    for (const member of members) {
      meter.step(`Comparing ${idOf(candidate)} with ${idOf(member)}`, grouping.placed, candidates.length);
      const comparison = await compare(member, candidate);
      grouping.pairs.push({ cases: [idOf(member), idOf(candidate)], ...comparison });
      if (comparison.result !== "same") return false;
    }
    return true;
  };
  const place = async (candidate: Candidate) => {
    for (const members of grouping.groups) if (await matchesAll(candidate, members)) return members.push(candidate);
    return onlyFirst && grouping.groups.length > 0 ? undefined : grouping.groups.push([candidate]);
  };
  await meter.until(async () => {
    for (const candidate of candidates) {
      await place(candidate);
      grouping.placed++;
    }
  });
  return grouping;
}

function headlineOf({ groups, pairs, placed }: Grouping, ofOneCase: boolean): string {
  const open = pairs.filter(({ result }) => result === "unclear").length;
  const doubt = open > 0 ? `; ${counted(open, "pair")} stayed unclear` : "";
  if (!ofOneCase)
    return `Sorted ${counted(placed, "proven Case")} into ${counted(groups.length, "group")}, each of one bug${doubt}.`;
  const twins = groups[0]?.slice(1).map(idOf) ?? [];
  const compared = `Of ${counted(placed - 1, "other proven Case")} compared`;
  return twins.length > 0
    ? `${compared}, the same bug is shown by ${twins.join(", ")}${doubt}.`
    : `${compared}, none shows the same bug${doubt}.`;
}

const mostRows = 50;
const byInterest = ["same", "unclear", "different"];

function summaryOf(grouping: Grouping, total: number, ofOneCase: boolean): StudySummary {
  const { groups, pairs, placed } = grouping;
  const shown = pairs
    .toSorted((a, b) => byInterest.indexOf(a.result) - byInterest.indexOf(b.result))
    .slice(0, mostRows);
  return {
    headline: headlineOf(grouping, ofOneCase),
    figures: figuresOf({ "Pairs compared": pairs.length, "Cases not reached": total - placed || undefined }),
    tables: [
      {
        title: "Duplicates",
        columns: ["Bug", "Case", "Claim"],
        rows: groups
          .filter((members) => members.length > 1)
          .flatMap((members, n) =>
            members.map((each) => [`${n + 1}`, idOf(each), short(each.proof.stored.claim.text, 80)]),
          ),
      },
      {
        title: pairs.length > mostRows ? `Pairs (the first ${mostRows})` : "Pairs",
        columns: ["Case", "Other Case", "Result", "Why"],
        rows: shown.map(({ cases, result, reason }) => [...cases, result, reason]),
      },
    ],
    data: { groups: groups.map((members) => members.map(idOf)), pairs },
  };
}

const pathsOf = ({ opening }: Proof) =>
  opening.change.files.filter(({ kind }) => kind === "code").map(({ path }) => path);

export const dedup = defineStudy({
  name: "dedup",
  summary: "which proven Cases in the ledger show the same bug",
  description:
    "Runs each Case's test before and after the other's fix. Two Cases are one bug if both tests flip both ways and " +
    "need the same parts of the fixes. Without a Case, it groups the whole ledger.",
  examples: ["3f9a", ""],
  withoutCase: true,
  budget: { runs: 300, seconds: 900 },
  options: z.object({}),
  flags: [],
  async run(context) {
    const own = context.stored && requireProof(context.stored);
    const others = comparedCases(context.lab).flatMap((each) =>
      each.id === own?.stored.id ? [] : (proofIn(each) ?? []),
    );
    // Fixes in the same files are the likeliest to match, and go first in case the budget ends.
    const sharesFile = (proof: Proof) => Number(!!own && pathsOf(proof).some((path) => pathsOf(own).includes(path)));
    const proofs = [...(own ? [own] : []), ...others.sort((a, b) => sharesFile(b) - sharesFile(a))];
    if (proofs.length === 0) throw new InputError("The ledger holds no proven bug", "Prove one with `cx prove`.");
    const watched = [...new Set(proofs.flatMap(pathsOf))];
    const candidates = proofs.map((proof) => candidateOf(proof, context, watched));
    if (own) await candidates[0]?.subject();
    return summaryOf(await group(candidates, !!own, context.meter), proofs.length, !!own);
  },
});
