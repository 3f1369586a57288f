/** Where agents look, from any folder. An entry with an `ending` is a folder, in which the files that end so count. */
export const instructionPlaces: { path: string; ending?: RegExp; imports: boolean }[] = [
  { path: ".claude/rules", ending: /\.md/, imports: true },
  { path: ".claude/CLAUDE.md", imports: true },
  { path: ".gemini/GEMINI.md", imports: true },
  { path: ".github/copilot-instructions.md", imports: true },
  { path: ".github/instructions", ending: /\.instructions\.md/, imports: false },
  { path: ".cursor/rules", ending: /\.mdc?/, imports: false },
  { path: ".cursorrules", imports: false },
  { path: "CLAUDE.md", imports: true },
  { path: "CLAUDE.local.md", imports: true },
  { path: "GEMINI.md", imports: true },
  { path: "AGENTS.md", imports: false },
  { path: "AGENTS.override.md", imports: false },
];

/** The files and folders in which agents look for instructions, relative to the folder that they govern. */
export const instructionPaths: readonly string[] = instructionPlaces.map(({ path }) => path);
