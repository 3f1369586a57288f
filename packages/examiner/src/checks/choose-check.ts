import { dirname } from "node:path";
import type { CheckKind, CommandCheck } from "@crossexamine/core";
import { discoverCheck, readSteps, withoutLauncher } from "@crossexamine/ecosystems";
import { neverGotGoing } from "@crossexamine/verifier/internal";
import type { LiveInquiry } from "../inquiry.ts";
import { filesEdited } from "../record/actions.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { type NamedCommand, usesTool } from "./named-command.ts";
import type { CheckQuestion } from "./question.ts";
import { type Command, replayOf } from "./replay.ts";

export interface ChosenCheck {
  check: CommandCheck;
  /** It may run more than the claim speaks of, or something else, so its failure refutes nothing. */
  broader: boolean;
}

function fromSettings(line: string): Command {
  const [step, ...more] = readSteps(line, ".") ?? [];
  const plain = step?.literal && more.length === 0 && step.argv.join(" ") === line.trim();
  // The user wrote this line for a shell.
  return { argv: plain ? step.argv : ["sh", "-c", line], cwd: "." };
}

/** Where the agent checked, began and edited, most telling first. */
function foldersOfWork({ runs }: CheckQuestion, { turn, actions, tree }: LiveInquiry): string[] {
  const places = [runs.at(-1)?.step.cwd, turn?.cwd ?? ".", filesEdited(actions).map(dirname).at(-1)];
  return [...new Set(places.flatMap((place) => (place === undefined ? [] : (tree.relative(place) ?? []))))];
}

/** A claim's own `cd` starts from the root. Without one, its command runs where the agent worked. */
function folderOf({ step: { cwd } }: NamedCommand, [workFolder = "."]: string[]): string | undefined {
  return cwd === "." ? workFolder : cwd;
}

async function fromManifests(kind: CheckKind, folders: string[], tree: LiveTree): Promise<CommandCheck | undefined> {
  for (const folder of folders) {
    const check = await discoverCheck(kind, await tree.files(), folder);
    if (check) return check;
  }
  return undefined;
}

/** "mypy is clean" leaves the arguments to the project, and without them a tool may check nothing. */
const callsTool = ({ argv }: CommandCheck, { step }: NamedCommand) =>
  step.argv.every((word, index) => withoutLauncher(argv)[index] === word);

/** It would end the same way in a sandbox. */
const stoppedForNetwork = ({ reading }: RecordedRun) =>
  neverGotGoing(reading) && reading.obstacles.some(({ kind }) => kind === "network");

/** The command whose result would settle a claim: the one it names, the settings', the agent's own, or a manifest's. */
export async function chooseCheck(question: CheckQuestion, inquiry: LiveInquiry): Promise<ChosenCheck | undefined> {
  const { kind, scope, named, runs } = question;
  const { tree } = inquiry;
  const folders = foldersOfWork(question, inquiry);
  const chosen = (command: Command | undefined, foundIn: CommandCheck["foundIn"], broader = false) =>
    command && { check: { type: "command" as const, kind, ...command, foundIn }, broader };

  const own = runs.findLast((run) => !run.elsewhere && run.invocation.kinds.includes(kind) && scope.coveredBy(run));
  const replay = own && replayOf(own.step, own.step.cwd, tree);

  if (named && own && replay) {
    const isThatCommand = named.bare ? usesTool(own, named) : scope.contradictedBy(own);
    return chosen(replay, "transcript", !isThatCommand);
  }
  const usual = named?.bare ? await fromManifests(kind, folders, tree) : undefined;
  if (named && usual && callsTool(usual, named)) return { check: usual, broader: false };
  if (named) return chosen(replayOf(named.step, folderOf(named, folders), tree), "claim", named.bare);

  const aboutSubset = own !== undefined && own.invocation.subset.length > 0;
  if ((aboutSubset && replay) || scope.separate) return chosen(replay, "transcript");
  const configured = tree.checks[kind];
  const broader = aboutSubset && scope.breadth === "unstated";
  if (configured) return chosen(fromSettings(configured), "settings", broader);
  if (replay && !stoppedForNetwork(own)) return chosen(replay, "transcript");
  const check = await fromManifests(kind, folders, tree);
  return check ? { check, broader } : chosen(replay, "transcript");
}
