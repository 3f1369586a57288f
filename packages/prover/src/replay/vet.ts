import { isAbsolute, join } from "node:path";
import { type Case, type CommandCheck, InputError } from "@crossexamine/core";
import { isRepeatable } from "@crossexamine/ecosystems";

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

function vetCommand({ argv, cwd, env }: CommandCheck): void {
  const command = JSON.stringify(argv.join(" "));
  if (!isRepeatable(argv)) throw refusal(`${command} is not a test, build, type or lint check`);
  const escapes = (path: string) => isAbsolute(path) || join(cwd, path).split("/")[0] === "..";
  const paths = argv.map((word) => word.replace(/^--?[\w-]+=/, ""));
  if (isAbsolute(cwd) || paths.some(escapes)) throw refusal(`${command} reaches outside the repository`);
  vetVariables(env);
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
    if (piece.check.rounds > mostRounds) throw refusal(`it asks for more than ${mostRounds} rounds`);
  }
}
