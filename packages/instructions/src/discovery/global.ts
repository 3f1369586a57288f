import { readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt } from "../project/attempt.ts";

function hasText(path: string): boolean {
  const stats = attempt(() => statSync(path));
  return stats?.isFile() === true && stats.size > 0;
}

/** Shared rules are often linked in, so links are followed, but into each folder once. */
function filesBelow(folder: string, ending: string, visited = new Set<string>()): string[] {
  const real = attempt(() => realpathSync(folder));
  if (real === undefined || visited.has(real)) return [];
  visited.add(real);
  return (attempt(() => readdirSync(folder)) ?? [])
    .map((name) => join(folder, name))
    .flatMap((path) => (path.endsWith(ending) && hasText(path) ? path : filesBelow(path, ending, visited)));
}

/** The user's own instruction files, which agents read in every project. */
export function globalInstructionFiles(env: Readonly<Record<string, string | undefined>>): string[] {
  const home = env.HOME || homedir();
  const codex = env.CODEX_HOME || join(home, ".codex");
  const claude = env.CLAUDE_CONFIG_DIR || join(home, ".claude");
  const copilot = env.COPILOT_HOME || join(home, ".copilot");
  return [
    ...[join(codex, "AGENTS.override.md"), join(codex, "AGENTS.md")].filter(hasText).slice(0, 1),
    join(claude, "CLAUDE.md"),
    ...filesBelow(join(claude, "rules"), ".md"),
    join(home, ".gemini/GEMINI.md"),
    join(copilot, "copilot-instructions.md"),
    ...filesBelow(join(copilot, "instructions"), ".instructions.md"),
  ].filter(hasText);
}
