import type { CheckKind } from "@crossexamine/core";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, foldersUp, pathsBelow, readText } from "../files/project.ts";
import { declaredOn, dependencyFiles, managers, packageIn } from "./packages.ts";

const names = ["pyproject.toml", "setup.py", "setup.cfg"];
const settingsFiles = [...names, "tox.ini", "requirements.txt", "requirements-dev.txt"];
const toolFiles = {
  pytest: ["pytest.ini", ".pytest.ini", "pytest.toml"],
  mypy: ["mypy.ini", ".mypy.ini"],
  pyright: ["pyrightconfig.json"],
  ruff: ["ruff.toml", ".ruff.toml"],
};
const testFile = /(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/;

export const manifests: Manifests = {
  names,
  lockfiles: ["uv.lock", "poetry.lock"],
  toolSettings: /(?:pytest|tox)\.ini/,
  isProject: (project, folder) =>
    findFile(project, folder, ...settingsFiles, "noxfile.py", "tox.toml", ...Object.values(toolFiles).flat()) !==
    undefined,
  async command(kind, project, folder) {
    const argv =
      (await configuredCommand(kind, project, folder)) ??
      (await (await import("./sessions/commands-behind.ts")).sessionCommand(kind, project, folder));
    return argv && [...environment(project, folder), ...argv];
  },
  packageIn,
  dependencyFiles,
  declaredOn,
  managers,
};

async function configuredCommand(
  kind: CheckKind,
  project: ProjectFiles,
  folder: string,
): Promise<string[] | undefined> {
  const texts = await Promise.all([...settingsFiles, ...toolFiles.mypy].map((name) => readText(project, folder, name)));
  const settings = texts.join("\n");
  const uses = (tool: keyof typeof toolFiles) =>
    findFile(project, folder, ...toolFiles[tool]) !== undefined ||
    new RegExp(`^\\[(?:tool[.:])?${tool}[.\\]]`, "m").test(settings);

  if (kind === "lint" && uses("ruff")) return ["ruff", "check", "--no-fix"];
  if (kind === "typecheck" && uses("mypy")) return ["mypy", ...mypyTargets(settings, project, folder)];
  if (kind === "typecheck" && uses("pyright")) return ["pyright"];
  if (kind !== "test") return undefined;

  const paths = pathsBelow(project, folder);
  const mentioned = /\bpytest\b/.test(settings) || paths.some((path) => path.endsWith("conftest.py"));
  // Django's own runner sets up a database, which plain pytest would not.
  const plainTests = paths.some((path) => testFile.test(path)) && (mentioned || !paths.includes("manage.py"));
  return uses("pytest") || plainTests ? ["pytest"] : undefined;
}

function mypyTargets(settings: string, project: ProjectFiles, folder: string): string[] {
  const section = /^\[(?:tool\.)?mypy\]\n((?:(?!\[).*\n?)*)/m.exec(settings)?.[1] ?? "";
  if (/^(?:files|packages|modules) *=/m.test(section)) return [];
  return pathsBelow(project, folder).some((path) => /^src\/.*\.py$/.test(path)) ? ["src"] : ["."];
}

function environment(project: ProjectFiles, start: string): string[] {
  for (const folder of foldersUp(start)) {
    if (findFile(project, folder, "uv.lock")) return ["uv", "run", "--no-sync", "--offline"];
    if (findFile(project, folder, "poetry.lock")) return ["poetry", "run"];
  }
  return [];
}
