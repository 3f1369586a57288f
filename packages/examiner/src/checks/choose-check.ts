import { dirname, join, relative } from "node:path";
import type { CheckKind, CommandCheck } from "@crossexamine/core";
import { discoverCheck, readSteps, recogniseCheck, type Step } from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";
import type { CheckRun } from "../record/check-runs.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { type NamedCommand, usesTool } from "./named-command.ts";
import type { ClaimScope } from "./scope.ts";

export interface ChosenCheck {
  check: CommandCheck;
  /** It may run more than the claim speaks of, or something else, so its failure refutes nothing. */
  broader: boolean;
}

export interface CheckQuestion {
  kind: CheckKind;
  scope: ClaimScope;
  named: NamedCommand | undefined;
  /** The agent's runs of this kind of check. */
  runs: CheckRun[];
}

/** These belong to the machine or load code of their own, so they are no part of a check. */
const machineVariable =
  /^(PATH|HOME|TMPDIR|LD_\w+|DYLD_\w+|BASH_ENV|ENV|GO(MOD)?CACHE|\w+_CACHE(_DIR|_HOME)?|CARGO_TARGET_DIR)$/;

/** Only a command that is recognised as a check, and stays inside the repository, is ever run again. */
function replayOf(
  step: Step,
  cwd: string | undefined,
  tree: LiveTree,
): Pick<CommandCheck, "argv" | "cwd" | "env"> | undefined {
  const invocation = recogniseCheck(step.argv);
  if (!invocation || invocation.rewrites || !step.literal || cwd === undefined) return undefined;
  const inSnapshot = (word: string) => {
    const path = word.startsWith("/") ? tree.relative(word) : undefined;
    return path === undefined ? word : `./${relative(cwd, path)}`;
  };
  const argv = step.argv.map(inSnapshot);
  const escapes = (word: string) => tree.relative(word.startsWith("/") ? word : join(cwd, word)) === undefined;
  if (argv.some((word) => escapes(word.replace(/^--?[\w-]+=/, "")))) return undefined;
  const variables = Object.entries(step.env).filter(([name]) => !machineVariable.test(name));
  return { argv, cwd, ...(variables.length > 0 && { env: Object.fromEntries(variables) }) };
}

function fromSettings(line: string): Pick<CommandCheck, "argv" | "cwd" | "env"> {
  const [step, ...more] = readSteps(line, ".") ?? [];
  const plain = step?.literal && more.length === 0 && step.argv.join(" ") === line.trim();
  // The user wrote this line for a shell.
  return { argv: plain ? step.argv : ["sh", "-c", line], cwd: "." };
}

/** Where the agent checked, began and edited, most telling first. */
function foldersOfWork({ runs }: CheckQuestion, { turn, actions, tree }: LiveInquiry): string[] {
  const edited = actions.flatMap(({ event, effect }) => (event.type === "edit" ? effect.writes.map(dirname) : []));
  const places = [runs.at(-1)?.step.cwd, turn?.cwd ?? ".", edited.at(-1)];
  return [...new Set(places.flatMap((place) => (place === undefined ? [] : (tree.relative(place) ?? []))))];
}

/** The command whose result would settle a claim: the one it names, the settings', the agent's own, or a manifest's. */
export async function chooseCheck(question: CheckQuestion, inquiry: LiveInquiry): Promise<ChosenCheck | undefined> {
  const { kind, scope, named, runs } = question;
  const { tree } = inquiry;
  const folders = foldersOfWork(question, inquiry);
  const chosen = (found: ReturnType<typeof replayOf>, foundIn: CommandCheck["foundIn"], broader = false) =>
    found && { check: { type: "command" as const, kind, ...found, foundIn }, broader };

  const own = runs.findLast((run) => !run.elsewhere && run.invocation.kinds.includes(kind) && scope.coveredBy(run));
  const replay = own && replayOf(own.step, own.step.cwd === undefined ? undefined : tree.relative(own.step.cwd), tree);

  if (named) {
    if (own && replay)
      return chosen(replay, "transcript", named.bare ? !usesTool(own, named) : !scope.contradictedBy(own));
    const cwd = tree.relative(join(named.step.cwd === "." ? (folders[0] ?? ".") : ".", named.step.cwd ?? "/"));
    return chosen(replayOf(named.step, cwd, tree), "claim", named.bare);
  }

  const aboutSubset = own !== undefined && own.invocation.subset.length > 0;
  if (aboutSubset && replay) return chosen(replay, "transcript");
  if (scope.separate) return chosen(replay, "transcript");
  const configured = tree.checks[kind];
  const broader = aboutSubset && scope.breadth === "unstated";
  if (configured) return chosen(fromSettings(configured), "settings", broader);
  if (replay) return chosen(replay, "transcript");
  for (const folder of folders) {
    const check = await discoverCheck(kind, await tree.files(), folder);
    if (check) return { check, broader };
  }
  return undefined;
}
