interface InstructionPlace {
  path: string;
  /** With it the place is a folder, in which the files that end so count. */
  ending?: RegExp;
  /** Its agent loads the files that it names as `@path`. */
  imports?: boolean;
  /** It is a skill, a subagent or a command, which is read only when it is called. */
  onDemand?: boolean;
}

const rules = (path: string): InstructionPlace => ({ path, ending: /\.md/ });
const called = (path: string): InstructionPlace => ({ path, ending: /\.md/, onDemand: true });

/** Where agents look, from any folder. The first place that fits a file counts. */
export const instructionPlaces: InstructionPlace[] = [
  { ...rules(".claude/rules"), imports: true },
  { path: ".claude/CLAUDE.md", imports: true },
  { path: ".gemini/GEMINI.md", imports: true },
  { path: ".qwen/QWEN.md", imports: true },
  { path: ".github/copilot-instructions.md", imports: true },
  { path: ".github/instructions", ending: /\.instructions\.md/ },
  { path: ".cursor/rules", ending: /\.mdc?/ },
  ...[".clinerules", ".windsurf/rules", ".kiro/steering", ".agents/rules"].map(rules),
  ...[".cursorrules", ".clinerules", ".windsurfrules", ".goosehints"].map((path) => ({ path })),
  ...["CLAUDE.md", "CLAUDE.local.md", "GEMINI.md", "QWEN.md"].map((path) => ({ path, imports: true })),
  ...["AGENTS.md", "AGENTS.override.md", "AGENT.md"].map((path) => ({ path })),
  ...[".claude", ".cursor", ".opencode", ".qwen", ".gemini"].flatMap((home) =>
    [`${home}/agents`, `${home}/commands`].map(called),
  ),
  ...[".opencode/agent", ".opencode/command", ".factory/droids", ".factory/commands", ".pi/prompts"].map(called),
  called(".github/agents"),
  { ...called(".github/prompts"), ending: /\.prompt\.md/ },
  { path: "SKILL.md", onDemand: true },
];

const pathsOf = (places: InstructionPlace[]) => [...new Set(places.map(({ path }) => path))];

/** The files and folders of the instructions that agents always read, relative to the folder that they govern. */
export const instructionPaths: readonly string[] = pathsOf(instructionPlaces.filter(({ onDemand }) => !onDemand));

/** A project whose root has none of these is taken to have no instructions. */
export const instructionSigns: readonly string[] = [
  ...pathsOf(instructionPlaces),
  ...[".claude", ".agents", ".codex", ".github"].map((home) => `${home}/skills`),
];
