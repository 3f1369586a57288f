import type { Claim, OnProgress, Work } from "@crossexamine/core";
import { once, runsCode } from "@crossexamine/core/internal";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { type Conclusion, conclusionFrom, silent, warning } from "../conclusion.ts";
import { unlessCutShort } from "../cut-short.ts";
import { type LiveInquiry, withChanges } from "../inquiry.ts";
import { locate } from "../paths.ts";
import { compareReached } from "../reach/compare-reached.ts";
import { limitChecks } from "../reach/limits.ts";
import { greenBySilencing } from "../silencing/green-by-silencing.ts";
import { examineChangedCheck } from "./changed-check.ts";
import { excusesFor } from "./excuses.ts";
import { againstBothSides, ofNewPackage } from "./other-controls.ts";
import { byOwnRun } from "./own-run.ts";
import { checksIn, type Plan, planWork } from "./plan.ts";
import { examineAll } from "./schedule.ts";

/** How the project's checks are run on the changes. */
export interface WorkOptions {
  /** Gives up the other checks soon after one has broken, for a caller that keeps an agent waiting. */
  stopAtFirstBreak?: boolean;
  /** The runs are only for a later examination to find, which alone tries a failure again that load may have caused. */
  isEarly?: boolean;
  /** The names of the checks to run first, such as those that broke last time. */
  first?: readonly string[];
  /** Runs each check whole, and not only the tests and files that the changes can reach. */
  whole?: boolean;
}

export interface ExaminedWork {
  claim: Claim;
  conclusion: Conclusion;
}

/** A check that has run for this share of its time limit, or this long, no longer keeps the next one waiting. */
const patience = { share: 0.25, mostMs: 10_000 };

/** Words can only excuse. The agent answers for every failure that they leave over. */
async function inLightOfWords(conclusion: Conclusion, found: ProjectCheck, inquiry: LiveInquiry): Promise<Conclusion> {
  const { verdict, reason, evidence, failures = [] } = conclusion;
  if (verdict !== "refuted") return { ...conclusion, ...conclusionFrom(conclusion, evidence, failures) };
  const excuses = await excusesFor(failures, found, inquiry);
  const unexcused = failures.filter((_, index) => excuses[index] === undefined);
  if (unexcused.length > 0) return { ...conclusion, ...conclusionFrom({ verdict, reason }, evidence, unexcused) };
  return { ...conclusion, ...warning("break_excused", `${reason.message} ${excuses[0]}`, evidence, failures) };
}

async function examineChecks(plan: Plan, options: WorkOptions, inquiry: LiveInquiry) {
  const { stopAtFirstBreak, first = [] } = options;
  const limits = await limitChecks(plan.checks, options, inquiry);
  const checksNow = once(async () => checksIn(await inquiry.tree.files(), plan.changes, inquiry));
  const subject = await inquiry.tree.snapshot();
  const changed = new Set(plan.changes.own.map(({ path }) => path));
  const rank = ({ name }: ProjectCheck) => Number(!first.includes(name));
  const inReach = (found: ProjectCheck) => (own: LiveInquiry) =>
    compareReached(found, limits.get(found) ?? {}, subject, own);

  async function compareCheck(found: ProjectCheck, own: LiveInquiry): Promise<Conclusion> {
    if ([...found.declaredIn, ...found.definedBy].some((path) => changed.has(path)))
      return examineChangedCheck(found, { before: plan, now: await checksNow() }, own);
    return (options.whole ? undefined : await byOwnRun(found, own)) ?? inReach(found)(own);
  }

  async function conclude(found: ProjectCheck, own: LiveInquiry): Promise<Conclusion> {
    // The other side may have changed or silenced a check, which is not the agent's doing.
    if (plan.otherSide) return inLightOfWords(await againstBothSides(inReach(found), plan.otherSide, own), found, own);
    if (plan.added.includes(found)) return inLightOfWords(await ofNewPackage(found, plan.changes, own), found, own);
    const conclusion = await compareCheck(found, own);
    return (await greenBySilencing(conclusion, found.check, own)) ?? inLightOfWords(conclusion, found, own);
  }
  return examineAll(
    [...limits.keys()].toSorted((one, other) => rank(one) - rank(other)),
    {
      examine(found, { signal, noteLoad, isRetrial, storedOnly }) {
        const onProgress: OnProgress = (event) => {
          const run = event.type === "run_finished" ? event.evidence : event.type === "run_started" && event;
          if (run && run.role === "repeat") noteLoad?.("reused" in run);
          if (!storedOnly) inquiry.onProgress(event);
        };
        const stoppable = { ...inquiry, signal, onProgress, isAlone: isRetrial, storedOnly };
        return unlessCutShort(stoppable, (own) => conclude(found, own));
      },
      endsAll: ({ verdict }) => stopAtFirstBreak === true && verdict === "refuted",
      dependsOnLoad: ({ verdict, facts, failures = [] }, { check }) =>
        verdict === "refuted" &&
        !options.isEarly &&
        !facts?.sideBySide &&
        runsCode(check) &&
        failures.every(({ cause }) => cause !== "compile"),
      patienceMs: Math.min(inquiry.tree.run.deadlineMs * patience.share, patience.mostMs),
      signal: inquiry.signal,
    },
  );
}

/** Tools name a file from their own folder or from the machine's root. A reader wants it from the repository's. */
async function withRootedFiles(conclusion: Conclusion, { check }: ProjectCheck, { tree }: LiveInquiry) {
  const { paths } = await tree.files();
  const failures = conclusion.failures?.map((failure) => {
    const file = failure.file && tree.relative(locate(check.cwd, failure.file));
    return file && paths.has(file) ? { ...failure, file } : failure;
  });
  return { ...conclusion, ...(failures && { failures }) };
}

/** The claim that an agent makes by ending its turn, for one of the project's checks. */
export const workClaim = (name: string): Claim => ({ kind: "work_done", text: `The changes do not break ${name}.` });

/** Runs the checks that the changes reach, and rules on each. It runs nothing if only prose changed. */
export async function examineWork(inquiry: LiveInquiry, options: WorkOptions): Promise<ExaminedWork[]> {
  const plan = await planWork(inquiry);
  if (!plan) return [];
  const { tree } = await inquiry.tree.snapshot();
  const about = ({ name, fix }: Pick<Work, "name" | "fix">, conclusion: Conclusion): ExaminedWork => ({
    claim: workClaim(name),
    conclusion: { ...conclusion, work: { ...conclusion.work, name, tree, ...(fix && { fix }) } },
  });

  const conclusions = await examineChecks(plan, options, withChanges(inquiry, plan.changes));
  const whyNot = inquiry.signal?.aborted ? "Time ran out before it could start." : "Another check broke first.";
  for (const [found, conclusion] of conclusions)
    conclusions.set(found, await withRootedFiles(conclusion, found, inquiry));
  const all = [
    ...plan.checks.map((each) => about(each, conclusions.get(each) ?? silent("check_left_out", whyNot))),
    ...plan.leftOut
      .filter(({ isMissed }) => isMissed)
      .map(({ command, why }) => about({ name: command }, silent("check_left_out", `It is left out because ${why}.`))),
  ];
  const remedy = "No check covers the changes; name one under checks in crossexamine.config.json.";
  return all.length > 0 ? all : [about({ name: "any check" }, silent("no_check_found", remedy))];
}
