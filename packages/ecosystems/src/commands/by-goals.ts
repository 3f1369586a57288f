import type { CheckKind } from "@crossexamine/core";
import type { Invocation, Tool } from "../contract/commands.ts";
import { readArguments, valuesOf } from "./arguments.ts";

/** What one goal of a build tool does. A goal without `kinds`, such as `clean`, does no harm and checks nothing. */
export interface Goal
  extends Partial<Pick<Invocation, "kinds" | "implies" | "subset" | "rewrites" | "broad" | "prebuilt">> {
  formatter?: boolean;
  /** It does more than check, as publishing does. A run counts on the record, but is never made again. */
  startsMore?: boolean;
}

/** How to read a tool that takes any number of goals, with flags anywhere among them. */
export interface GoalRules {
  /** Undefined for an unknown goal. It may do anything, so the command is then no check. */
  goal(word: string): Goal | undefined;
  /** What it does when it is given no goal. */
  defaultGoal?: Goal;
  /** Flags that narrow the run and take a value. */
  filters?: string[];
  /** Flags that narrow the run by themselves. */
  narrowing?: string[];
  /** Other flags that take a value. */
  valued?: string[];
  /** With one of these flags it checks nothing. */
  unless?: string[];
  /** Flags with which it rewrites source files. */
  rewriting?: string[];
  /** Flags that load code or start a program. A command with one is never run again. */
  startingMore?: string[];
  /** Respells the arguments first, where the tool takes one flag in several forms. */
  normalise?(args: readonly string[]): string[];
  /** The kinds of check that the arguments switch off, and the parts that they leave out of the others. */
  leftOut?(args: readonly string[]): { kinds: CheckKind[]; parts?: string[] };
}

function readCall(rules: GoalRules, given: readonly string[]) {
  const args = rules.normalise?.(given) ?? given;
  const { flags, operands } = readArguments(args, [...(rules.filters ?? []), ...(rules.valued ?? [])]);
  const has = (names: string[] = []) => names.some((name) => flags.has(name) && flags.get(name) !== "false");
  const goals = operands.flatMap((word) => {
    const goal = rules.goal(word);
    return goal ? { word, ...goal } : [];
  });
  const assumed = operands.length === 0 && rules.defaultGoal ? [{ word: "", ...rules.defaultGoal }] : [];
  return { args, flags, has, goals: [...goals, ...assumed], knowsAll: goals.length === operands.length };
}

const unique = <T>(values: T[]) => [...new Set(values)];

function recognise(program: string, rules: GoalRules, given: readonly string[]): Invocation | undefined {
  const { args, flags, has, goals, knowsAll } = readCall(rules, given);
  if (!knowsAll || has(["--help", "-h", "--version"]) || has(rules.unless)) return undefined;

  const { kinds: skipped = [], parts = [] } = rules.leftOut?.(args) ?? {};
  const checks = goals
    .map((goal) => ({ ...goal, kinds: (goal.kinds ?? []).filter((kind) => !skipped.includes(kind)) }))
    .filter(({ kinds }) => kinds.length > 0);
  // Beside a real check, a formatter is only one more step that can fail.
  const real = checks.filter(({ formatter }) => !formatter);
  const counted = real.length > 0 ? real : checks;
  if (counted.length === 0) return undefined;

  const kinds = unique(counted.flatMap((goal) => goal.kinds));
  const doesOneThing = unique(checks.map((goal) => `${goal.kinds} ${goal.formatter}`)).length === 1;
  const isBroad = !doesOneThing || goals.some(({ broad, startsMore, rewrites }) => broad || startsMore || rewrites);
  return {
    name: [program, ...unique(counted.map(({ word }) => word))].join(" ").trimEnd(),
    kinds,
    implies: unique(counted.flatMap(({ implies = [] }) => implies)).filter((kind) => !kinds.includes(kind)),
    subset: [
      ...unique(counted.flatMap(({ subset = [] }) => subset)),
      ...valuesOf(flags, [...(rules.filters ?? []), ...(rules.narrowing ?? [])]),
      ...parts,
    ],
    rewrites: has(rules.rewriting) || goals.some(({ rewrites }) => rewrites),
    silent: false,
    ...(real.length === 0 && { formatter: true }),
    ...(isBroad && { broad: true }),
    ...(counted.every(({ prebuilt }) => prebuilt) && { prebuilt: true }),
  };
}

/** A tool that is known by its goals. The first of `programs` names its runs, so a wrapper's count as the tool's own. */
export function byGoals(programs: [string, ...string[]], rules: GoalRules): Tool {
  return {
    commands: programs,
    recognise: (args) => recognise(programs[0], rules, args),
    startsMore(args) {
      const { has, goals, knowsAll } = readCall(rules, args);
      return !knowsAll || has(rules.startingMore) || goals.some(({ startsMore }) => startsMore);
    },
  };
}
