import { isAbsolute, join } from "node:path";
import { type Case, type CommandCheck, InputError } from "@crossexamine/core";
import { isRepeatable, readSteps } from "@crossexamine/ecosystems";

/** Variables that change how a check behaves, and that load no code and open no connection. */
const harmlessVariable =
  /^(?:TZ|LANG|LANGUAGE|LC_[A-Z]+|CI|NODE_ENV|NO_COLOR|FORCE_COLOR|PYTHON(?:HASHSEED|UTF8|UNBUFFERED)|RUST_BACKTRACE)$/;
const plainValue = /^(?!\/)(?!.*\.\.)[\w.:/+@-]{0,100}$/;

const mostRounds = 50;
const mostRuns = 20;

const refusal = (what: string) =>
  new InputError(
    `The Case comes from outside this ledger, and ${what}`,
    "Nothing was run. If you trust it, run it yourself with `cx prove` or `cx examine`.",
  );

function vetVariables(env: Record<string, string> = {}): void {
  const [name] =
    Object.entries(env).find(([name, value]) => !harmlessVariable.test(name) || !plainValue.test(value)) ?? [];
  if (name !== undefined) throw refusal(`it sets ${name}, which is not known to be harmless`);
}

function vetCommand({ argv, cwd, env }: Pick<CommandCheck, "argv" | "cwd" | "env">, outputs: string[] = []): void {
  const command = JSON.stringify(argv.join(" "));
  if (!isRepeatable(argv)) throw refusal(`${command} is not a test, build, type or lint check`);
  const escapes = (path: string) => isAbsolute(path) || join(cwd, path).split("/")[0] === "..";
  const paths = [...argv.map((word) => word.replace(/^--?[\w-]+=/, "")), ...outputs];
  if (isAbsolute(cwd) || paths.some(escapes)) throw refusal(`${command} reaches outside the repository`);
  vetVariables(env);
}

/** A proof's own command is a shell line. It may hold only plain checks, and send their output to plain files. */
function vetScript(script: string): void {
  const steps = readSteps(script, ".") ?? [];
  if (steps.length === 0 || !/^[\w\s./:@=,+>&"'-]*$/.test(script) || steps.some(({ literal }) => !literal))
    throw refusal(`${JSON.stringify(script)} is not a plain check`);
  for (const { argv, cwd = "/", env, redirectsTo } of steps) vetCommand({ argv, cwd, env }, redirectsTo);
}

/** Refuses a foreign Case that asks for more than a check. A trial's stored command is never run, so it is no concern. */
export function vet({ evidence, suggestion }: Case): void {
  const path = suggestion?.test?.path;
  if (path !== undefined && (isAbsolute(path) || path.split("/").includes("..")))
    throw refusal("its test lies outside the repository");
  const hasFlip = evidence.some(({ type }) => type === "flip");
  const runs = evidence.filter(({ type }) => type === "flip" || type === "run" || (type === "trial" && !hasFlip));
  if (runs.length > mostRuns) throw refusal(`it asks for more than ${mostRuns} checks`);
  for (const piece of runs) {
    if (piece.type === "run") vetCommand(piece.check);
    if (piece.type !== "flip") continue;
    vetVariables(piece.check.env);
    if (piece.check.command) vetScript(piece.check.command.script);
    if (piece.check.rounds > mostRounds) throw refusal(`it asks for more than ${mostRounds} rounds`);
  }
}
