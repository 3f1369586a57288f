import { type AgentName, agentNames } from "@crossexamine/installer";
import { agentNamed } from "@crossexamine/supervisor/events";
import { type Command, InvalidArgumentError } from "commander";
import { jsonOption, repoOption } from "../options.ts";

export interface ChangeOptions {
  agent?: AgentName[];
  project?: boolean;
  git?: boolean;
  yes?: boolean;
  dryRun?: boolean;
  verbose?: boolean;
  json?: boolean;
  repo?: string;
}

function collectAgents(text: string, earlier: AgentName[] = []): AgentName[] {
  const name = agentNames.find((known) => known === agentNamed(text)?.name);
  if (!name) throw new InvalidArgumentError(`Choose from: ${agentNames.join(", ")}.`);
  return [...earlier, name];
}

/** The options that `cx init` and `cx uninstall` share. */
export const withChangeOptions = (command: Command): Command =>
  command
    .option("--agent <name>", `only this agent (repeatable): ${agentNames.join(", ")}`, collectAgents)
    .option("-y, --yes", "do not ask")
    .option("--dry-run", "only show the lines that would change")
    .option("--verbose", "show every changed line")
    .addOption(repoOption())
    .addOption(jsonOption());
