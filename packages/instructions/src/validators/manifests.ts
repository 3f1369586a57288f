import { once } from "@crossexamine/core/internal";
import { readManifest, readText } from "@crossexamine/verifier/internal";
import * as z from "zod/mini";
import { type Ecosystem, plainName } from "../extraction/well-known.ts";
import { remembered } from "../project/batch.ts";
import { folderOf, nameOf } from "../project/paths.ts";
import type { Project } from "../project/project.ts";

const table = z.catch(z.record(z.string(), z.unknown()), {});
const text = z.catch(z.optional(z.string()), undefined);
const PackageJson = z.object({
  name: text,
  packageManager: text,
  bin: z.optional(z.unknown()),
  scripts: table,
  dependencies: table,
  devDependencies: table,
  peerDependencies: table,
  optionalDependencies: table,
});
export type PackageJson = z.infer<typeof PackageJson>;

export interface Declaration {
  name: string;
  file: string;
  ecosystem: Ecosystem;
}

export interface Manifests {
  /** Undefined if the folder has none, or one that cannot be read. */
  packageIn(folder: string): Promise<PackageJson | undefined>;
  /** Every folder that has a package.json. */
  packageFolders(): string[];
  declarations(): Promise<Declaration[]>;
  /** The declarations of a package with this name, or of one that has the name as its scope or as a part. */
  declaring(name: string): Promise<Declaration[]>;
  ecosystems(): ReadonlySet<Ecosystem>;
}

const manifestNames: [name: RegExp, ecosystem: Ecosystem][] = [
  [/^package\.json$/, "javascript"],
  [/^(?:pyproject\.toml|Pipfile|[\w-]*requirements[\w.-]*\.(?:txt|in))$/, "python"],
  [/^go\.mod$/, "go"],
  [/^Cargo\.toml$/, "rust"],
];
const likelyManifest = /(?:package\.json|\.toml|Pipfile|\.txt|\.in|go\.mod)$/;

export const ecosystemOf = (file: string): Ecosystem | undefined =>
  likelyManifest.test(file) && !file.includes("node_modules/")
    ? manifestNames.find(([name]) => name.test(nameOf(file)))?.[1]
    : undefined;

const requirementName = (requirement: string) => /^\s*([A-Za-z][\w.-]*)/.exec(requirement)?.[1] ?? [];
const dependencyKey = /dependenc|packages$|^requires$/;

/** Cargo and the Python tools all list dependencies under keys that say so, as tables or as arrays. */
function namesInToml(value: unknown, isListed: boolean): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => (typeof item === "string" && isListed ? requirementName(item) : []));
  }
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (!isListed) return namesInToml(inner, dependencyKey.test(key));
    return Array.isArray(inner) ? namesInToml(inner, true) : key;
  });
}

const dependenciesOf = (manifest: PackageJson): string[] =>
  [manifest.dependencies, manifest.devDependencies, manifest.peerDependencies, manifest.optionalDependencies].flatMap(
    Object.keys,
  );

/** `@prisma/client` answers to Prisma, `drizzle-orm` to Drizzle and `github.com/spf13/cobra` to Cobra. */
function aliasesOf(name: string): string[] {
  const segments = name.replace(/^[\w.]+\.\w+\//, "").split("/");
  return [name, ...segments, ...segments.flatMap((segment) => segment.split(/[-_]/))].map(plainName);
}

export function manifestsOf(project: Project): Manifests {
  const files = once(() => [...project.paths].filter(ecosystemOf));
  const packageIn = remembered((folder) => readManifest(project, folder, "package.json", PackageJson));

  async function namesIn(file: string): Promise<string[]> {
    const [folder, name] = [folderOf(file), nameOf(file)];
    if (name === "package.json") {
      const manifest = await packageIn(folder);
      return manifest ? dependenciesOf(manifest) : [];
    }
    if (/\.toml$|^Pipfile$/.test(name))
      return namesInToml(await readManifest(project, folder, name, z.unknown()), false);
    const lines = (await readText(project, folder, name))?.split("\n") ?? [];
    if (name !== "go.mod") return lines.flatMap(requirementName);
    return lines.flatMap((line) => /^(?:require|tool)?\s+([\w.-]+\.\w+\/\S+)/.exec(line)?.[1] ?? []);
  }

  const declarations = once(async () => {
    const lists = files().map(async (file) => {
      const ecosystem = ecosystemOf(file) ?? "javascript";
      return (await namesIn(file)).map((name) => ({ name, file, ecosystem }));
    });
    return (await Promise.all(lists)).flat();
  });

  const byAlias = once(async () => {
    const aliases = remembered(aliasesOf);
    const groups = new Map<string, Declaration[]>();
    for (const declaration of await declarations()) {
      for (const alias of aliases(declaration.name))
        groups.set(alias, [...(groups.get(alias) ?? []).slice(0, 50), declaration]);
    }
    return groups;
  });

  return {
    packageIn,
    packageFolders: once(() =>
      files()
        .filter((file) => nameOf(file) === "package.json")
        .map(folderOf),
    ),
    declarations,
    declaring: async (name) => (await byAlias()).get(plainName(name)) ?? [],
    ecosystems: once(() => new Set(files().flatMap((file) => ecosystemOf(file) ?? []))),
  };
}
