import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });
const hasText = (path: string) => (statOf(path)?.size ?? 0) > 0;

function filesBelow(folder: string, ending: string): string[] {
  if (!statOf(folder)?.isDirectory()) return [];
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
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
