import {
  inspectInstall,
  type Level,
  planSkillUninstall,
  planUninstall,
  type Surroundings,
} from "@crossexamine/installer";
import { stopBackgroundWork } from "@crossexamine/supervisor";
import { type Command, Option } from "commander";
import { examples } from "../help.ts";
import { carryOut, type InstallResult, titlesIn, together } from "../install/carry-out.ts";
import { type ChangeOptions, withChangeOptions } from "../install/options.ts";
import { findGateFolders } from "../install/surroundings.ts";
import { printJson, printLines } from "../io/print.ts";
import { findPlace } from "../place.ts";

type UninstallOptions = ChangeOptions & { user?: boolean };

function levelOf({ project, user }: UninstallOptions): Level | undefined {
  if (project) return "project";
  return user ? "user" : undefined;
}

function summaryOf(outcome: InstallResult): string {
  if (outcome.files.length === 0 && outcome.failures.length === 0) return "Nothing to remove.";
  if (!outcome.applied || outcome.files.length === 0) return "Nothing was changed.";
  return `Removed: ${titlesIn(outcome)}. The ledger and your Crossexamine settings are kept.`;
}

const anyAgentHasHook = (surroundings: Surroundings) =>
  inspectInstall(surroundings).some(({ installations }) => installations.length > 0);

async function uninstall(options: UninstallOptions): Promise<void> {
  const place = await findPlace(options.repo);
  const level = levelOf(options);
  const namesAgents = options.agent !== undefined || level !== undefined;
  const surroundings = { env: process.env, repositoryRoot: place.repository?.root };
  const request = { ...surroundings, level, agents: options.git && !namesAgents ? [] : options.agent };
  const gateFolders = options.git || !namesAgents ? await findGateFolders(place) : [];
  const gates = gateFolders.map((hooksFolder) => planUninstall({ ...surroundings, agents: [], hooksFolder }));
  const plan = [planUninstall(request), planSkillUninstall(request), ...gates].reduce(together);
  const outcome = await carryOut(plan, options);
  if (outcome.applied && !anyAgentHasHook(surroundings)) stopBackgroundWork();
  if (options.json) printJson(outcome);
  else printLines([summaryOf(outcome)]);
}

export function addUninstall(program: Command): void {
  const command = program
    .command("uninstall")
    .description("undo cx init, for you and for this repository")
    .option("--project", "only the repository's agent settings")
    .addOption(new Option("--user", "only your own agent settings").conflicts("project"))
    .option("--git", "only the commit gate; agents too with --agent, --project or --user");
  withChangeOptions(command)
    .addHelpText("after", examples("cx uninstall", "cx uninstall --agent codex --dry-run"))
    .action(uninstall);
}
