// A git hook is given the changed files, and must also run on the state before, which lacks the new ones.
import { posix } from "node:path";
import { quote } from "../shell/quote.ts";
import { readSteps } from "../shell/read-steps.ts";
import type { Context } from "./context.ts";
import { type Found, lineOf, type Run } from "./part.ts";

/** The changed files that reach a check. */
export interface ReachingFiles {
  reachedBy: string[];
  areAllNew: boolean;
}

/** Stands in a hook's command for the files that it is given. */
export const givenFiles = "FILES...";

/** Whether the files stand inside a quoted argument, where no list can be put. */
export const quotesFiles = ({ takesFiles, run }: Found): boolean =>
  takesFiles === true &&
  (readSteps(run.script, run.cwd) ?? []).some(({ argv }) =>
    argv.some((word) => word.includes(givenFiles) && quote(word) !== word),
  );

/**
 * The run with those of the files that are there. A control that ran nothing would vouch for a hook that cannot work
 * at all. So new files get an old one for company, and where there is none the control fails.
 */
export function withFiles({ project }: Context, { when }: Found, run: Run, reach: ReachingFiles): Run {
  const { reachedBy: changed, areAllNew } = reach;
  const { script, cwd, env } = run;
  const candidates = areAllNew ? [...project.paths] : [];
  const isTaken = (path: string) => (when?.(path) ?? true) && !changed.includes(path);
  const isAlike = (path: string) => posix.extname(path) === posix.extname(changed[0] ?? "");
  const old = candidates.find((path) => isAlike(path) && isTaken(path)) ?? candidates.find(isTaken);
  const paths = old ? [...changed, old] : changed;
  const names = lineOf(paths.map((path) => `./${posix.relative(`/${cwd}`, `/${path}`)}`));
  const present = `set --; for file in ${names}; do [ ! -f "$file" ] || set -- "$@" "\${file#./}"; done`;
  const withoutAny = `[ $# -gt 0 ] || exit ${Number(areAllNew)}`;
  return { cwd, env, script: `${present}; ${withoutAny}; ${script.replaceAll(givenFiles, '"$@"')}` };
}
