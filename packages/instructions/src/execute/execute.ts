import type { OnProgress } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import type { SandboxChoice, Snapshot } from "@crossexamine/verifier";
import { hasStandIn } from "../extraction/commands.ts";
import { isOutside } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { type Assessment, type CheckedMention, unchecked } from "../validators/assessment.ts";
import { notExecuted } from "../validators/validate.ts";
import { checkFor, type Documented, excuseFor, folderFor } from "./documented.ts";
import { type Trial, tryCommand } from "./judge.ts";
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

const noSandbox = (message: string) => ruling("blocked", "no_sandbox", message);

/** The run to make, or the outcome of not making one. */
async function plan(command: Documented, project: Project, execution: Execution): Promise<Trial | Assessment> {
  const { subject } = command.mention;
  const { sandbox: choice, allowNetwork } = execution;
  if (isOutside(command.file.path)) return unchecked("global_file", "Commands from the user's own files are not run.");
  if (hasStandIn(subject)) return unchecked("placeholder", "The command has a placeholder to fill in.");
  const folder = folderFor(command, project);
  const objection = await objectionTo(subject, { folder: folder ?? ".", project, allowNetwork });
  if (objection) return objection;
  if (command.parts.some(({ outcome }) => outcome.verdict === "refuted")) {
    return unchecked("already_refuted", "The command was not run, since something that it names is stale.");
  }
  if (folder === undefined) return unchecked("unknown_folder", "The folder in which to run the command is not there.");

  const { check, isProjectCheck } = checkFor(subject, folder);
  if (!choice.available) return noSandbox(`${choice.problem} ${choice.remedy}`);
  if (choice.fallbackReason && !isProjectCheck) {
    return noSandbox(`Without a sandbox, only tests, builds and linters are run. ${choice.fallbackReason}`);
  }
  return { ...execution, sandbox: choice.sandbox, check, excuse: excuseFor(command, folder, project) };
}

/** Runs the documented commands one after another, each on a fresh copy of the snapshot. */
export async function execute(
  findings: readonly CheckedMention[],
  project: Project,
  execution: Execution,
): Promise<CheckedMention[]> {
  const tried = new Map<string, Assessment>();

  async function outcomeOf({ file, mention, outcome }: CheckedMention): Promise<Assessment> {
    if (mention.kind !== "command_runs" || outcome !== notExecuted) return outcome;
    const parts = findings
      .filter((other) => other.file === file && other.mention.line === mention.line)
      .filter((other) => other.mention.kind !== "command_runs" && mention.subject.includes(other.mention.subject));
    const planned = await plan({ file, mention, parts }, project, execution);
    if ("verdict" in planned) return planned;
    const key = JSON.stringify([planned.check, planned.excuse]);
    const result = tried.get(key) ?? (await tryCommand(planned));
    tried.set(key, result);
    return result;
  }

  const executed: CheckedMention[] = [];
  for (const finding of findings) executed.push({ ...finding, outcome: await outcomeOf(finding) });
  return executed;
}
