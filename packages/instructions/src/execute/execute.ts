import { type CommandCheck, type OnProgress, type RunEvidence, ruling } from "@crossexamine/core";
import {
  canRefute,
  failuresOf,
  judgeRun,
  readSteps,
  recogniseCheck,
  runCheck,
  type SandboxChoice,
  type Snapshot,
} from "@crossexamine/verifier";
import { hasStandIn } from "../extraction/commands.ts";
import type { CommandMention } from "../extraction/mention.ts";
import { folderOf, isOutside, joinPath } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { type Finding, type Outcome, unchecked } from "../validators/outcome.ts";
import { notExecuted } from "../validators/validate.ts";
import { objectionTo } from "./policy.ts";

export interface Execution {
  snapshot: Snapshot;
  sandbox: SandboxChoice;
  deadlineMs: number;
  allowNetwork: boolean;
  passEnv?: readonly string[];
  onProgress?: OnProgress;
  signal?: AbortSignal;
}

const doesNoWork = /^(?:cd|pushd|popd)$/;
/** These answer a question by their exit code, or need a repository, which a snapshot is not. */
const failsInGoodHealth = /(?:^|[|&;]\s*)(?:grep|rg|diff|cmp|test|git)\s/;

function checkFor(command: string, cwd: string): { check: CommandCheck; isProjectCheck: boolean } {
  const steps = (readSteps(command, cwd) ?? []).filter(({ argv }) => !doesNoWork.test(argv[0] ?? ""));
  const invocations = steps.map(({ argv }) => recogniseCheck(argv));
  const [only] = steps;
  const isPlain = only && steps.length === 1 && only.argv.join(" ") === command && !/[*?]/.test(command);
  // Only a test can end well and still have done nothing, so any other command is read as a build.
  const kind = invocations.at(-1)?.kinds[0] ?? "build";
  return {
    check: { type: "command", kind, argv: isPlain ? only.argv : ["sh", "-c", command], cwd, foundIn: "claim" },
    isProjectCheck: invocations.every((invocation) => invocation !== undefined),
  };
}

/** Where the validators found the command's script, or else where its `cd` or its file puts it. */
function folderFor(
  { file }: Finding,
  { cwd, subject }: CommandMention,
  siblings: Finding[],
  project: Project,
): string | undefined {
  const script = siblings.find(({ mention, outcome }) => {
    const isPlainCall =
      mention.kind === "package_script" && mention.filters.length === 0 && mention.cwd.join() === cwd.join();
    return isPlainCall && subject.includes(mention.subject) && outcome.reason.code === "script_defined";
  });
  const [manifest] = script?.outcome.files ?? [];
  if (manifest !== undefined) return folderOf(manifest);
  const readings = (cwd.length > 0 ? cwd : ["."]).flatMap((folder) => [joinPath(file.scope, folder), folder]);
  return readings.find((folder) => project.index.folders.has(folder));
}

/** Why a failure that repeats may still not be the instruction's. */
function excuseFor(
  run: RunEvidence,
  { file }: Finding,
  mention: CommandMention,
  siblings: Finding[],
  project: Project,
) {
  const { cwd } = run.check;
  const prepares = (earlier: string) => !/^cd \S+$/.test(earlier) && !/test|lint|check/.test(earlier);
  if (mention.doubt) return "the text does not plainly prescribe it";
  if (mention.preceding.some(prepares)) return "it ran without the commands above it";
  if (failsInGoodHealth.test(mention.subject)) return "its exit code need not mean a fault";
  if (siblings.some(({ outcome }) => outcome.verdict === "insufficient_evidence"))
    return "something that it names was not found";
  if (cwd !== "." && cwd === file.scope && mention.cwd.length === 0 && siblings.length === 0)
    return "it may be meant for another folder";
  const localSettings = [cwd, "."].flatMap((folder) => [".env", ".env.local"].map((name) => joinPath(folder, name)));
  return localSettings.some(project.hasUnlisted) ? "the sandbox does not get your .env file" : undefined;
}

