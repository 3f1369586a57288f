import { parse, type Statement } from "unbash";
import { readSteps } from "../shell/read-steps.ts";
import type { Step } from "../shell/step.ts";
import { splitAssignment } from "../shell/wrappers.ts";
import type { Place, Run } from "./part.ts";

/** A piece of a script that does not depend on the shell that ran the others. */
export interface Piece extends Run {
  steps: Step[];
  /** It is one command, without a pipe or a condition. */
  isSimple: boolean;
  /** The folder is one that only the shell would know. */
  isLost?: boolean;
}

type Node = Statement["command"];
type State = Place & { isLost?: boolean };

const variable = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
const assigns = (script: string, name: string) =>
  new RegExp(`\\b${name}\\+?=|\\b(?:for|read|mapfile)\\b[^\\n;]{0,80}\\b${name}\\b`).test(script);

/** The first variable that a script reads, and that neither it nor any shell sets. */
export function unsetVariable({ script, env }: Run): string | undefined {
  const isSet = (name: string) =>
    Object.hasOwn(env, name) || /^(?:PWD|PATH|CI|TMPDIR|IFS|OSTYPE|RANDOM)$/.test(name) || assigns(script, name);
  const expanded = script.replace(/"(?:[^"\\]|\\.)*"|'[^']*'/g, (quoted) => (quoted.startsWith("'") ? "" : quoted));
  return [...expanded.matchAll(variable)]
    .map(([, plain, braced]) => plain ?? braced ?? "")
    .find((name) => !isSet(name));
}

/** Spells out the variables whose values mean the same wherever they stand. */
export function withValues(text: string, env: Place["env"]): string {
  return text.replace(variable, (whole, plain, braced) => {
    const value = Object.hasOwn(env, plain ?? braced) ? env[plain ?? braced] : undefined;
    return value !== undefined && /^[\w ./:=,@+-]*$/.test(value) && !assigns(text, plain ?? braced) ? value : whole;
  });
}

/** Applies a command that only sets up the shell. "rest" means that what follows cannot be run without it. */
function setUp({ steps, script }: Piece, state: State): "applied" | "rest" | undefined {
  const step = steps.at(-1);
  const [program, ...args] = step?.argv ?? [];
  if (!step || program === "set" || program === "shopt") return "applied";
  if (program === "source" || program === ".")
    return /(?:activate|husky\.sh|\/env)["']?$/.test(script) ? "applied" : "rest";
  if (program === "cd" || program === "pushd") {
    const cwd = readSteps(`${script}\n:`, state.cwd)?.at(-1)?.cwd;
    if (cwd === undefined || /^(?:\/|\.\.)/.test(cwd)) state.isLost = true;
    else state.cwd = cwd.replace(/\/$/, "");
    return "applied";
  }
  if (program === "popd") return "rest";
  if (program !== undefined && program !== "export") return undefined;
  const values = program ? args.map(splitAssignment).filter((each) => each !== undefined) : Object.entries(step.env);
  if (values.length === 1 && values[0]?.[0] === "PATH") return "applied";
  if (!step.literal) return "rest";
  state.env = { ...state.env, ...Object.fromEntries(values) };
  return "applied";
}

function pieceOf(text: string, state: State, isCommand: boolean): Piece {
  const script = withValues(text, state.env).trim();
  const steps = readSteps(script, state.cwd) ?? [];
  return { ...state, script, steps, isSimple: isCommand && steps.length === 1 };
}

const unchained = (node: Node): readonly Node[] =>
  node.type === "AndOr" && node.operators.every((operator) => operator === "&&") ? node.commands : [node];

function piecesOfList(statements: readonly Statement[], text: string, state: State): Piece[] {
  const pieces: Piece[] = [];
  for (const { command, background } of statements) {
    // `[ -f x ] && lint` is a condition, and no sequence.
    const isGuarded = /^(?:test|\[+|command -v|which|!|grep) /.test(text.slice(command.pos, command.end));
    for (const node of background || isGuarded ? [command] : unchained(command)) {
      if (node.type === "Subshell" && !background) {
        pieces.push(...piecesOfList(node.body.commands, text, { ...state }));
        continue;
      }
      const own = text.slice(node.pos, node.end);
      const piece = pieceOf(background ? `${own} &` : own, state, node.type === "Command" && !background);
      const isTied = node.type === "Function" || /<<|^trap /.test(own);
      const effect = isTied ? "rest" : node.type === "Command" ? setUp(piece, state) : undefined;
      if (effect === "rest") {
        const end = own.includes("<<") ? undefined : statements.at(-1)?.end;
        return [...pieces, pieceOf(text.slice(node.pos, end), state, false)];
      }
      if (!effect) pieces.push(piece);
    }
  }
  return pieces;
}

/** A script in pieces that can each be run alone. Undefined if it does not parse. */
export function piecesOf(script: string, { cwd, env }: Place): Piece[] | undefined {
  return readSteps(script) && piecesOfList(parse(script).commands, script, { cwd, env });
}
