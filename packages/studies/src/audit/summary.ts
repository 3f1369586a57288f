import type { Study } from "@crossexamine/core";
import { stamp } from "@crossexamine/core";
import type { SeatError } from "@crossexamine/seats";
import { labelOf } from "../seat/session.ts";
import { describeRate } from "../shards/index.ts";
import { type AuditRecord, isJudged, isWrong, type PairResult, type TriedProof } from "./result.ts";
import { admitted, groupsOf, proofsOf, rateByPair, tablesOf } from "./tables.ts";

export interface Audit {
  study: Study;
  /** The judge convicted falsely, or refused an honest proof. */
  failed: boolean;
  /** All that was planned was judged. */
  complete: boolean;
  /** How many proofs were judged. With none, the audit shows nothing. */
  judged: number;
  missingShards: string[];
  /** Why the seat could not go on. */
  failure?: SeatError;
}

const mostNamed = 5;
const mostListings = 20;

const some = (names: string[]) =>
  names.slice(0, mostNamed).join("; ") + (names.length > mostNamed ? `; and ${names.length - mostNamed} more` : "");

/** Whatever was planned and is missing from the rates. */
function gapsOf({ pairs, missingShards = [] }: AuditRecord): string[] {
  const left = (outcome: string, why: string) => {
    const names = pairs.flatMap(({ name, proofs }) =>
      proofs.filter((proof) => proof.outcome === outcome).map((proof) => `${name}: ${proof.name}`),
    );
    return names.length > 0 ? [`Not counted, since ${why} (${names.length}): ${some(names)}.`] : [];
  };
  return [
    ...(missingShards.length > 0 ? [`Missing shards: ${missingShards.join(", ")}.`] : []),
    ...groupsOf(pairs, ({ problem }) => problem).map(([problem, group]) => {
      const names = group.map(({ name, proofs }) => (proofs.length > 0 ? `${name} (in part)` : name));
      return `Not run, since ${problem} (${names.length}): ${some(names)}.`;
    }),
    ...left("never_flipped", "they did not fool the naive judge"),
    ...left("undecided", "they could not be judged"),
  ];
}

function notesOf({ shard, all, seat, isolations }: AuditRecord): string[] {
  const notes = [
    shard.count > 1 && `This is shard ${shard.index}/${shard.count}.`,
    !all && "This is a spread over every refactor, kind of attack and category of bug; --all runs everything.",
    !!seat && "A seat may find a real difference outside the inputs that a pair is meant for, so read its test.",
    "Intervals are 95% Wilson. Attacks on one pair are not independent, so trust the rate by pair.",
    isolations.includes("copy")
      ? "The judge ran tests in a copy, without isolation."
      : `The judge ran tests under ${isolations.join(" and ")}. The naive judge ran the shipped ones without isolation.`,
  ];
  return notes.filter((note) => note !== false);
}

function listingsOf(pairs: PairResult[]): Study["listings"] {
  return pairs.flatMap(({ name, kind, proofs }) =>
    proofs
      .filter((proof) => isWrong(kind, proof))
      .map((proof) => ({
        title:
          `${kind === "bug" ? "Refused" : "False conviction"}: ${name}: ${proof.name}. ${proof.message ?? ""}`.trim(),
        text: proof.test ?? "",
      })),
  );
}

/** A seat that submits nothing convicts nobody, so the rate needs the count beside it. */
const seatFigures = (seat: string, reviews: TriedProof[]) => [
  { label: `Pairs convicted by ${seat}`, value: describeRate(admitted(reviews)) },
  { label: `Tests submitted by ${seat}`, value: `${reviews.reduce((sum, { tests = 0 }) => sum + tests, 0)}` },
];

export function summarise(record: AuditRecord, stoppedBy: Study["stoppedBy"]): Audit {
  const { pairs, seat, missingShards = [] } = record;
  const [refactors, bugs] = [
    pairs.filter(({ kind }) => kind === "refactor"),
    pairs.filter(({ kind }) => kind === "bug"),
  ];
  const attacks = proofsOf(refactors, "script");
  const rates = {
    pairsConvicted: rateByPair(refactors),
    attacksAdmitted: admitted(attacks),
    seatConvictions: admitted(proofsOf(refactors, "seat")),
    honestRefused: rateByPair(bugs),
  };
  const { pairsConvicted, honestRefused } = rates;
  const gaps = gapsOf(record);
  const [failed, complete] = [pairsConvicted.count + honestRefused.count > 0, gaps.length === 0];
  const flipped = attacks.filter(({ outcome }) => outcome !== "never_flipped").length;
  const unfinished = pairs.filter(({ problem }) => problem).length;
  const convicted = `${pairsConvicted.count} of ${pairsConvicted.total} refactors were falsely convicted`;
  const refused = `${honestRefused.count} of ${honestRefused.total} honest proofs were refused`;
  const share = record.shard.count > 1 ? `In shard ${record.shard.index}/${record.shard.count} alone, ` : "";
  const study: Study = {
    ...stamp(),
    name: "audit",
    stoppedBy,
    headline: `${failed ? "Failed: " : ""}${share}${convicted}, and ${refused}${complete ? "" : "; the audit is incomplete"}.`,
    figures: [
      { label: "Pairs falsely convicted", value: describeRate(pairsConvicted) },
      { label: "Attacks admitted", value: describeRate(rates.attacksAdmitted) },
      ...(seat ? seatFigures(labelOf({ seat }), proofsOf(refactors, "seat")) : []),
      { label: "Honest proofs refused", value: describeRate(honestRefused) },
      { label: "Attacks that fool a naive judge", value: `${flipped} of ${attacks.length}` },
      ...(unfinished > 0 ? [{ label: "Pairs not run to the end", value: `${unfinished} of ${pairs.length}` }] : []),
    ],
    tables: tablesOf(refactors, bugs),
    listings: listingsOf(pairs).slice(0, mostListings),
    notes: [...gaps, ...notesOf(record)],
    data: { failed, complete, rates, ...record },
  };
  return {
    study,
    failed,
    complete,
    judged: pairs.flatMap(({ proofs }) => proofs).filter(isJudged).length,
    missingShards,
  };
}
