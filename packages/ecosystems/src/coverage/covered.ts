import { join } from "node:path";
import type { CheckKind } from "@crossexamine/core";
import { derived } from "../catalogue.ts";
import { programWords, recogniseCheck, toolCall } from "../commands/recognise.ts";
import { isRepeatable } from "../commands/repeatable.ts";
import type { Gap, PlacedCommand, ProgramCall } from "../contract/coverage.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { realPathOf, textOf } from "../host/disk.ts";
import { readOutput } from "../output/read-output.ts";
import { callsOf } from "./calls.ts";

/** A command that succeeded as a check of some kind, and what it printed. */
export type GreenRun = PlacedCommand & { kind: CheckKind; output: string };

const parts = derived((all) => Promise.all(all.flatMap(({ coverage }) => coverage?.() ?? [])));

const isToolFor = (kind: CheckKind) => (call: ProgramCall) =>
  toolCall(call.words) !== undefined && (recogniseCheck(call.argv)?.kinds.includes(kind) ?? false);

/** A task that runs its tool only under a condition, and shows no sign of having run it. */
function skippedItself({ kind, output }: GreenRun, calls: ProgramCall[]): Gap[] {
  const tools = calls.filter(isToolFor(kind));
  const hasRun = readOutput(output).summaries.some((summary) => summary.kind === kind);
  if (hasRun || !tools.every(({ isOptional }) => isOptional)) return [];
  return tools
    .filter(({ argv, env }) => isRepeatable(argv, env) && !argv.some((word) => word.includes("$")))
    .map(({ argv, cwd, words }) => ({
      why: `The task can succeed without running ${words[0]}.`,
      instead: { argv, cwd },
      isTotal: true,
    }));
}

/** What a successful command has left unchecked of the `changed` paths, each with the command that would check it. */
export async function gapsOf(run: GreenRun, project: ProjectFiles, changed: readonly string[]): Promise<Gap[]> {
  const calls = await callsOf(run, project);
  const gaps = skippedItself(run, calls);
  const tools = calls.filter((call) => isToolFor(run.kind)(call) && recogniseCheck(call.argv)?.subset.length === 0);
  for (const coverage of await parts()) {
    for (const call of tools) gaps.push(...((await coverage.gapsIn?.(call, project, changed)) ?? []));
  }
  // A script may go on to that folder by itself, and then only its last call's gaps are open.
  const isVisited = ({ instead }: Gap) => tools.length > 1 && calls.some(({ cwd }) => cwd === instead.cwd);
  const open = gaps.filter((gap) => !isVisited(gap) || (gap.isTotal && tools.every(({ isOptional }) => isOptional)));
  return [...new Map(open.map((gap) => [JSON.stringify(gap.instead), gap])).values()];
}

/** Whether a command ends with its only run of this kind of check, so that the end of its output speaks for all of it. */
export async function isOneRun(command: PlacedCommand, kind: CheckKind, project: ProjectFiles): Promise<boolean> {
  const calls = await callsOf(command, project);
  const runs = calls.filter(({ argv }) => recogniseCheck(argv)?.kinds.includes(kind));
  return runs.length === 1 && runs[0] === calls.at(-1) && runs.every(isToolFor(kind));
}

/** Whether a command can succeed although one of its checks of this kind has failed. */
export const mayIgnoreFailure = async (command: PlacedCommand, kind: CheckKind, project: ProjectFiles) =>
  (await callsOf(command, project)).some((call) => call.isOptional && isToolFor(kind)(call));

/** Whether a command leads to any known check of this kind, and not only to programs of the project's own. */
export const reachesKnownCheck = async (command: PlacedCommand, kind: CheckKind, project: ProjectFiles) =>
  (await callsOf(command, project)).some(({ argv }) => recogniseCheck(argv)?.kinds.includes(kind));

/** The command, in a form that does not rely on an earlier build or installation. */
export async function inFull<Command extends PlacedCommand>(command: Command, project: ProjectFiles): Promise<Command> {
  const call = { ...command, words: programWords(command.argv), isOptional: false };
  for (const coverage of await parts()) {
    const argv = await coverage.inFull?.(call, project);
    if (argv) return { ...command, argv };
  }
  return command;
}

/** If a run may have replayed a result that the changes should have voided: the variables that forbid a replay. */
export async function againstReplay(run: GreenRun, project: ProjectFiles, changed: readonly string[]) {
  const calls = await callsOf(run, project);
  for (const coverage of await parts()) {
    for (const call of calls) {
      if (await coverage.mayReplay?.(call, run.output, project, changed)) return coverage.withoutCache ?? {};
    }
  }
  return undefined;
}

/** An installed copy of one of the `changed` files that differs from the file itself. */
export async function outdatedCopy(root: string, project: ProjectFiles, changed: readonly string[]) {
  for (const coverage of await parts()) {
    for (const path of changed) {
      const copies = (await coverage.installedCopies?.(path, root, project)) ?? [];
      const outdated = copies.find((copy) => realPathOf(copy) && textOf(copy) !== textOf(join(root, path)));
      if (outdated) return outdated;
    }
  }
  return undefined;
}
