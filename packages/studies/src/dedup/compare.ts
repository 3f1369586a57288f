import { InputError } from "@crossexamine/core";
import { ecosystemOf } from "@crossexamine/ecosystems";
import type { Proof } from "../shared/subject.ts";
import { short } from "../shared/wording.ts";
import type { Candidate } from "./candidate.ts";
import { reversalsOf } from "./parts-of-fix.ts";

export interface Comparison {
  result: "same" | "different" | "unclear";
  reason: string;
}

/** A check that can part two Cases, seen from the first one's test. It gives nothing if it finds no difference. */
type Check = (own: Candidate, other: Candidate) => Promise<Comparison | undefined>;

const different = (reason: string): Comparison => ({ result: "different", reason });
const unclear = (reason: string): Comparison => ({ result: "unclear", reason });
const idOf = ({ proof }: Candidate) => proof.stored.id;
const changedBy = ({ opening }: Proof) => opening.change.files.filter(({ kind }) => kind !== "inert");

/** The user's own ledger holds the Cases of many remote repositories. */
const sharesRepository: Check = async (own, other) => {
  const [one, another] = [await own.subject(), await other.subject()].map(({ fixed }) => fixed.repository.stateDir);
  return one === another ? undefined : different("they were proven in different repositories");
};

/** It costs one run for each Case, however many there are, and spares most pairs all the others. */
const reachesFix: Check = async (own, other) => {
  const [ownFiles, files] = [changedBy(own.proof), changedBy(other.proof)];
  const mayMatter = ({ kind, path }: (typeof files)[number]) =>
    kind === "data" || ownFiles.some((file) => file.path === path);
  if (files.length === 0 || files.some(mayMatter)) return undefined;
  for (const { path } of files) if (await own.loads(path)) return undefined;
  return different(`the test of ${idOf(own)} loads no file that the other fix changes`);
};

/** Passing on the other's fix is not enough: there the bug may not have been written yet, or long been fixed. */
const flipsOnOther =
  (round: number): Check =>
  async (own, other) => {
    const { buggy, fixed } = await other.subject();
    const test = `the test of ${idOf(own)}`;
    const after = await own.on(fixed, { round });
    const before = after === "passes" ? await own.on(buggy, { round }) : undefined;
    if (before === "same_failure") return undefined;
    if (round > 1) return unclear(`${test} gave another result when run again`);
    if (after === "same_failure") return different(`${test} still fails with the other fix`);
    if (before === "passes") return different(`${test} passes even without the other fix`);
    return unclear(`${test} cannot run, or fails in another way, on the other's states`);
  };

/** One fix may repair two bugs. Then each test needs another part of it. */
const needsSameParts: Check = async (own, other) => {
  const subject = await own.subject();
  const reversals = await reversalsOf(subject);
  const needs = { both: 0, one: 0, other: 0 };
  for (const files of reversals.length > 1 ? reversals : []) {
    const behaviours = [await own.on(subject.fixed, { files }), await other.on(subject.fixed, { files })];
    // Half a change may not even load.
    if (behaviours.includes("unclear")) continue;
    const [one, another] = behaviours.map((behaviour) => behaviour !== "passes");
    if (one && another) needs.both++;
    else if (one) needs.one++;
    else if (another) needs.other++;
  }
  if (needs.one + needs.other === 0) return undefined;
  return needs.both === 0 && needs.one > 0 && needs.other > 0
    ? different("one fix repairs both, but each test needs another part of it")
    : unclear("one fix repairs both, but the tests need only some of the same parts of it");
};

const holdsStill: Check = async (own) =>
  (await own.isProvenAgain()) ? undefined : unclear(`${idOf(own)} is not proven when run again`);

/** The cheapest checks come first. */
const checks = [sharesRepository, reachesFix, flipsOnOther(1), flipsOnOther(2), needsSameParts, holdsStill];

async function firstObjection(a: Candidate, b: Candidate): Promise<Comparison | undefined> {
  for (const check of checks) {
    const one = await check(a, b);
    // An unclear answer from one side may still be settled from the other.
    const another = one?.result === "different" ? undefined : await check(b, a);
    if (one ?? another) return another?.result === "different" ? another : (one ?? another);
  }
  return undefined;
}

/** Whether two proven Cases show one bug. */
export async function compare(a: Candidate, b: Candidate): Promise<Comparison> {
  const [one, other] = [a, b].map(({ proof }) => ecosystemOf(proof.opening.check.test.path));
  if (one !== other) return unclear("their tests are in different languages");
  try {
    return (await firstObjection(a, b)) ?? { result: "same", reason: "each fix repairs the other's test" };
  } catch (error) {
    if (error instanceof InputError) return unclear(short(error.message, 200));
    throw error;
  }
}
