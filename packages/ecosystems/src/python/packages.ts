import { posix } from "node:path";
import * as z from "zod/mini";
import { readManagerUse } from "../commands/manager-use.ts";
import type { DeclaredOnLine, DependencyFiles, PackageInfo, PackageManager } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, readManifest, readText } from "../files/project.ts";
import { dependenciesInToml, requirementName, requirementOn, textAt } from "../files/requirements.ts";

const isRequirementList = (path: string) => /\.(?:txt|in)$/.test(path);

export const dependencyFiles: DependencyFiles = {
  names: ["pyproject.toml", "Pipfile", "*requirements*.txt", "*requirements*.in"],
  async dependenciesIn(project, path) {
    if (!isRequirementList(path)) return dependenciesInToml(await readManifest(project, ".", path, z.unknown()));
    return (await readText(project, ".", path))?.split("\n").flatMap(requirementName) ?? [];
  },
};

export async function packageIn(project: ProjectFiles, folder: string): Promise<PackageInfo | undefined> {
  const usual = ["pyproject.toml", "Pipfile", "requirements.txt", "requirements-dev.txt"];
  const paths = usual.flatMap((name) => findFile(project, folder, name) ?? []);
  if (paths.length === 0) return undefined;
  const manifest = await readManifest(project, folder, "pyproject.toml", z.unknown());
  const lists = await Promise.all(paths.map((path) => dependencyFiles.dependenciesIn(project, path)));
  const name = textAt(manifest, ["project", "name"]) ?? textAt(manifest, ["tool", "poetry", "name"]);
  return { name, dependencies: [...new Set(lists.flat())] };
}

export function declaredOn(line: string, path: string): DeclaredOnLine | undefined {
  const declared = requirementOn(line);
  return declared && isRequirementList(path) ? { ...declared, isCertain: true } : declared;
}

const lockfiles = { uv: "uv.lock", poetry: "poetry.lock", pipenv: "Pipfile.lock", pdm: "pdm.lock" };

export const managers: PackageManager[] = Object.entries(lockfiles).map(([name, lockfile]) => ({
  name,
  files: [lockfile],
  readUse: (args) => readManagerUse(args, { runsAnyProject: name === "uv" }),
  async settingsIn(project, folder) {
    const path = posix.join(folder, "pyproject.toml");
    return (await readText(project, ".", path))?.includes(`[tool.${name}`) ? path : undefined;
  },
}));
