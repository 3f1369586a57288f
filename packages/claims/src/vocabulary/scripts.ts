import type { CheckClaimKind } from "@crossexamine/core";
import { commandWords, derived, recogniseCheck } from "@crossexamine/ecosystems";
import { oneOf } from "./commands.ts";

const starts = derived(() => {
  const { taskRunners, interpreters, scriptExtensions } = commandWords();
  const [runner, interpreter, extension] = [taskRunners, interpreters, scriptExtensions].map(
    (words) => oneOf(words).source,
  );
  return {
    byTaskRunner: new RegExp(`^(?:${runner}) (?!install\\b|ci\\b|add\\b)[\\w:-]+`),
    byInterpreter: new RegExp(`^(?:${interpreter}) [\\w./-]*\\w(?= |$)`),
    byPath: new RegExp(`^(?:[\\w./-]+\\.sh|\\./(?:(?:scripts?|bin|tools|ci)/)?[\\w-]+(?:\\.(?:${extension}))?)(?= |$)`),
  };
});

/** Whether the text runs something of the project's own, such as `make check` or `./scripts/ci.sh`. */
export function isScript(text: string): boolean {
  // Such a command is a check, but only the project knows of what.
  const isOpenCheck = recogniseCheck(text.split(" "))?.kinds.length === 0;
  return isOpenCheck || Object.values(starts()).some((each) => each.test(text));
}

const purposes: [CheckClaimKind, RegExp][] = [
  ["tests_pass", /^(?:run[_-]?)?tests?$/],
  ["build_passes", /^build$/],
  ["typecheck_passes", /^type-?check$/],
  ["lint_passes", /^(?:run[_-]?)?lint$/],
];

/** The check that a script is named after. A bare `scripts/test.sh` may only be an entry in a list of files. */
export function kindOfScript(text: string): CheckClaimKind | undefined {
  const { byPath, byInterpreter } = starts();
  const invoked = text.startsWith("./") ? byPath.exec(text) : byInterpreter.exec(text);
  const name = /([\w-]+)(?:\.\w+)?$/.exec(invoked?.[0] ?? "")?.[1] ?? "";
  return purposes.find(([, purpose]) => purpose.test(name))?.[0];
}
