import { InputError } from "@crossexamine/core";
import { type AgentName, agentNames, detectAgents, planInstall } from "@crossexamine/installer";
import type { Command } from "commander";
import { sentence } from "../install/advice.ts";
import { carryOut, type Outcome, titlesIn } from "../install/carry-out.ts";
import { type ChangeOptions, withChangeOptions } from "../install/options.ts";
import { currentLauncher, findHooksFolder, fleetingLauncher } from "../install/surroundings.ts";
import { obstacles, readiness } from "../install/warnings.ts";
import { printJson, printLines } from "../io/print.ts";
import { findPlace, requireRepository } from "../place.ts";

function chooseAgents({ agent, git, project }: ChangeOptions): AgentName[] {
  if (agent) return agent;
  if (git && !project) return [];
  const detected = detectAgents(process.env);
  if (detected.length > 0 || git) return detected;
  const remedy = `Name one with --agent (${agentNames.join(", ")}), or add the commit gate with --git.`;
  throw new InputError("No coding agent was found on PATH or in your home folder", remedy);
}

function summaryOf(outcome: Outcome): string {
  if (!outcome.applied || outcome.files.length === 0) return "Nothing was changed.";
  if (outcome.files.every(({ action }) => action === "keep")) return "Already installed. Nothing was changed.";
  return `Installed: ${titlesIn(outcome)}. \`cx doctor\` checks it, and \`cx uninstall\` undoes it.`;
}

async function init(options: ChangeOptions): Promise<void> {
  const place = await findPlace(options.repo);
  const repository = options.project || options.git ? requireRepository(place) : place.repository;
  const hooksFolder = options.git ? await findHooksFolder(place) : undefined;
  const surroundings = { env: process.env, repositoryRoot: repository?.root, hooksFolder };
  const launcher = currentLauncher();
  const level = options.project ? "project" : "user";

  const plan = planInstall({ ...surroundings, agents: chooseAgents(options), level, launcher });
  const outcome = await carryOut(plan, options);
  const { sandbox, warnings: unready } = await readiness(repository);
  const warnings = [...obstacles(outcome, surroundings), ...unready, ...fleetingLauncher(launcher)];
  if (options.json) return printJson({ ...outcome, sandbox, warnings });
  printLines([
    summaryOf(outcome),
    ...(sandbox ? [`Sandbox for checks: ${sandbox}.`] : []),
    ...warnings.flatMap(({ message, remedy }) => ["", `Warning: ${sentence(message)}`, `  ${sentence(remedy)}`]),
  ]);
}

export function addInit(program: Command): void {
  const command = program
    .command("init")
    .description("install the hook in the coding agents on this machine")
    .option("--project", "write the repository's agent settings instead of your own")
    .option("--git", "install the commit gate; agents too only with --agent or --project");
  withChangeOptions(command).action(init);
}
