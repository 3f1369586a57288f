import { applyPlan, type FileChange, type Plan, type Target, titleOf } from "@crossexamine/installer";
import { oneLine } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import picocolors from "picocolors";
import { exitCodes } from "../exit-codes.ts";
import { printLines, usesColor, warn } from "../io/print.ts";
import { type Advice, adviceFrom, sentence } from "./advice.ts";
import { canAsk, confirm } from "./confirm.ts";
import { changedLines, summarised } from "./diff.ts";
import type { ChangeOptions } from "./options.ts";

interface FileReport extends Pick<FileChange, "target" | "path" | "notes"> {
  action: "create" | "change" | "remove" | "keep";
  diff: string[];
}

export interface InstallResult {
  /** False after a dry run, or when the user said no. */
  applied: boolean;
  files: FileReport[];
  /** What was left alone. */
  failures: (Advice & { target: Target })[];
}

function actionOf({ before, after }: FileChange): FileReport["action"] {
  if (before === after) return "keep";
  if (before === undefined) return "create";
  return after === undefined ? "remove" : "change";
}

function describe(change: FileChange): FileReport {
  const { target, path, notes } = change;
  const action = actionOf(change);
  return { target, path, action, diff: changedLines(change), notes: action === "keep" ? [] : notes };
}

function render({ target, path, action, diff, notes }: FileReport, inFull = false): string[] {
  const { bold, green, red, dim } = picocolors.createColors(usesColor());
  const tints: Record<string, typeof dim> = { "+": green, "-": red };
  const heading = `${bold(titleOf(target))}: ${action === "keep" ? "already in" : action} ${oneLine(path, 1000)}`;
  const lines = (inFull ? diff : summarised(diff)).map((line) => (tints[line.charAt(0)] ?? dim)(line));
  return [heading, ...[...lines, ...notes.map(sentence)].map((line) => `  ${line}`), ""];
}

/** Writes the files one by one, so that a read-only file holds up no other. */
function applyEach(plan: Plan): { written: FileChange[]; failures: InstallResult["failures"] } {
  const written: FileChange[] = [];
  const failures: InstallResult["failures"] = [];
  for (const change of plan.changes) {
    try {
      applyPlan({ ...plan, changes: [change] });
      written.push(change);
    } catch (error) {
      failures.push({ target: change.target, ...adviceFrom(error) });
    }
  }
  return { written, failures };
}

async function mayWrite({ changes }: Plan, { dryRun, yes, json }: ChangeOptions): Promise<boolean> {
  if (dryRun) return false;
  if (yes || json || changes.length === 0 || !canAsk()) return true;
  return confirm(`Change ${plural(changes.length, "file")}?`);
}

export const together = (first: Plan, second: Plan): Plan => ({
  ...first,
  changes: [...first.changes, ...second.changes],
  unchanged: [...first.unchanged, ...second.unchanged],
  failures: [...first.failures, ...second.failures],
});

/** An agent that shares a file has the hook only once that file is written, so it comes after the changes. */
function inOrder(unchanged: FileChange[], changes: FileChange[]): FileChange[] {
  const isShared = ({ path }: FileChange) => changes.some((change) => change.path === path);
  return [...unchanged.filter((each) => !isShared(each)), ...changes, ...unchanged.filter(isShared)];
}

/** Shows the plan, asks if someone is there to answer, and writes. Any failure sets the exit code. */
export async function carryOut(plan: Plan, options: ChangeOptions): Promise<InstallResult> {
  const planned = inOrder(plan.unchanged, plan.changes).map(describe);
  if (!options.json) printLines(planned.flatMap((file) => render(file, options.verbose || options.dryRun)));

  const result = (await mayWrite(plan, options)) ? applyEach(plan) : undefined;
  const unplanned = plan.failures.map(({ target, error }) => ({ target, ...adviceFrom(error) }));
  const failures = [...unplanned, ...(result?.failures ?? [])];
  for (const { target, message, remedy } of failures) {
    warn(`Left alone (${titleOf(target)}): ${sentence(message)} ${remedy}`);
    process.exitCode = exitCodes.badInput;
  }
  const files = result ? inOrder(plan.unchanged, result.written).map(describe) : planned;
  return { applied: result !== undefined, files, failures };
}

export const titlesIn = ({ files }: InstallResult): string =>
  [...new Set(files.map(({ target }) => titleOf(target)))].join(", ");
