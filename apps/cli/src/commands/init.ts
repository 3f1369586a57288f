import { InputError } from "@crossexamine/core";
import {
  type AgentName,
  agentNames,
  detectAgents,
  findHooksFolder,
  type InstallRequest,
  type Plan,
  planInstall,
  planSecondSeat,
  planSkillInstall,
} from "@crossexamine/installer";
import { userSettingsPath } from "@crossexamine/settings";
import type { Command } from "commander";
import { secondSeats } from "../doctor/second-seat.ts";
import type { StatusLine } from "../doctor/status.ts";
import { examples } from "../help.ts";
import { carryOut, type InstallResult, titlesIn, together } from "../install/carry-out.ts";
import { type ChangeOptions, withChangeOptions } from "../install/options.ts";
import { readSettingsOnDisk } from "../install/settings.ts";
import { currentLauncher, fleetingLauncher } from "../install/surroundings.ts";
import { obstacles, readiness, renderWarnings } from "../install/warnings.ts";
import { printJson, printLines } from "../io/print.ts";
import { findPlace, requireRepository } from "../place.ts";

type InitOptions = ChangeOptions & { skill?: boolean; secondSeat?: boolean };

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

function summaryOf(outcome: InstallResult): string {
  if (!outcome.applied || outcome.files.length === 0) return "Nothing was changed.";
  if (outcome.files.every(({ action }) => action === "keep")) return "Already installed. Nothing was changed.";
  return `Installed: ${titlesIn(outcome)}. \`cx doctor\` checks it, and \`cx uninstall\` undoes it.`;
}

const switchSecondSeat = (on: boolean) => planSecondSeat({ env: process.env, path: userSettingsPath(process.env), on });

async function turnOffSecondSeat(options: InitOptions): Promise<void> {
  const plan = switchSecondSeat(false);
  const outcome = await carryOut({ ...plan, unchanged: [] }, options);
  if (options.json) return printJson(outcome);
  const isOff = outcome.failures.length === 0 && (outcome.applied || plan.changes.length === 0);
  printLines([isOff ? "The second seat is off." : "Nothing was changed."]);
}

/** The setting outlives `cx uninstall`, so every install says where turns will go. */
function seatsInUse(agents: readonly AgentName[]): StatusLine[] {
  try {
    const settings = readSettingsOnDisk(undefined);
    return settings.secondSeat.mode === "off" ? [] : secondSeats(settings, agents);
  } catch (error) {
    // Faulty settings are reported with the other warnings, so nothing is said here.
    if (error instanceof InputError) return [];
    throw error;
  }
}

async function init(options: InitOptions): Promise<void> {
  if (options.secondSeat === false) return turnOffSecondSeat(options);
  const place = await findPlace(options.repo);
  const repository = options.project || options.git ? requireRepository(place) : place.repository;
  const hooksFolder = options.git ? await findHooksFolder(place) : undefined;
  const surroundings = { env: process.env, repositoryRoot: repository?.root, hooksFolder };
  const launcher = currentLauncher();
  const level = options.project ? "project" : "user";

  const request: InstallRequest = { ...surroundings, agents: chooseAgents(options), level, launcher };
  const extras = [
    ...(options.skill ? [planSkill(request)] : []),
    ...(options.secondSeat ? [switchSecondSeat(true)] : []),
  ];
  const outcome = await carryOut(extras.reduce(together, planInstall(request)), options);
  const secondSeat = seatsInUse(request.agents);
  const { sandbox, warnings: unready } = await readiness(repository);
  const warnings = [...obstacles(outcome, surroundings), ...unready, ...fleetingLauncher(launcher)];
  if (options.json) return printJson({ ...outcome, sandbox, warnings, ...(secondSeat.length > 0 && { secondSeat }) });
  printLines([
    summaryOf(outcome),
    ...(request.agents.length === 0 ? ["The agents' settings were left alone. `cx init` adds the hook to them."] : []),
    ...(sandbox ? [`Sandbox for checks: ${sandbox}.`] : []),
    ...(sandbox && repository
      ? ["To see which of this project's checks can be verified there, run `cx doctor --run`."]
      : []),
    ...secondSeat.map(({ message, remedy }) => ["Second seat:", message, remedy].filter(Boolean).join(" ")),
    ...renderWarnings(warnings),
  ]);
}

export function addInit(program: Command): void {
  const command = program
    .command("init")
    .description("install the hook in the coding agents on this machine")
    .option("--project", "write the repository's agent settings instead of your own")
    .option("--git", "install the commit gate; agents too only with --agent, --project or --skill")
    .option("--skill", "also give Claude Code and Codex a skill that calls cx ask")
    .option(
      "--second-seat",
      "let another vendor's model suggest checks after each turn; spends quota and sends it code",
    )
    .option("--no-second-seat", "only turn that off again");
  withChangeOptions(command)
    .addHelpText("after", examples("cx init", "cx init --agent claude --dry-run", "cx init --project --git"))
    .action(init);
}
