// Running an agent's command again, on the files as they were before it, shows which of them it writes.
import { stripVTControlCharacters } from "node:util";
import { type CommandCheck, missedNetwork, type RunEvidence } from "@crossexamine/core";
import type { CommandEvent } from "@crossexamine/slicer";
import { runCheck, type Snapshot } from "@crossexamine/verifier";
import type { LiveTree } from "./live-tree.ts";

/** The files that the command wrote. Only a run that went as the agent's did shows that it writes no others. */
export type Reenacted = { written: ReadonlySet<string>; isWhole: boolean } | "stopped";

export const untried: Reenacted = { written: new Set(), isWhole: false };

export interface Stage {
  tree: LiveTree;
  /** The turn's folder. */
  cwd: string | undefined;
  /** The ignored files that the agent wrote. */
  carry: string[];
  signal: AbortSignal | undefined;
}

/** Times and counts differ from run to run, and a transcript may keep the two streams apart. */
const wordsOf = (output: string) => stripVTControlCharacters(output).match(/\p{L}+/gu) ?? [];

/** Whether the run lacked nothing, ended as the agent's did, and said nothing that the agent's did not. */
function isAlike(run: RunEvidence, event: CommandEvent): boolean {
  const { ending, exitCode, reading, output } = run;
  // A copy has none of the history and changes that git would tell the command of.
  const lacked = reading.obstacles.length > 0 || missedNetwork(run) || /\bgit\b/.test(event.command);
  const recorded = new Set(wordsOf(event.output));
  const said = wordsOf(output.replace(/^\[… \d+ characters left out …\]$/gm, ""));
  return ending === "exited" && exitCode === event.exitCode && !lacked && said.every((word) => recorded.has(word));
}

const hasEnded = ({ exitCode, stopped, background }: CommandEvent) => exitCode !== null && !stopped && !background;

/**
 * Only a command of a turn whose start was seen here is run, since it has already run on this machine. It gets a real
 * sandbox, and nothing that the settings grant to checks, so it cannot do a second time what it did outside.
 */
export async function reenact(event: CommandEvent, state: () => Promise<Snapshot>, stage: Stage): Promise<Reenacted> {
  const { tree, carry, signal } = stage;
  const folder = event.cwd ?? stage.cwd;
  const cwd = folder && tree.relative(folder);
  if (!cwd || !tree.hasExactBaseline || !hasEnded(event)) return untried;
  const argv = ["bash", "-c", event.command];
  const check: CommandCheck = { type: "command", kind: "other", argv, cwd, foundIn: "transcript" };
  const choice = tree.declineRun?.(check) ? undefined : await tree.sandbox();
  if (!choice?.available || choice.sandbox.isolation === "copy") return untried;

  const { deadlineMs, occasion, storedOnly } = tree.run;
  const run = await runCheck({
    check,
    role: "control",
    snapshot: await state(),
    sandbox: choice.sandbox,
    useGrants: false,
    recordChanges: true,
    carry,
    deadlineMs,
    occasion,
    storedOnly,
    signal,
  });
  if (run.ending === "cancelled") return "stopped";
  if (!run.changes) return untried;
  return { written: new Set(run.changes.files.map(({ path }) => path)), isWhole: isAlike(run, event) };
}
