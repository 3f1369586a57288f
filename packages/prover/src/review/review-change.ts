import type { Case, Hunt, Hypothesis, Origin } from "@crossexamine/core";
import type { FailureKind } from "@crossexamine/nominator";
import { createHunter, type HunterOptions, type HuntFailure } from "../hunt/hunter.ts";
import { withView } from "../hunt/texts.ts";
import { findingOf, groupByEdit, type Proven, suspicionOf } from "./cases.ts";
import { type ExistingTests, existingTestsOf } from "./existing-tests.ts";
import type { Site } from "./locate.ts";
import type { Passage } from "./passages.ts";
import { type Omission, omit, type ReviewPlan } from "./plan.ts";
import { baseFolder, briefFor, labelPrompt, suspicionsPrompt } from "./prompts.ts";
import { type Chase, type Pursuit, pursue } from "./pursue.ts";
import { Labelling, type Suspicion, Suspicions } from "./replies.ts";
import type { Grounds } from "./try-test.ts";

export interface ChangeReviewRequest extends Grounds, HunterOptions {
  /** What the author says of the change. */
  description?: string;
  origin?: Origin;
  /** The command line that reruns a Case. */
  rerunCommand?: (id: string) => string;
}

export interface ChangeReview {
  /** The proven changes of behaviour, regressions first. */
  findings: { case: Case; locatedBy: Site["shownBy"]; existingTests: ExistingTests }[];
  /** What was not proven. One may describe a vulnerability, so they are for the ledger alone. */
  suspicions: Case[];
  examined: string[];
  omitted: Omission[];
  usage: Hunt["usage"];
  /** Set if the seat failed while it hunted. */
  failure?: HuntFailure;
  /** Set if it failed to label a finding, which is then `unclear`. */
  labelFailure?: HuntFailure;
}

/** One review, as it stands. */
interface Proceedings extends Omit<Chase, "brief">, Pick<ChangeReview, "omitted" | "failure" | "labelFailure"> {
  description: string;
  proofs: Proven[];
  unproven: (Pursuit & { isCancelled: boolean })[];
  examined: Set<string>;
  /** Why no further part is asked about. */
  stop?: Omission["reason"];
}

/** These come of one prompt, and the next may fare better. */
const passingFailures: FailureKind[] = ["malformed", "truncated", "refusal"];
const longestSummary = 400;

function noteFailure(failure: HuntFailure, proceedings: Proceedings): Omission["reason"] {
  const reason = failure.kind === "cancelled" || failure.kind === "budget" ? failure.kind : "seat_failed";
  if (reason === "seat_failed") proceedings.failure ??= failure;
  if (!passingFailures.includes(failure.kind)) proceedings.stop ??= reason;
  return reason;
}

/** A place outside the change is dropped. */
function hypothesisOf({ summary, file, line = 0 }: Suspicion, { files }: ReviewPlan): Hypothesis {
  const lines = files.find(({ path }) => path === file)?.headLines.length;
  const place = lines === undefined ? {} : { file, line: line >= 1 && line <= lines ? line : undefined };
  return { summary: summary.trim().slice(0, longestSummary) || "Behaviour may differ.", ...place };
}

async function label(pursuit: Pursuit, proof: Proven["proof"], proceedings: Proceedings): Promise<Proven> {
  const { hunter, grounds, description } = proceedings;
  const unlabelled: Proven = { ...pursuit, proof, label: "unclear", summary: pursuit.hypothesis.summary };
  const test = pursuit.attempts.at(-1)?.test;
  if (!test || grounds.signal?.aborted) return unlabelled;
  const prompt = labelPrompt(test, proof, { plan: grounds.plan, description });
  const reply = await hunter.ask({ task: "label a finding", prompt, schema: Labelling, effort: "medium" });
  if (reply.failure) {
    if (reply.failure.kind !== "cancelled") proceedings.labelFailure ??= reply.failure;
    return unlabelled;
  }
  const summary = reply.data.summary?.trim().slice(0, longestSummary) || unlabelled.summary;
  return { ...unlabelled, label: reply.data.label, summary };
}

