import { basename } from "node:path";
import { gathered } from "../catalogue.ts";

const launchers = gathered(({ commands }) => commands?.launchers);

/** The command without `npx`, `uv run`, `python -m` and the like, and with its program's folder and version dropped. */
export function withoutLauncher([path = "", ...args]: readonly string[]): string[] {
  const program = basename(path).replace(/@[\w.^~-]+$/, "");
  for (const launcher of launchers()) {
    const inner = launcher.program.test(program) ? launcher.inner(args) : undefined;
    if (inner) return withoutLauncher(inner);
  }
  return [program, ...args];
}

export const isLauncher = (program: string): boolean => launchers().some((each) => each.program.test(program));

/** The command that a launcher runs, which may be another launcher. */
export function insideLauncher([path = "", ...args]: readonly string[]): readonly string[] | undefined {
  const program = basename(path);
  return launchers()
    .map((launcher) => (launcher.program.test(program) ? launcher.inner(args) : undefined))
    .find(Boolean);
}
