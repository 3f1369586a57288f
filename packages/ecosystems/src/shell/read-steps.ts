import {
  type AndOr,
  type Command,
  type CompoundList,
  type Pipeline,
  parse,
  type Redirection,
  type Statement,
} from "unbash";
import { viewThrough } from "./output-view.ts";
import { applyBuiltin, initialState, type ShellState } from "./shell-state.ts";
import type { Mask, Step } from "./step.ts";
import { assignedValue, isLiteral, scriptsIn, textOf } from "./words.ts";
import { inlineScript, unwrap } from "./wrappers.ts";

type Node = Statement["command"] | CompoundList;

/** Steps are compared with each other, here and by callers, so their number must be bounded. */
const mostSteps = 1000;

/**
 * The simple commands of a shell command line, in the order in which they start.
 * Undefined when the line does not parse, or has over a thousand: then nothing is known about what it did.
 */
export function readSteps(line: string, cwd?: string): Step[] | undefined {
  try {
    return stepsOfText(line, initialState(cwd));
  } catch {
    // Also nesting too deep for the stack.
    return undefined;
  }
}

function stepsOfText(text: string, state: ShellState): Step[] {
  const script = parse(text);
  if (script.errors?.length) throw new SyntaxError(script.errors[0]?.message);
  return stepsOfList(script.commands, state);
}

function countStep({ count }: ShellState): void {
  if (++count.steps > mostSteps) throw new RangeError("The line has too many steps.");
}

const masked = (steps: Step[], mask: Mask | undefined): Step[] =>
  mask ? steps.map((step) => ({ ...step, mask: step.mask ?? mask })) : steps;

function stepsOfList(statements: readonly Statement[], state: ShellState): Step[] {
  const groups = statements.map(({ command, background }) => {
    // Under `set -e`, a failure inside an `&&` list does not end the script.
    const endsOnFailure = state.errexit && command.type !== "AndOr";
    return { background, endsOnFailure, steps: stepsOf(command, background ? { ...state } : state) };
  });
  return groups.flatMap(({ background, endsOnFailure, steps }, index) => {
    if (background) return masked(steps, "background");
    const next = groups[index + 1];
    if (!next || endsOnFailure) return steps;
    return masked(withStatusEcho(steps, next.steps[0]), "followed");
  });
}

function withStatusEcho(steps: Step[], next: Step | undefined): Step[] {
  if (next?.argv[0] !== "echo") return steps;
  const [before, after, ...more] = next.argv.slice(1).join(" ").split("$?");
  if (before === undefined || after === undefined || more.length > 0) return steps;
  return steps.map((step) => (step.mask ? step : { ...step, statusEcho: { before, after } }));
}

function stepsOf(node: Node, state: ShellState): Step[] {
  const conditional = (...lists: (CompoundList | undefined)[]) =>
    masked(
      lists.flatMap((list) => (list ? stepsOf(list, state) : [])),
      "conditional",
    );

  switch (node.type) {
    case "Command":
      return stepsOfCommand(node, state);
    case "Pipeline":
      return stepsOfPipeline(node, state);
    case "AndOr":
      return stepsOfAndOr(node, state);
    case "CompoundList":
      return stepsOfList(node.commands, state);
    case "BraceGroup":
      return stepsOf(node.body, state);
    case "Subshell":
      return stepsOf(node.body, { ...state });
    case "Redirected":
      return stepsOf(node.command, state).map((step) => redirected(step, node.redirects));
    case "If":
      return conditional(node.clause, node.then, ...node.elif.flatMap((elif) => [elif.clause, elif.then]), node.else);
    case "While":
      return conditional(node.clause, node.body);
    case "For":
    case "ArithmeticFor":
    case "Select":
      return conditional(node.body);
    case "Case":
      return conditional(...node.items.map((item) => item.body));
    case "Function":
    case "Coproc":
      return masked(stepsOf(node.body, { ...state }), "conditional");
    default:
      countStep(state);
      return [{ argv: ["test"], literal: false, env: {}, cwd: state.cwd, redirectsTo: [], view: { shows: "all" } }];
  }
}

function stepsOfAndOr({ commands, operators }: AndOr, state: ShellState): Step[] {
  return commands.flatMap((command, index) => {
    const steps = stepsOf(command, state);
    if (operators.slice(index).includes("||")) return masked(steps, "fallback");
    return masked(steps, operators[index - 1] === "||" ? "conditional" : undefined);
  });
}

function stepsOfPipeline({ commands, prefixes }: Pipeline, state: ShellState): Step[] {
  const stages = commands.map((command) => stepsOf(command, commands.length > 1 ? { ...state } : state));
  const steps = stages.flatMap((stage, index) => {
    const filters = stages.slice(index + 1).map((later) => later.at(-1));
    const viewed = stage.map((step) => ({ ...step, view: filters.reduce(pipeInto, step.view) }));
    return masked(viewed, filters.length > 0 && !state.pipefail ? "pipe" : undefined);
  });
  return masked(steps, prefixes.some((prefix) => prefix.type === "Negation") ? "conditional" : undefined);
}

const pipeInto = (view: Step["view"], filter: Step | undefined): Step["view"] =>
  filter?.view.shows === "all" ? viewThrough(view, filter.argv) : { shows: "some" };

function stepsOfCommand(command: Command, state: ShellState): Step[] {
  countStep(state);
  const assignments = command.prefix.filter((item) => item.type === "Assignment");
  const words = command.name ? [command.name, ...command.args] : [];
  const substituted = [...assignments, ...words]
    .flatMap(scriptsIn)
    .flatMap((script) => stepsOfList(script.commands, { ...state }))
    .map((step): Step => ({ ...step, mask: "substitution", view: { shows: "some" } }));

  const variables = Object.fromEntries(assignments.map((item) => [item.name, assignedValue(item)]));
  const { argv, env } = unwrap(words.map(textOf), { ...state.exported, ...variables });
  const literal = [...assignments, ...words].every(isLiteral);
  const step: Step = { argv, literal, env, cwd: state.cwd, redirectsTo: [], view: { shows: "all" } };
  applyBuiltin(state, step);
  if (state.exportsExpanded && argv[0] !== "cd") step.literal = false;

  const script = inlineScript(argv);
  const own =
    script === undefined
      ? [step]
      : stepsOfText(script, { ...initialState(state.cwd), exported: env, count: state.count });
  return [...substituted, ...own.map((inner) => redirected(inner, command.redirects))];
}

const writingOperators = new Set([">", ">>", ">|", "&>", "&>>", "<>"]);

function redirected(step: Step, redirects: readonly Redirection[]): Step {
  const targets = redirects.flatMap((redirect) =>
    redirect.type === "Redirect" && writingOperators.has(redirect.operator) ? (redirect.target?.value ?? []) : [],
  );
  if (targets.length === 0) return step;
  return { ...step, redirectsTo: [...step.redirectsTo, ...targets], view: { shows: "some" } };
}
