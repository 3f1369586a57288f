import type { CheckKind } from "@crossexamine/core";
import { words } from "./arguments.ts";
import { soundsHazardous } from "./general-hazards.ts";

/** The names under which projects keep each whole check, best first. */
export const usualTaskNames: Record<CheckKind, string[]> = {
  test: words("test tests test:run test:ci"),
  build: words("build"),
  typecheck: words("typecheck type-check check-types check:types types:check test:types lint:types tsc mypy"),
  lint: words("lint lint:check check:lint lint:ci"),
};

/** Names such as `check` and `ci` are checks, but do not say of which kind. */
const kindsByName: [name: RegExp, kinds: CheckKind[]][] = [
  [/^(type-?check|(check|test|lint)[:_-]typ(es?|ing)|types?[:_-]check|typing|tsc|mypy)\b/, ["typecheck"]],
  [/^(lint|eslint|clippy|vet|(test|check)[:_-]lint)\b/, ["lint"]],
  [/^(tests?|pytest|jest|vitest|spec|e2e)(\b|_)/, ["test"]],
  [/^(build|compile|assemble|all$)\b/, ["build"]],
  [/^(checks?|ci|verify|validate|types$)\b/, []],
];

/** Suffixes that say how a task runs, and not that it runs only a part. */
const wholeSuffixes = new Set(words("all ci run once full cov coverage check fix verbose"));

/** What a task's name says about it; undefined if it does not sound like a check. */
export function readTaskName(name: string): { kinds: CheckKind[]; subset: string[] } | undefined {
  // In `api:test` the package comes first.
  const [, part, rest = name] = /^([\w-]+):(test|lint|type-?check)$/.exec(name) ?? [];
  const knownAs = (text: string) => kindsByName.find(([pattern]) => pattern.test(text));
  const own = knownAs(name);
  const known = own ?? knownAs(rest);
  if (!known || soundsHazardous(name)) return undefined;
  const parts = own ? name.replace(/^e2e/, "$&:$&").replace(known[0], "").split(/[:_-]/) : [part ?? ""];
  return { kinds: known[1], subset: parts.filter((each) => each !== "" && !wholeSuffixes.has(each)) };
}

/** A further word in a script's name often makes it something else, as in `test-server` or `build-image`. */
const scriptName =
  /^(?:run[-_])?(?:(?:(?<before>unit|integration|e2e)[-_])?(?<task>tests?|lint|type-?check|check|verify|ci|build)(?:[-_](?<after>unit|integration|e2e|all))?)$/;

/** What the name of a project's script says about it, without its extension. */
export function readScriptName(name: string): ReturnType<typeof readTaskName> {
  const { task, before, after } = scriptName.exec(name)?.groups ?? {};
  return task === undefined ? undefined : readTaskName([task, before ?? after ?? []].flat().join("-"));
}