async function runTwice(check: CommandCheck, execution: Execution, excuse: (run: RunEvidence) => string | undefined) {
  const { sandbox: choice, onProgress, ...settings } = execution;
  if (!choice.available) return ruling("blocked", "no_sandbox", `${choice.problem} ${choice.remedy}`);
  const runs: RunEvidence[] = [];
  for (const role of ["subject", "repeat"] as const) {
    onProgress?.({ type: "run_started", check, role, isolation: choice.sandbox.isolation });
    const run = await runCheck({ ...settings, sandbox: choice.sandbox, check, role });
    onProgress?.({ type: "run_finished", evidence: run });
    runs.push(run);
    const settled = judgeRun(run);
    if (settled?.verdict === "proven" && role === "repeat")
      return { ...ruling("warning", "flaky", "The command failed once and then passed."), runs };
    if (settled?.verdict === "proven")
      return { ...ruling("proven", "command_passed", "The command ran and succeeded."), runs };
    if (settled) return { ...settled, runs };

    const lack = run.reading.obstacles.find(({ kind }) => kind !== "usage");
    if (lack)
      return { ...unchecked("missing_resource", `The command failed for want of something: ${lack.line}`), runs };
    const reason = failuresOf(run).some(canRefute) ? excuse(run) : "it timed out or crashed";
    if (reason) return { ...ruling("warning", "failed_in_sandbox", `The command failed, but ${reason}.`), runs };
  }
  const failures = runs.slice(0, 1).flatMap(failuresOf);
  return {
    ...ruling("refuted", "command_failed", `The command failed twice, with exit code ${runs[0]?.exitCode}.`),
    runs,
    failures,
  };
}

async function outcomeOf(
  finding: Finding,
  mention: CommandMention,
  siblings: Finding[],
  project: Project,
  execution: Execution,
) {
  const { subject } = mention;
  if (isOutside(finding.file.path)) return unchecked("global_file", "Commands from the user's own files are not run.");
  if (hasStandIn(subject)) return unchecked("placeholder", "The command has a placeholder to fill in.");
  const folder = folderFor(finding, mention, siblings, project);
  const objection = await objectionTo(subject, {
    folder: folder ?? ".",
    project,
    allowNetwork: execution.allowNetwork,
  });
  if (objection) return objection;
  if (siblings.some(({ outcome }) => outcome.verdict === "refuted")) {
    return unchecked("already_refuted", "The command was not run, since something that it names is stale.");
  }
  if (folder === undefined)
    return unchecked("unknown_folder", "The folder in which the command should run is not there.");
  const { check, isProjectCheck } = checkFor(subject, folder);
  const { sandbox } = execution;
  if (sandbox.available && sandbox.fallbackReason && !isProjectCheck) {
    return ruling(
      "blocked",
      "no_sandbox",
      `Without a sandbox, only tests, builds and linters are run. ${sandbox.fallbackReason}`,
    );
  }
  return runTwice(check, execution, (run) => excuseFor(run, finding, mention, siblings, project));
}

/** Runs the documented commands one after another, each on a fresh copy of the snapshot. */
export async function execute(
  findings: readonly Finding[],
  project: Project,
  execution: Execution,
): Promise<Finding[]> {
  const known = new Map<string, Outcome>();
  const executed: Finding[] = [];
  for (const finding of findings) {
    const { file, mention } = finding;
    if (mention.kind !== "command_runs" || finding.outcome !== notExecuted) {
      executed.push(finding);
      continue;
    }
    const siblings = findings.filter((other) => {
      const isPart = other.mention.line === mention.line && mention.subject.includes(other.mention.subject);
      return other.file === file && isPart && other.mention.kind !== "command_runs";
    });
    const key = JSON.stringify([
      file.scope,
      mention.subject,
      mention.cwd,
      mention.doubt,
      mention.preceding,
      siblings.map(({ outcome }) => outcome),
    ]);
    const outcome = known.get(key) ?? (await outcomeOf(finding, mention, siblings, project, execution));
    known.set(key, outcome);
    executed.push({ ...finding, outcome });
  }
  return executed;
}
