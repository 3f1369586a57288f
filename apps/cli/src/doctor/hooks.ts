import { existsSync } from "node:fs";
import { findHooksFolder, type InstallStatus, inspectInstall, type Launcher } from "@crossexamine/installer";
import type { Advice } from "../install/advice.ts";
import { currentLauncher, fleetingLauncher } from "../install/surroundings.ts";
import type { Place } from "../place.ts";
import { ok, problem, type StatusLine, warning } from "./status.ts";

function findingsFor({ target, title, detected, installations, problems }: InstallStatus): StatusLine[] {
  // A hook that falls back to PATH works, and the user may have chosen not to trust a folder.
  const faults = problems.map((each) =>
    ["untrusted", "fallback", "outdated"].includes(each.code) ? warning(each) : problem(each),
  );
  const titled = (message: string) => (message.startsWith(title) ? message : `${title}: ${message}`);
  if (faults.length > 0) return faults.map((fault) => ({ ...fault, message: titled(fault.message) }));
  if (installations.length > 0) return installations.map(({ path }) => ok(`${title}: installed in ${path}`));
  if (!detected || target === "git") return [];
  return [warning({ message: `${title}: the hook is not installed.`, remedy: `Run \`cx init --agent ${target}\`.` })];
}

/** An upgrade under another Node or in another place leaves the hook with the old copy. */
function otherCopy({ script }: Launcher): Advice[] {
  if (script === currentLauncher().script) return [];
  const remedy = "To have it run this one, run `cx init` again, with --git for the commit gate.";
  return [{ message: `The hook runs another copy of cx: ${script}.`, remedy }];
}

export async function checkHooks(place: Place): Promise<StatusLine[]> {
  const hooksFolder = await findHooksFolder(place);
  const statuses = inspectInstall({ env: process.env, repositoryRoot: place.repository?.root, hooksFolder });
  const launchers = statuses
    .flatMap(({ installations }) => installations.flatMap(({ launcher }) => launcher ?? []))
    .filter(({ script }) => existsSync(script));
  const distinct = [...new Map(launchers.map((launcher) => [launcher.script, launcher])).values()];
  const advice = [...distinct.flatMap(fleetingLauncher), ...distinct.flatMap(otherCopy)];
  const findings = [...statuses.flatMap(findingsFor), ...advice.map(warning)];
  if (findings.length > 0) return findings;
  const remedy = "Name one with `cx init --agent NAME`, or add the commit gate with `cx init --git`.";
  return [warning({ message: "No coding agent was found, and no hook is installed.", remedy })];
}
