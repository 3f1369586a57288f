import { type Case, type FlipEvidence, InputError, type TrialEvidence } from "@crossexamine/core";
import { type Editor, ecosystems, editorFor } from "@crossexamine/ecosystems";
import { trustIn, unmasked } from "@crossexamine/prover/internal";
import { graftSnapshot, judgeFlip, type Snapshot, type TestFile, type TrialSettings } from "@crossexamine/verifier";
import type { Lab, StudyContext } from "../study.ts";
import type { Meter } from "./meter.ts";

/** What a proven Case recorded. */
export interface Proof {
  stored: Case;
  opening: FlipEvidence;
  trials: TrialEvidence[];
  /** The names of the tests that flipped. */
  flipped: string[];
}

/** A proof, ready to be run again. */
export interface Subject extends Proof {
  /** It has the fix's test files, as it had in the proof. */
  buggy: Snapshot;
  fixed: Snapshot;
  test: TestFile;
  supportFiles: TestFile[];
  settings: TrialSettings;
  meter: Meter;
}

/** A proof in a language whose code the studies can change. */
export interface EditableSubject extends Subject {
  editor: Editor;
}

/** A Case holds a proof only if it is proven by a test that flipped. */
export function proofIn(stored: Case): Proof | undefined {
  const start = stored.evidence.findLastIndex(({ type }) => type === "flip");
  const opening = stored.evidence[start];
  const { flipped } = judgeFlip(stored.evidence);
  if (stored.verdict !== "proven" || opening?.type !== "flip" || flipped.length === 0) return undefined;
  return { stored, opening, flipped, trials: stored.evidence.slice(start).filter((each) => each.type === "trial") };
}

export function requireProof(stored: Case | undefined): Proof {
  const remedy =
    "Study a Case that `cx prove` or `cx review` has proven; `cx ledger list --verdict proven` shows them.";
  if (!stored) throw new InputError("This study needs a Case", remedy);
  const proof = proofIn(stored);
  if (proof) return proof;
  const why =
    stored.verdict === "proven"
      ? "holds no test that fails before a fix and passes after it"
      : `is not proven (${stored.verdict}, ${stored.reason.code})`;
  throw new InputError(`Case ${stored.id} ${why}, so there is nothing to measure`, remedy);
}

/** The kinds of claim that are judged between two states. */
const comparedKinds = ["bug_exists", "behaviour_changed", "bug_fixed", "tests_added"];

/** Lists the ledger's Cases of those kinds, oldest first. */
export const comparedCases = ({ ledger }: Lab): Case[] =>
  comparedKinds.flatMap((kind) => ledger?.list({ kind }) ?? []).sort((a, b) => a.createdAt.localeCompare(b.createdAt));

export async function openSubject(proof: Proof, { lab, meter }: StudyContext): Promise<Subject> {
  const { check, carried } = proof.opening;
  const states = await lab.statesOf(proof.stored);
  const [buggy, fixed] = [states.get(check.buggy.tree), states.get(check.fixed?.tree ?? "")];
  if (!buggy || !fixed) throw new InputError(`A state of Case ${proof.stored.id} is not at hand`, "Prove it afresh.");
  const { allowCopy, withheld } = trustIn(proof.stored, states);
  const whole = (file: TestFile) => unmasked(file, fixed);
  return {
    ...proof,
    buggy: await graftSnapshot(buggy, fixed, carried),
    fixed,
    test: await whole(check.test),
    supportFiles: await Promise.all((check.supportFiles ?? []).map(whole)),
    settings: {
      ...(await lab.trialSettings(allowCopy ? "user" : "model", fixed.repository)),
      ...withheld,
      env: check.env,
      command: check.command,
      signal: meter.signal,
      onProgress: undefined,
    },
    meter,
  };
}

/** Opens the Case for a study that reads or rewrites code. */
export async function openEditableSubject(context: StudyContext): Promise<EditableSubject> {
  const proof = requireProof(context.stored);
  const editor = await requireEditor(proof);
  return { ...(await openSubject(proof, context)), editor };
}

export async function requireEditor({ opening }: Proof): Promise<Editor> {
  const { path } = opening.check.test;
  const editor = await editorFor(path);
  if (editor) return editor;
  const supported = ecosystems().flatMap((each) => (each.editing ? each.name : []));
  throw new InputError(
    `This study is not supported for the language of ${path}`,
    `It supports ${supported.join(", ")}. \`history\` and \`dedup\` work in every language that can be proven.`,
  );
}
