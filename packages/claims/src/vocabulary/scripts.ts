import type { CheckClaimKind } from "./commands.ts";

const byTaskRunner = /^(?:(?:npm|pnpm|yarn|bun|mise) run|make|just|task|pnpm|yarn) [\w:-]+|^(?:tox|nox)(?: |$)/;
const byInterpreter = /^(?:bash|sh|node|python3?) [\w./-]*\w(?= |$)/;
const byPath = /^(?:[\w./-]+\.sh|\.\/(?:(?:scripts?|bin|tools|ci)\/)?[\w-]+(?:\.py)?)(?= |$)/;

/** Whether the text runs something of the project's own, such as `make check` or `./scripts/ci.sh`. */
export function isScript(text: string): boolean {
  return [byTaskRunner, byInterpreter, byPath].some((each) => each.test(text));
}

const purposes: [CheckClaimKind, RegExp][] = [
  ["tests_pass", /^(?:run[_-]?)?tests?$/],
  ["build_passes", /^build$/],
  ["typecheck_passes", /^type-?check$/],
  ["lint_passes", /^(?:run[_-]?)?lint$/],
];

/** The check that a script is named after. A bare `scripts/test.sh` may only be an entry in a list of files. */
export function kindOfScript(text: string): CheckClaimKind | undefined {
  const invoked = text.startsWith("./") ? byPath.exec(text) : byInterpreter.exec(text);
  const name = /([\w-]+)(?:\.\w+)?$/.exec(invoked?.[0] ?? "")?.[1] ?? "";
  return purposes.find(([, purpose]) => purpose.test(name))?.[0];
}
