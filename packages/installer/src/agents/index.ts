import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { isOnPath } from "../files.ts";
import { type AgentName, agentNames, type Environment, type Level, type Target } from "../model.ts";
import type { Agent, Site } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { droid } from "./droid.ts";
import { gemini } from "./gemini.ts";
import { goose } from "./goose.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";
import { qwen } from "./qwen.ts";
import { vscode } from "./vscode.ts";

export const agents: Record<AgentName, Agent> = {
  claude,
  codex,
  gemini,
  copilot,
  opencode,
  cursor,
  vscode,
  qwen,
  pi,
  droid,
  goose,
};

/** The name by which users know a target, such as "Claude Code". */
export function titleOf(target: Target): string {
  if (target === "second-seat") return "Second seat";
  return target === "git" ? "Commit gate" : agents[target].title;
}

const isPresent = (agent: Agent, env: Environment) =>
  agent.isPresent?.(env) ?? (isOnPath(agent.name, env) || existsSync(agent.home(env)));

/** The agents whose program is on PATH or whose settings folder exists. */
export const detectAgents = (env: Environment): AgentName[] =>
  agentNames.filter((name) => isPresent(agents[name], env));

export interface Surroundings {
  env: Environment;
  /** Absent outside a repository. */
  repositoryRoot?: string;
  /** What `git rev-parse --git-path hooks` prints at the repository's root. Giving it includes the commit gate. */
  hooksFolder?: string;
}

function usualSite(agent: Agent, level: Level, { env, repositoryRoot }: Surroundings): Site {
  const home = agent.home(env);
  if (level === "user") return { level, env, home, repositoryRoot, path: join(home, agent.files.user) };
  if (repositoryRoot === undefined) {
    throw new InputError("A project's hooks need a git repository", "Run this inside one, or choose the user level.");
  }
  return { level, env, home, repositoryRoot, path: resolve(repositoryRoot, agent.files.project) };
}

const overridingSites = ({ overridingFiles = [] }: Agent, usual: Site): Site[] =>
  overridingFiles.map((name) => ({ ...usual, path: join(dirname(usual.path), name) }));

/** The file that gets the hook. */
export function siteOf(agent: Agent, level: Level, surroundings: Surroundings): Site {
  const usual = usualSite(agent, level, surroundings);
  return overridingSites(agent, usual).find(({ path }) => existsSync(path)) ?? usual;
}

/** Every file that may hold the agent's hook. In a repository at the home folder, the two levels are one file. */
export function sitesOf(agent: Agent, surroundings: Surroundings, only?: Level): Site[] {
  const possible: Level[] = surroundings.repositoryRoot === undefined ? ["user"] : ["user", "project"];
  return (only ? [only] : possible)
    .map((level) => usualSite(agent, level, surroundings))
    .filter(({ path }, index, all) => all.findIndex((each) => each.path === path) === index)
    .flatMap((usual) => [usual, ...overridingSites(agent, usual)]);
}
