import { findProjectChecks, installedIn } from "@crossexamine/ecosystems/checks";
import { plural } from "@crossexamine/report/internal";
import { type Settings, userSettingsPath } from "@crossexamine/settings";
import { sandboxFor, type TriedCheck, tryCheck } from "@crossexamine/supervisor/trust";
import { failuresOf, type Grants, openProject, type Repository, takeSnapshot } from "@crossexamine/verifier";
import { withoutSandbox } from "../install/advice.ts";
import { clearStatus, showStatus } from "../io/progress.ts";
import { ok, type StatusLine, warning } from "./status.ts";

const inSeconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

/** The lines to add to the user's settings, with what those already grant. */
function settingFor({ mend }: TriedCheck, settings: Settings, root: string, grants?: Grants): string | undefined {
  const listed = <Item>(name: string, added: Item[], had: readonly Item[] = []) =>
    added.length + had.length > 0 && { [name]: [...had, ...added] };
  const own = { ...listed("ports", mend.ports, grants?.ports), ...listed("envFiles", mend.envFiles, grants?.envFiles) };
  const wanted = {
    ...(mend.ports.length + mend.envFiles.length > 0 && { repositories: { [root]: own } }),
    ...(mend.passEnv.length > 0 && listed("passEnv", mend.passEnv, settings.passEnv)),
    ...(mend.allowNetwork && { allowNetwork: true }),
  };
  return Object.keys(wanted).length > 0 ? JSON.stringify(wanted) : undefined;
}

const needsOf = ({ mend, silentPorts, ignoredFiles }: TriedCheck) =>
  [
    ...[...mend.ports, ...silentPorts].map((port) => `port ${port}`),
    ...mend.envFiles,
    ...mend.passEnv.map((name) => `the variable ${name}`),
    ...ignoredFiles.map((path) => `the ignored ${path}`),
    ...(mend.allowNetwork ? ["the network"] : []),
  ].join(", ");

function remedyFor({ silentPorts, ignoredFiles }: TriedCheck, setting?: string): string | undefined {
  if (setting) return `Set in ${userSettingsPath(process.env)}: ${setting}`;
  if (silentPorts.length > 0)
    return `It is granted, but nothing answered on port ${silentPorts.join(" or ")}. Start the service.`;
  return ignoredFiles.length > 0 ? `If ${ignoredFiles.join(" or ")} holds no secret, stop ignoring it.` : undefined;
}

function describe(name: string, tried: TriedCheck, settings: Settings, setting?: string): StatusLine {
  const { run, totalMs, skipped } = tried;
  const time = inSeconds(totalMs);
  const advise = (message: string, remedy: string) => warning({ message: `${name}: ${message}`, remedy });
  if (run.ending === "not_started") {
    return advise(
      `cannot be verified here. ${run.output.trim()}`,
      "Install what it lacks, or name another command under checks.",
    );
  }
  if (run.ending !== "exited") {
    return advise(
      `did not finish (${run.ending}, after ${time}).`,
      "Raise timeoutSeconds, or name a quicker command under checks.",
    );
  }
  const remedy = remedyFor(tried, setting);
  const state =
    run.exitCode === 0
      ? `passes in ${time}, but skips ${plural(skipped, "test")}`
      : `cannot be verified here: it fails after ${time}`;
  if (remedy) return advise(`${state} for want of ${needsOf(tried)}.`, remedy);
  if (run.exitCode !== 0) {
    const failedBuild = run.builds?.find(({ exitCode }) => exitCode !== 0);
    if (failedBuild)
      return advise(`${state}, as its build fails.`, `Mend \`${failedBuild.argv.join(" ")}\` in ${failedBuild.cwd}.`);
    const [obstacle] = run.reading.obstacles;
    if (obstacle) return advise(`${state}. ${obstacle.line}`, "Install or provide what that line names.");
    const [first] = failuresOf(run);
    const shown = [first?.name, first?.message].filter(Boolean).join(": ");
    const unseen = run.network?.refused
      ? "It called a loopback port on which nothing listens: start that service, and try again."
      : undefined;
    return advise(
      `fails after ${time}. ${shown}`,
      unseen ?? "If it fails outside the sandbox too, mend it. Until then only new failures count.",
    );
  }
  const { waitSeconds } = settings.hook;
  const late =
    totalMs > waitSeconds * 1000 ? ` The hook waits ${waitSeconds} s, and tells of a later break afterwards.` : "";
  return ok(`${name}: can be verified here, and passes in ${time}.${late}`);
}

/** Runs each of the project's checks as the hook would, one at a time so that the times mean something. */
export async function checkRuns(repository: Repository | undefined, settings: Settings): Promise<StatusLine[]> {
  if (!repository) return [warning({ message: "No check was run.", remedy: "Run cx inside a git repository." })];
  const choice = await sandboxFor(settings, { chosenBy: "hook", repository });
  if (!choice.available) return [warning(withoutSandbox(choice))];
  const { sandbox } = choice;
  const snapshot = await takeSnapshot(repository);
  const options = {
    installed: installedIn(repository.root),
    configured: settings.checks,
    dropped: settings.droppedChecks,
  };
  const { checks } = await findProjectChecks(await openProject(snapshot), options);
  if (checks.length === 0)
    return [warning({ message: "No check was found to run.", remedy: "Name one under checks." })];

  const lines: StatusLine[] = [];
  for (const { name, check, prepared } of checks) {
    showStatus(`Running ${name}`);
    let tried = await tryCheck(check, settings, { snapshot, sandbox });
    if (prepared && tried.run.exitCode !== 0) tried = await tryCheck(prepared, settings, { snapshot, sandbox });
    lines.push(describe(name, tried, settings, settingFor(tried, settings, repository.root, sandbox.grants)));
  }
  clearStatus();
  return lines;
}
