import { dirname } from "node:path";
import type { CheckKind, CommandCheck } from "@crossexamine/core";
import { discoverChecks, ecosystemOf, readSteps, widened, withoutLauncher } from "@crossexamine/ecosystems";
import { callsOf, inFull, reachesKnownCheck } from "@crossexamine/ecosystems/coverage";
import { neverGotGoing } from "@crossexamine/verifier/internal";
import type { LiveInquiry } from "../inquiry.ts";
import { filesEdited } from "../record/actions.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { type NamedCommand, usesTool } from "./named-command.ts";
import type { CheckQuestion } from "./question.ts";
import { type Command, replayOf } from "./replay.ts";

export interface LanguageCheck {
  check: CommandCheck;
  /** The agent edited code of its language. */
  isEdited: boolean;
}

export interface ChosenCheck {
  check: CommandCheck;
  /** It may run more than the claim speaks of, or something else, so its failure refutes nothing. */
  broader: boolean;
  /** The checks of the other languages in its folder, which the claim speaks of too. */
  others?: LanguageCheck[];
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

/** One check for each language of the first folder that has any. Those of the edited languages come first. */
async function fromManifests(
  kind: CheckKind,
  folders: string[],
  { tree, actions }: LiveInquiry,
): Promise<LanguageCheck[]> {
  const edited = new Set(filesEdited(actions).map(ecosystemOf));
  for (const folder of folders) {
    const found = await discoverChecks(kind, await tree.files(), folder);
    const checks = found.map(({ check, language }) => ({ check, isEdited: edited.has(language) }));
    if (checks.length > 0) return checks.toSorted((a, b) => Number(b.isEdited) - Number(a.isEdited));
  }
  return [];
}

/** "mypy is clean" leaves the arguments to the project, and without them a tool may check nothing. */
async function callsOnlyTool(check: CommandCheck, { call }: NamedCommand, tree: LiveTree): Promise<boolean> {
  const calls = await callsOf(check, await tree.files());
  return calls.every(({ argv }) => call.every((word, index) => withoutLauncher(argv)[index] === word));
}

/** The agent's own runner on everything, for a project whose own task leads to no runner that we know. */
function widenedRun({ kind, runs }: CheckQuestion, tree: LiveTree): Command | undefined {
  const run = runs.findLast((each) => !each.elsewhere && each.invocation.kinds.includes(kind));
  const argv = run && widened(run.step.argv);
  return argv && replayOf({ ...run.step, argv }, run.step.cwd, tree);
}

/** It would end the same way in a sandbox. */
const stoppedForNetwork = ({ reading }: RecordedRun) =>
  neverGotGoing(reading) && reading.obstacles.some(({ kind }) => kind === "network");

async function findCheck(question: CheckQuestion, inquiry: LiveInquiry): Promise<ChosenCheck | undefined> {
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
  for (const { check: usual } of named?.bare ? await fromManifests(kind, folders, inquiry) : []) {
    if (named && (await callsOnlyTool(usual, named, tree))) return { check: usual, broader: false };
  }
  if (named)
    return chosen(replayOf({ ...named.step, argv: named.call }, folderOf(named, folders), tree), "claim", named.bare);

  const aboutSubset = own !== undefined && own.invocation.subset.length > 0;
  if ((aboutSubset && replay) || scope.separate) return chosen(replay, "transcript");
  const configured = tree.checks[kind];
  const broader = aboutSubset && scope.breadth === "unstated";
  if (configured) return chosen(fromSettings(configured), "settings", broader);
  if (replay && !stoppedForNetwork(own)) return chosen(replay, "transcript");
  const [first, ...others] = await fromManifests(kind, folders, inquiry);
  const check = first?.check;
  const isKnown = check && (await reachesKnownCheck(check, kind, await tree.files()));
  const whole = isKnown || replay ? undefined : widenedRun(question, tree);
  if (whole) return chosen(whole, "transcript");
  return check ? { check, broader, others } : chosen(replay, "transcript");
}

/** The command whose result would settle a claim: the one it names, the settings', the agent's own, or a manifest's. */
export async function chooseCheck(question: CheckQuestion, inquiry: LiveInquiry): Promise<ChosenCheck | undefined> {
  const chosen = await findCheck(question, inquiry);
  if (!chosen) return undefined;
  const { tree } = inquiry;
  const { installedIn, withInstalledTools } = await import("@crossexamine/ecosystems/checks");
  const check = await inFull(chosen.check, await tree.files());
  return { ...chosen, check: await withInstalledTools(check, await tree.files(), installedIn(tree.repository.root)) };
}
