import type { CheckKind, Claim } from "@crossexamine/core";
import { commandForName, type Invocation, readSteps, recogniseCheck, type Step } from "@crossexamine/ecosystems";
import type { RecordedRun } from "../record/check-runs.ts";

/** The command or tool that a claim names. */
export interface NamedCommand {
  step: Step;
  /** Undefined for a program that is not a known check, such as a script of the project's own. */
  invocation: Invocation | undefined;
  /** Only a tool is named ("mypy is clean"), which says nothing of its arguments. */
  bare: boolean;
  /** The words that run it. */
  call: string[];
}

export function namedCommand(claim: Claim, kind: CheckKind): NamedCommand | undefined {
  const steps = (claim.command ? readSteps(claim.command, ".") : undefined) ?? [];
  const named = steps.map((step) => ({ step, invocation: recogniseCheck(step.argv) }));
  const chosen =
    named.find(({ invocation }) => invocation?.kinds.includes(kind)) ??
    named.find(({ invocation }) => invocation) ??
    named.findLast(({ step }) => !step.mask);
  if (!chosen || chosen.step.argv.length === 0) return undefined;
  const { step, invocation } = chosen;
  // "Clippy" is no program, and "Ruff" checks nothing without its subcommand.
  const call = !invocation && step.argv.length === 1 ? commandForName(step.argv[0] ?? "", kind) : undefined;
  const bare = invocation
    ? invocation.name === step.argv.join(" ")
    : step.argv.length === 1 && !step.argv[0]?.includes("/");
  return { step, invocation, bare, call: call ?? step.argv };
}

/** Lets a run of the very command that the claim names count, even if it is no known check or its name says nothing. */
export function asNamedCheck(step: Step, named: NamedCommand | undefined, kind: CheckKind): Invocation | undefined {
  const known = recogniseCheck(step.argv);
  // A formatter's verdict is not a linter's, unless the claim is about that formatter.
  if (known?.formatter) return known.name === named?.invocation?.name ? known : undefined;
  if (!named || known?.kinds.length || !named.step.argv.every((word, index) => step.argv[index] === word)) return known;
  const unknown = { name: named.step.argv.join(" "), subset: [], rewrites: false, silent: false };
  return { ...(known ?? unknown), kinds: [kind], implies: [] };
}

/** The run used the tool, directly or through a task whose output shows it. */
export function usesTool(run: RecordedRun, { step }: NamedCommand): boolean {
  const tool = step.argv.join(" ").toLowerCase();
  return run.invocation.name.includes(tool) || run.reading.summaries.some((summary) => summary.tool === tool);
}
