import type { CommandCheck } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";
import { openContext } from "./context.ts";
import { inSequence, lineOf } from "./part.ts";
import { locate, runnable, withoutAbsentLauncher } from "./programs.ts";
import { readerOf } from "./read-script.ts";
import type { Installed } from "./types.ts";

/**
 * The check with the programs that the project has installed. An absent launcher or task runner gives way to the tools
 * behind it, if all of them are there. Otherwise the check comes back as it is, and fails for want of its program.
 */
export async function withInstalledTools(
  check: CommandCheck,
  project: ProjectFiles,
  installed: Installed,
): Promise<CommandCheck> {
  const reader = readerOf(await openContext(project, installed));
  const place = { cwd: check.cwd, env: check.env ?? {} };
  const has = (name: string, cwd = check.cwd) => locate(reader, name, cwd) !== undefined;
  const argv = has(check.argv[0] ?? "") ? check.argv : withoutAbsentLauncher(reader, check.argv, check.cwd);
  if (has(argv[0] ?? "")) return { ...check, ...runnable(reader, { ...place, argv, script: lineOf(argv) }) };

  const parts = await reader.partsOf(reader, lineOf(argv), place);
  const checks = parts.filter(({ role }) => role === "check");
  const isWhole = parts.every(
    ({ role, unresolved, rewrites, programs }) =>
      role !== "refused" && !unresolved && !rewrites && programs.every(({ name, cwd }) => has(name, cwd)),
  );
  const runs = checks.map(({ run }) => run);
  const last = runs.pop();
  return isWhole && last ? { ...check, ...runnable(reader, inSequence(runs, last)) } : check;
}
