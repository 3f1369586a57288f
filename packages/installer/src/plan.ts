import { dirname, join, resolve } from "node:path";
import type { Agent, Site } from "./agents/agent.ts";
import { agents, type Surroundings, siteOf, sitesOf } from "./agents/index.ts";
import { collect, refuseEscape, type Step } from "./collect.ts";
import { hookCommands } from "./command.ts";
import { isOnPath, readText } from "./files.ts";
import { addGate, removeGate } from "./git/gate.ts";
import { locateGate } from "./git/location.ts";
import { type InstallRecord, readRecord, recordPathOf } from "./install-record.ts";
import {
  type AgentName,
  agentNames,
  type FileChange,
  type Launch,
  type Launcher,
  type Level,
  type Plan,
  type Target,
} from "./model.ts";

export interface InstallRequest extends Surroundings {
  agents: readonly AgentName[];
  level: Level;
  launcher: Launcher;
}

export interface UninstallRequest extends Surroundings {
  /** Default: all. */
  agents?: readonly AgentName[];
  /** Default: both. */
  level?: Level;
}

function sharedFileNote({ env }: Surroundings): string {
  const advice = isOnPath("cx", env) ? "it does nothing for those without it" : "it does nothing until `cx` is there";
  return `This file can be committed, so it runs \`cx\` from PATH; ${advice}.`;
}

const launchOf = (target: Target, { launcher, env }: InstallRequest): Launch => ({
  ...launcher,
  told: join(dirname(recordPathOf(env)), `${target}-cannot-start`),
});

function addHook(agent: Agent, site: Site, request: InstallRequest): FileChange {
  const { path, level } = site;
  const shared = level === "project";
  if (shared) refuseEscape(path, request.repositoryRoot);
  agent.refuseHarm?.(site);
  const before = readText(path);
  const caller = agent.callsAs ?? agent.name;
  const added = agent.format.add(path, before, hookCommands(caller, shared ? undefined : launchOf(caller, request)));
  const notes = [...agent.notes(level), ...(shared ? [sharedFileNote(request)] : [])];
  return { target: agent.name, path, before, ...added, notes };
}

function addCommitGate(hooksFolder: string, request: InstallRequest): FileChange {
  const location = locateGate(hooksFolder, request.repositoryRoot);
  if (location.shared && !location.global) refuseEscape(location.path, request.repositoryRoot);
  const change = addGate(location, launchOf("git", request));
  return location.shared ? { ...change, notes: [...change.notes, sharedFileNote(request)] } : change;
}

/** Reads files and writes none. */
export function planInstall(given: InstallRequest): Plan {
  const request = {
    ...given,
    launcher: { node: resolve(given.launcher.node), script: resolve(given.launcher.script) },
  };
  const steps = [...new Set(request.agents)].map((target): Step => {
    const site = siteOf(agents[target], request.level, request);
    return { target, plan: () => addHook(agents[target], site, request) };
  });
  const { hooksFolder } = request;
  if (hooksFolder !== undefined) steps.push({ target: "git", plan: () => addCommitGate(hooksFolder, request) });
  return collect("install", steps, recordPathOf(request.env));
}

function removeHook(agent: Agent, { path }: Site, record: InstallRecord): FileChange {
  const before = readText(path);
  // A broken file that never held the hook is no concern of ours.
  const mayHoldHook = before?.includes("crossexamine");
  const after = before && mayHoldHook ? agent.format.remove(path, before, record.hollows[path] ?? {}) : before;
  const sharing = Object.values(agents).filter((each) => each !== agent && each.format === agent.format);
  const notes = sharing.map(({ title }) => `${title} reads this file too.`);
  return { target: agent.name, path, before, after, notes };
}

/** Reads files and writes none. */
export function planUninstall(request: UninstallRequest): Plan {
  const recordPath = recordPathOf(request.env);
  const record = readRecord(recordPath);
  const { level, hooksFolder, repositoryRoot } = request;
  const steps = [...new Set(request.agents ?? agentNames)].flatMap((target) => {
    const agent = agents[target];
    return sitesOf(agent, request, level).map(
      (site): Step => ({ target, plan: () => removeHook(agent, site, record) }),
    );
  });
  if (hooksFolder !== undefined) {
    steps.push({ target: "git", plan: () => removeGate(locateGate(hooksFolder, repositoryRoot)) });
  }
  return { ...collect("uninstall", steps, recordPath), unchanged: [] };
}
