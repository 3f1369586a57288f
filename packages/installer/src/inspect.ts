import { existsSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import type { Agent, Site } from "./agents/agent.ts";
import { agents, detectAgents, type Surroundings, sitesOf, titleOf } from "./agents/index.ts";
import { findsNodeOnPath, hearsOfEdits, launcherOf } from "./command.ts";
import { isExecutable, isOnPath, readBytes, readText } from "./files.ts";
import { locateGate } from "./git/location.ts";
import { gateIn, gateLauncher } from "./git/script.ts";
import { agentNames, type Environment, type Launcher, type Level, type Problem, type Target } from "./model.ts";

export interface Installation {
  level: Level;
  path: string;
  /** Absent where the hook runs `cx` from PATH. */
  launcher?: Launcher;
}

export interface InstallStatus {
  target: Target;
  /** The name to show. */
  title: string;
  /** Whether the agent seems to be on this machine. */
  detected: boolean;
  /** Empty if the hook is not installed, which is not itself a problem. */
  installations: Installation[];
  problems: Problem[];
}

/** What an entry turns to when its Node or its script is gone. It follows `fallBackToPath`. */
function fallbackOf({ script }: Launcher, entry: string, env: Environment): string | undefined {
  const programs = existsSync(script) && findsNodeOnPath(entry) ? ["node", "cx"] : ["cx"];
  return programs.find((program) => isOnPath(program, env));
}

function launchProblems(
  { path, launcher }: Installation,
  entry: string,
  env: Environment,
  reinstall: string,
): Problem[] {
  if (!launcher) {
    const message = `The hook in ${path} does nothing, because \`cx\` is not on PATH.`;
    return isOnPath("cx", env) ? [] : [{ code: "not_on_path", message, remedy: "Put `cx` on your PATH." }];
  }
  if (isExecutable(launcher.node) && existsSync(launcher.script)) return [];
  const gone = existsSync(launcher.script) ? launcher.node : launcher.script;
  const fallback = fallbackOf(launcher, entry, env);
  const effect = fallback ? `falls back to \`${fallback}\` on PATH` : "does nothing";
  const message = `The hook in ${path} ${effect}, because ${gone} is gone.`;
  return [{ code: fallback ? "fallback" : "stale", message, remedy: reinstall }];
}

/** A file that cannot be read is one more finding, not the end of the inspection. */
function recordingFaults(status: InstallStatus, inspect: () => void): void {
  try {
    inspect();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    status.problems.push({ code: "unreadable", message: error.message, remedy: error.remedy });
  }
}

function inspectSite(agent: Agent, site: Site, status: InstallStatus): void {
  const { path, level, env } = site;
  const text = readText(path) ?? "";
  const commands = agent.format.commands(path, text);
  if (commands[0] === undefined) return;

  const installation = { level, path, launcher: launcherOf(commands[0]) };
  const remedy = `Run \`cx init\` again at the ${level} level.`;
  status.installations.push(installation);
  status.problems.push(...launchProblems(installation, commands[0], env, remedy));
  if (commands.length < 2) {
    status.problems.push({ code: "incomplete", message: `${path} lacks the start or the end of a turn.`, remedy });
  } else if (!hearsOfEdits(text)) {
    const message = `The hook in ${path} does not hear of edits, so checks start only when the agent stops.`;
    status.problems.push({ code: "outdated", message, remedy });
  }
  const isNew = (problem: Problem) => status.problems.every(({ message }) => message !== problem.message);
  status.problems.push(...agent.obstacles(site).filter(isNew));
}

function inspectGate(hooksFolder: string, { env, repositoryRoot }: Surroundings, status: InstallStatus): void {
  const { path, runByHusky, global } = locateGate(hooksFolder, repositoryRoot);
  const gate = gateIn(readBytes(path)?.toString() ?? "");
  if (!gate) return;

  const installation: Installation = { level: global ? "user" : "project", path, launcher: gateLauncher(gate) };
  status.installations.push(installation);
  status.problems.push(...launchProblems(installation, gate, env, "Run `cx init --git` again."));
  if (runByHusky || isExecutable(path)) return;
  const message = `Git skips ${path}, because it is not executable.`;
  status.problems.push({ code: "disabled", message, remedy: "Run `chmod +x` on it." });
}

/** One status for each agent, and with `hooksFolder` a last one for the commit gate. */
export function inspectInstall(surroundings: Surroundings): InstallStatus[] {
  const detected = detectAgents(surroundings.env);
  const statuses = agentNames.map((target) => {
    const agent = agents[target];
    const status = blankStatus(target, detected.includes(target));
    for (const site of sitesOf(agent, surroundings)) recordingFaults(status, () => inspectSite(agent, site, status));
    return status;
  });

  const { hooksFolder } = surroundings;
  if (hooksFolder === undefined) return statuses;
  const gate = blankStatus("git", true);
  recordingFaults(gate, () => inspectGate(hooksFolder, surroundings, gate));
  return [...statuses, gate];
}

function blankStatus(target: Target, detected: boolean): InstallStatus {
  return { target, title: titleOf(target), detected, installations: [], problems: [] };
}
