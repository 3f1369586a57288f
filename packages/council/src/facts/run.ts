import type { CheckKind, CommandCheck, OnProgress, RunEvidence } from "@crossexamine/core";
import { discoverCheck } from "@crossexamine/ecosystems";
import { judgeRun, readSnapshotFile, runCheck } from "@crossexamine/verifier";
import { holdsFolder, type Observed, seen, unsettled } from "./look.ts";
import type { Project } from "./project.ts";

export interface Watch {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

const shownFailures = 5;

/** The command is the project's own. A seat chooses only its kind and where to look for it. */
async function ownCheck(kind: CheckKind, folder: string, project: Project): Promise<CommandCheck | undefined> {
  const line = project.workspace.checks[kind];
  if (line) return { type: "command", kind, argv: ["sh", "-c", line], cwd: ".", foundIn: "settings" };
  const read = (path: string) => readSnapshotFile(project.snapshot, path);
  return discoverCheck(kind, { paths: project.paths, read }, folder);
}

function describe(run: RunEvidence): Observed {
  const { check, reading, exitCode } = run;
  const command = `\`${check.foundIn === "settings" ? check.argv.at(-1) : check.argv.join(" ")}\``;
  const subject = check.cwd === "." ? command : `${command} in ${check.cwd}`;
  const ruling = judgeRun(run);
  if (ruling?.verdict === "proven") return seen(`${subject} passed.`);
  if (ruling) return unsettled(`${subject}: ${ruling.reason.message}`);
  const [obstacle] = reading.obstacles;
  if (obstacle) return unsettled(`${subject} failed, but the sandbox lacked something: ${obstacle.line}`);
  const failures = reading.failures.slice(0, shownFailures).map(({ name, message }) => ` Failing: ${name}: ${message}`);
  return seen(
    `${subject} failed with exit code ${exitCode}, in a sandbox without the user's services.${failures.join("")}`,
  );
}

export async function runProjectCheck(
  kind: CheckKind,
  folder: string,
  project: Project,
  watch: Watch,
): Promise<Observed> {
  const { workspace, snapshot } = project;
  if (!holdsFolder(project, folder)) return unsettled(`The repository has no folder ${folder}.`);
  const check = await ownCheck(kind, folder, project);
  if (!check) return unsettled(`The project has no recognised ${kind} command.`);
  const choice = await workspace.sandbox();
  if (!choice.available) return unsettled(`It was not run. ${choice.problem}`);
  const { sandbox } = choice;
  if (sandbox.isolation === "copy")
    return unsettled("It was not run: a check that a model asks for needs a real sandbox.");

  watch.onProgress?.({ type: "run_started", check, role: "subject", isolation: sandbox.isolation });
  const run = await runCheck({ ...workspace.run, check, role: "subject", snapshot, sandbox, signal: watch.signal });
  watch.onProgress?.({ type: "run_finished", evidence: run });
  return { ...describe(run), run };
}
