import { InputError } from "@crossexamine/core";
import {
  type AgentName,
  agentNames,
  detectAgents,
  type InstallRequest,
  type Plan,
  planInstall,
  planSkillInstall,
} from "@crossexamine/installer";
import type { Command } from "commander";
import { carryOut, type Outcome, titlesIn, together } from "../install/carry-out.ts";
import { type ChangeOptions, withChangeOptions } from "../install/options.ts";
import { currentLauncher, findHooksFolder, fleetingLauncher } from "../install/surroundings.ts";
import { obstacles, readiness, renderWarnings } from "../install/warnings.ts";
import { printJson, printLines } from "../io/print.ts";
import { findPlace, requireRepository } from "../place.ts";

type InitOptions = ChangeOptions & { skill?: boolean };

function chooseAgents({ agent, git, project, skill }: InitOptions): AgentName[] {
  if (agent) return agent;
  if (git && !project && !skill) return [];
  const detected = detectAgents(process.env);
  if (detected.length > 0 || git) return detected;
  const remedy = `Name one with --agent (${agentNames.join(", ")}), or add the commit gate with --git.`;
  throw new InputError("No coding agent was found on PATH or in your home folder", remedy);
}

function planSkill(request: InstallRequest): Plan {
  const plan = planSkillInstall(request);
  if (plan.changes.length + plan.unchanged.length + plan.failures.length > 0) return plan;
  throw new InputError("The skill is for Claude Code and Codex", "Name one of them with --agent.");
}

function summaryOf(outcome: Outcome): string {
  if (!outcome.applied || outcome.files.length === 0) return "Nothing was changed.";
  if (outcome.files.every(({ action }) => action === "keep")) return "Already installed. Nothing was changed.";
  return `Installed: ${titlesIn(outcome)}. \`cx doctor\` checks it, and \`cx uninstall\` undoes it.`;
}

async function init(options: InitOptions): Promise<void> {
  const place = await findPlace(options.repo);
  const repository = options.project || options.git ? requireRepository(place) : place.repository;
  const hooksFolder = options.git ? await findHooksFolder(place) : undefined;
  const surroundings = { env: process.env, repositoryRoot: repository?.root, hooksFolder };
  const launcher = currentLauncher();
  const level = options.project ? "project" : "user";

  const request: InstallRequest = { ...surroundings, agents: chooseAgents(options), level, launcher };
  const hooks = planInstall(request);
  const outcome = await carryOut(options.skill ? together(hooks, planSkill(request)) : hooks, options);
  const { sandbox, warnings: unready } = await readiness(repository);
  const warnings = [...obstacles(outcome, surroundings), ...unready, ...fleetingLauncher(launcher)];
  if (options.json) return printJson({ ...outcome, sandbox, warnings });
  printLines([
    summaryOf(outcome),
    ...(sandbox ? [`Sandbox for checks: ${sandbox}.`] : []),
    ...renderWarnings(warnings),
  ]);
}

export function addInit(program: Command): void {
  const command = program
    .command("init")
    .description("install the hook in the coding agents on this machine")
    .option("--project", "write the repository's agent settings instead of your own")
    .option("--git", "install the commit gate; agents too only with --agent, --project or --skill")
    .option("--skill", "also give Claude Code and Codex a skill that calls cx ask");
  withChangeOptions(command).action(init);
}
