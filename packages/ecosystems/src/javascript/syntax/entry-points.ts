import { posix } from "node:path";
import type { ProjectFiles } from "../../contract/project.ts";
import type { Parser } from "../../contract/syntax.ts";
import { readPackageJson } from "../package-json.ts";
import { defaultExports } from "./lookup.ts";

const endings = [".ts", ".js", ".mjs", ".cjs", ".mts", ".tsx", ".jsx", "/index.ts", "/index.js"];

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** A manifest may name build output, whose source lies under `src`. */
function resolveModule({ paths }: ProjectFiles, folder: string, target: string): string | undefined {
  const stem = posix.normalize(target).replace(/(?:\.d)?\.[cm]?[jt]sx?$/, "");
  const stems = [stem, stem.replace(/^(?:dist|lib|build|out)(?:\/(?:esm|cjs))?\//, "src/")];
  const candidates = [target, ...stems.flatMap((each) => endings.map((ending) => each + ending))];
  return candidates.map((path) => posix.join(folder, path)).find((path) => paths.has(path));
}

async function entryPointsIn(project: ProjectFiles, folder: string): Promise<string[]> {
  const manifest = await readPackageJson(project, folder);
  const targets = !manifest || manifest.private ? [] : stringsIn(manifest.exports ?? manifest.main ?? "index.js");
  return targets.flatMap((target) => resolveModule(project, folder, target) ?? []);
}

/** What each published package's entry points export, and the modules that they hand on whole. */
export async function offeredNames(project: ProjectFiles, parse: Parser, mayOffer: (path: string) => boolean) {
  const modules = new Set<string>();
  for (const path of [...project.paths].filter((each) => posix.basename(each) === "package.json" && mayOffer(each))) {
    for (const entry of await entryPointsIn(project, posix.dirname(path))) modules.add(entry);
  }
  const names: string[] = [];
  for (const path of modules) {
    const file = parse(path, (await project.read(path)) ?? "");
    if (!file) continue;
    names.push(...(file.exports() ?? []), ...defaultExports(file));
    for (const { module, passesOnAll } of file.imports()) {
      if (passesOnAll && module.startsWith("."))
        modules.add(resolveModule(project, posix.dirname(path), module) ?? path);
    }
  }
  return names;
}
