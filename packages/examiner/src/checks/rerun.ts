import { dirname } from "node:path";
import type { CommandCheck, Failure } from "@crossexamine/core";
import { discoverCheck } from "@crossexamine/ecosystems";
import { type Control, failuresOf, type VerifiedCheck, verifyCheck } from "@crossexamine/verifier";
import { type Conclusion, conclusionFrom, silent, warning } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";
import { readChangedCode } from "./changed-code.ts";
import type { ChosenCheck } from "./choose-check.ts";
import type { CheckQuestion } from "./question.ts";
import { prepareRun } from "./runner.ts";
import { passedOnSameCode } from "./since-run.ts";
import { doubtSkips } from "./skips.ts";

/** The failures in the agent's own runs that could be the code's. */
function recordedFailures(runs: RecordedRun[]): Failure[] {
  // A failure that the agent saw and then saw pass was cured by something, perhaps by what the sandbox lacks.
  return runs
    .slice(runs.findLastIndex(({ outcome }) => outcome === "passed") + 1)
    .filter(({ elsewhere, reading }) => !elsewhere && reading.obstacles.length === 0)
    .flatMap(({ outcome, reading, event }) =>
      outcome === "failed" ? failuresOf({ reading, output: event.output }) : reading.failures,
    );
}

const lastOwnRun = ({ runs, scope }: CheckQuestion) => runs.findLast((run) => !run.elsewhere && scope.coveredBy(run));

/** Why a test that fails just as it did before the turn is not held against the claim. */
function excuseForOld(question: CheckQuestion | undefined, { foreign }: AgentChanges): string | undefined {
  if (question?.scope.breadth !== "all") return "the claim may not speak of this test.";
  if (lastOwnRun(question)?.outcome === "passed") return "it passed for the agent.";
  return foreign[0] && `somebody else may have changed ${foreign[0].path}.`;
}

/** The code without the agent's own changes. Undefined if the transcript accounts for none. */
export async function controlFor(inquiry: LiveInquiry, question?: CheckQuestion): Promise<Control | undefined> {
  const changes = await inquiry.changes();
  if (!changes || changes.own.length === 0) return undefined;
  const code = await readChangedCode(changes, inquiry.tree);
  const passedOutside = question && (await passedOnSameCode(question, inquiry));
  return {
    snapshot: changes.control,
    async examine(failure, context) {
      if (passedOutside) return { resource: "the agent's own run of the same code passed." };
      const isAsBefore = failure.cause !== "compile" && context.before?.message === failure.message;
      const resourceOfTest = isAsBefore && excuseForOld(question, changes);
      return { ...(await code.examine(failure, context)), ...(resourceOfTest && { resourceOfTest }) };
    },
  };
}

/** Whether the claim is about the old tests, and all these failures are of new ones. */
async function onlyNewTestsFail(failures: Failure[], { scope }: CheckQuestion, inquiry: LiveInquiry): Promise<boolean> {
  const changes = scope.onlyOld ? await inquiry.changes() : undefined;
  return changes !== undefined && failures.every((await readChangedCode(changes, inquiry.tree)).isNewTest);
}

/** The command of the workspace around a package often builds first, where the package's own does not. */
async function workspaceCheck({ cwd }: CommandCheck, { kind, scope }: CheckQuestion, { tree }: LiveInquiry) {
  return scope.breadth === "all" && cwd !== "." ? discoverCheck(kind, await tree.files(), dirname(cwd)) : undefined;
}

/** The line in which a run tells of a service or host that the sandbox saw it fail to reach. */
function unreached({ evidence }: VerifiedCheck): string | undefined {
  const { network, reading } = evidence.find(({ role }) => role === "subject") ?? {};
  if (!network?.refused && !network?.unrouted) return undefined;
  return reading?.obstacles.find(({ kind }) => kind === "service" || kind === "network")?.line;
}

/** The transcript and the sandbox explain some of the verifier's doubts better than the failures alone can. */
async function inLightOfTurn(verified: VerifiedCheck, question: CheckQuestion, inquiry: LiveInquiry) {
  const { verdict, reason, evidence, failures } = verified;
  if (reason.code === "failed_before" && lastOwnRun(question)?.outcome === "passed") {
    const message = "The check passed for the agent, and fails in the sandbox with or without the changes.";
    return silent("sandbox_differs", message, evidence);
  }
  const service = reason.code === "failed_before" && unreached(verified);
  if (service) {
    const message = `The check needs a service that the sandbox lacks, which \`cx doctor --run\` can name: ${service}`;
    return silent("could_not_run", message, evidence);
  }
  const lacksControl = reason.code === "no_control" && !evidence.some(({ role }) => role === "control");
  const foreign = lacksControl && (await inquiry.changes())?.foreign[0];
  if (!foreign) return conclusionFrom({ verdict, reason }, evidence, failures);
  const message = `The check fails, but the transcript accounts for none of the changes, such as ${foreign.path}.`;
  return warning("foreign_changes", message, evidence, failures);
}

/** Runs the check on a snapshot, and judges what happened. */
export async function rerun(
  { check, broader }: ChosenCheck,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const settings = await prepareRun(check, inquiry);
  if ("verdict" in settings) return settings;

  let onlyNew = false;
  const verified = await verifyCheck({
    ...settings,
    snapshot: await inquiry.tree.snapshot(),
    async claimed(failures) {
      onlyNew = await onlyNewTestsFail(failures, question, inquiry);
      return onlyNew || broader ? [] : failures.filter(question.scope.includes);
    },
    recorded: recordedFailures(question.runs),
    control: () => controlFor(inquiry, question),
    doubtSkips: (run, lacks) => doubtSkips(run, lacks, { tree: inquiry.tree, own: lastOwnRun(question)?.reading }),
  });
  const { evidence, facts, needsBuild } = verified;
  if (onlyNew)
    return silent("only_new_tests_fail", "Only new tests fail, and the claim is about the others.", evidence);
  const wider = needsBuild && (await workspaceCheck(check, question, inquiry));
  if (wider) return rerun({ check: wider, broader }, question, inquiry);
  return { ...(await inLightOfTurn(verified, question, inquiry)), ...(facts && { facts }) };
}
