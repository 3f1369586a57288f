import { type InstallStatus, inspectInstall } from "@crossexamine/installer";
import { findHooksFolder, fleetingLauncher } from "../install/surroundings.ts";
import type { Place } from "../place.ts";
import { ok, problem, type StatusLine, warning } from "./status.ts";

function findingsFor({ target, title, detected, installations, problems }: InstallStatus): StatusLine[] {
  // A folder that the agent does not trust is no fault, since the user may have chosen that.
  const faults = problems.map((each) => (each.code === "untrusted" ? warning(each) : problem(each)));
  const titled = (message: string) => (message.startsWith(title) ? message : `${title}: ${message}`);
  if (faults.length > 0) return faults.map((fault) => ({ ...fault, message: titled(fault.message) }));
  if (installations.length > 0) return installations.map(({ path }) => ok(`${title}: installed in ${path}`));
  if (!detected || target === "git") return [];
  return [warning({ message: `${title}: not installed.`, remedy: `Run \`cx init --agent ${target}\`.` })];
}

export async function checkHooks(place: Place): Promise<StatusLine[]> {
  const hooksFolder = await findHooksFolder(place);
  const statuses = inspectInstall({ env: process.env, repositoryRoot: place.repository?.root, hooksFolder });
  const launchers = statuses
    .filter(({ problems }) => problems.every(({ code }) => code !== "stale"))
    .flatMap(({ installations }) => installations.flatMap(({ launcher }) => launcher ?? []));
  const distinct = new Map(launchers.map((launcher) => [launcher.script, launcher]));
  const findings = [...statuses.flatMap(findingsFor), ...[...distinct.values()].flatMap(fleetingLauncher).map(warning)];
  if (findings.length > 0) return findings;
  const remedy = "Name one with `cx init --agent NAME`, or add the commit gate with `cx init --git`.";
  return [warning({ message: "No coding agent was found, and no hook is installed.", remedy })];
}
