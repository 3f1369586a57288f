import { posix } from "node:path";
import { type CheckKind, isWithin } from "@crossexamine/core";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { filesOfType, foldersUp, pathsEndingWith, readText } from "../files/project.ts";

export const projectTypes = ["csproj", "fsproj", "vbproj"];
const solutionTypes = ["slnx", "sln"];

const stemOf = (path: string) => posix.parse(path.replaceAll("\\", "/")).name;

/** The elements of these names in a project file, each with its `Include`. XML is parsed only for a proof, to keep start-up short. */
export function itemsIn(text: string, ...kinds: string[]): { kind: string; name: string; version?: string }[] {
  const elements = text.replace(/<!--[\s\S]{0,5000}?-->/g, "").matchAll(/<(\w{1,40})\s([^<>]{1,1000})>/g);
  return [...elements].flatMap(([, kind = "", attributes = ""]) => {
    const name = /\bInclude="([^"]+)"/.exec(attributes)?.[1];
    return name && kinds.includes(kind) ? { kind, name, version: /\bVersion="([^"]+)"/.exec(attributes)?.[1] } : [];
  });
}

async function dependenciesIn(project: ProjectFiles, path: string): Promise<string[]> {
  const items = itemsIn((await project.read(path)) ?? "", "PackageReference", "PackageVersion", "ProjectReference");
  return items.map(({ kind, name }) => (kind === "ProjectReference" ? stemOf(name) : name));
}

const testProject = /Microsoft\.NET\.Test\.Sdk|<IsTestProject>true|"(?:xunit|NUnit|MSTest|TUnit)\b/i;

/** Shared settings may add the test framework, and then only the project's name tells. */
async function holdsTests(project: ProjectFiles, path: string): Promise<boolean> {
  return /Tests?$/.test(stemOf(path)) || testProject.test((await project.read(path)) ?? "");
}

async function command(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const solutions = filesOfType(project, folder, solutionTypes);
  const own = filesOfType(project, folder, projectTypes);
  const [target, rival] = solutions.length > 0 ? solutions : own;
  if (kind === "lint" || !target || (rival && stemOf(rival) !== stemOf(target))) return undefined;
  const named = solutions.length + own.length > 1 ? [posix.basename(target)] : [];
  if (kind !== "test") return ["dotnet", "build", ...named];

  const below = projectTypes.flatMap((type) => pathsEndingWith(project, `.${type}`));
  const members = solutions.length > 0 ? below.filter((path) => isWithin(path, folder)) : own;
  if (!(await Promise.all(members.map((path) => holdsTests(project, path)))).includes(true)) return undefined;
  const settings = await Promise.all(foldersUp(folder).map((above) => readText(project, above, "global.json")));
  const needsFlag = named.length > 0 && settings.join().includes("Microsoft.Testing.Platform");
  return ["dotnet", "test", ...(needsFlag ? ["--solution"] : []), ...named];
}

export const manifests: Manifests = {
  names: [],
  extensions: [...solutionTypes, ...projectTypes],
  lockfiles: ["packages.lock.json"],
  toolSettings: /Directory\.\w+\.(?:props|targets)|global\.json|[Nn]u[Gg]et\.[Cc]onfig/,
  command,
  async packageIn(project, folder) {
    const [path] = filesOfType(project, folder, projectTypes);
    return path ? { name: stemOf(path), dependencies: await dependenciesIn(project, path) } : undefined;
  },
  dependencyFiles: { names: [...projectTypes.map((type) => `*.${type}`), "Directory.*.props"], dependenciesIn },
  declaredOn(line) {
    const [item] = itemsIn(line, "PackageReference", "PackageVersion");
    return item && { name: item.name, isCertain: true };
  },
};
