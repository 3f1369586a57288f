import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { isOnPath } from "../files.ts";
import { type AgentName, agentNames, type Environment, type Level, type Target } from "../model.ts";
import type { Agent, Site } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

export const agents: Record<AgentName, Agent> = { claude, codex, gemini, copilot, opencode };

/** The name by which users know a target, such as "Claude Code". */
export function titleOf(target: Target): string {
  if (target === "second-seat") return "Second seat";
  return target === "git" ? "Commit gate" : agents[target].title;
}

/** The agents whose program is on PATH or whose settings folder exists. */
export const detectAgents = (env: Environment): AgentName[] =>
  agentNames.filter((name) => isOnPath(name, env) || existsSync(agents[name].home(env)));

export interface Surroundings {
  env: Environment;
  /** Absent outside a repository. */
  repositoryRoot?: string;
  /** What `git rev-parse --git-path hooks` prints at the repository's root. Giving it includes the commit gate. */
  hooksFolder?: string;
}

export function siteOf(agent: Agent, level: Level, { env, repositoryRoot }: Surroundings): Site {
  const home = agent.home(env);
  if (level === "user") return { level, env, home, repositoryRoot, path: join(home, agent.files.user) };
  if (repositoryRoot === undefined) {
    throw new InputError("A project's hooks need a git repository", "Run this inside one, or choose the user level.");
  }
  return { level, env, home, repositoryRoot, path: resolve(repositoryRoot, agent.files.project) };
}

/** Every file that may hold the agent's hook. In a repository at the home folder, the two levels are one file. */
export function sitesOf(agent: Agent, surroundings: Surroundings): Site[] {
  const user = siteOf(agent, "user", surroundings);
  if (surroundings.repositoryRoot === undefined) return [user];
  const project = siteOf(agent, "project", surroundings);
  return project.path === user.path ? [user] : [user, project];
}