async function examine(part: Passage[], proceedings: Proceedings): Promise<void> {
  const { grounds, hunter, repository, description } = proceedings;
  const { plan, signal, onProgress } = grounds;
  const brief = await briefFor(part, plan, description);
  const prompt = suspicionsPrompt(brief, plan.limits.suspicions);
  const reply = await hunter.ask({ task: "review the change", prompt, schema: Suspicions, repository });
  if (reply.failure) return void proceedings.omitted.push(...omit(part, noteFailure(reply.failure, proceedings)));
  for (const { path } of part) proceedings.examined.add(path);

  for (const suspicion of reply.data.suspicions.slice(0, plan.limits.suspicions)) {
    const hypothesis = hypothesisOf(suspicion, plan);
    // Each is announced as its turn comes, since each has a Case and attempts of its own.
    if (!signal?.aborted) onProgress?.({ type: "hypotheses_ranked", hypotheses: [hypothesis] });
    const pursuit: Pursuit = signal?.aborted
      ? { hypothesis, attempts: [] }
      : await pursue(hypothesis, suspicion.test, { ...proceedings, brief });
    if (pursuit.failure) noteFailure(pursuit.failure, proceedings);
    if (pursuit.proof) proceedings.proofs.push(await label(pursuit, pursuit.proof, proceedings));
    else proceedings.unproven.push({ ...pursuit, isCancelled: signal?.aborted ?? false });
  }
}

async function examineAll(proceedings: Proceedings): Promise<Proceedings> {
  const { plan, signal, onProgress } = proceedings.grounds;
  for (const [index, part] of plan.parts.entries()) {
    const stop = signal?.aborted ? "cancelled" : proceedings.stop;
    if (stop) {
      proceedings.omitted.push(...omit(part, stop));
      continue;
    }
    const files = [...new Set(part.map(({ path }) => path))];
    onProgress?.({ type: "part_started", part: index + 1, parts: plan.parts.length, files });
    await examine(part, proceedings);
  }
  return proceedings;
}

/** The Prosecutor: a seat writes tests against a change, and only those that the flip check admits become findings. */
export async function reviewChange(request: ChangeReviewRequest): Promise<ChangeReview> {
  const { plan, secrets = [], description = "", origin = { via: "review" }, onProgress } = request;
  const { rerunCommand = (id) => `cx replay ${id} --rerun` } = request;
  const earlier = plan.files.flatMap(({ path }) => {
    const text = plan.base.texts.get(path);
    return text === undefined ? [] : [[`${baseFolder}/${path}`, text] as const];
  });
  const own = [...plan.head.texts].filter(([path]) => path.split("/")[0] !== baseFolder);
  const hunter = createHunter(request);
  const opening = { grounds: request, hunter, description, tried: [], proofs: [], unproven: [] };
  const { proofs, unproven, examined, omitted, failure, labelFailure } = await withView(
    new Map([...own, ...earlier]),
    secrets,
    (repository) => examineAll({ ...opening, repository, examined: new Set(), omitted: [...plan.omitted] }),
  );

  const heading = { ...hunter.record(), origin };
  const existingTestsNear = existingTestsOf(request);
  const findings: ChangeReview["findings"] = [];
  for (const group of groupByEdit(proofs)) {
    const { site } = group[0].proof;
    const existingTests = await existingTestsNear(site);
    findings.push({ case: findingOf(group, heading, rerunCommand), locatedBy: site.shownBy, existingTests });
  }
  const suspicions = unproven.map((each) => suspicionOf(each, heading, each.isCancelled));
  for (const finding of findings) onProgress?.({ type: "case_decided", case: finding.case });
  return { findings, suspicions, examined: [...examined], omitted, usage: heading.usage, failure, labelFailure };
}
