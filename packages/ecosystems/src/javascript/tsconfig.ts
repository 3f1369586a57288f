// The configuration with which a call of the TypeScript compiler runs.
import { posix } from "node:path";
import * as z from "zod/mini";
import { allValues } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { nearestWith } from "../coverage/folders.ts";
import { readCommentedJson } from "./coverage/commented-json.ts";

const Flag = z.optional(z.boolean());
const TsConfig = z.object({
  extends: z.optional(z.union([z.string(), z.array(z.string())])),
  compilerOptions: z.optional(
    z.object({
      noEmit: Flag,
      incremental: Flag,
      composite: Flag,
      assumeChangesOnlyAffectDirectDependencies: Flag,
      outDir: z.optional(z.string()),
      tsBuildInfoFile: z.optional(z.string()),
    }),
  ),
  references: z.optional(z.array(z.unknown())),
});
type Options = NonNullable<z.infer<typeof TsConfig>["compilerOptions"]>;

const deepest = 5;

/** The options of a configuration and of the project's files that it extends, with paths from the root. */
async function optionsOf(project: ProjectFiles, path: string, depth = 0): Promise<Options> {
  const config = depth < deepest ? await readCommentedJson(project, path, TsConfig) : undefined;
  const beside = (name: string) => posix.join(posix.dirname(path), name);
  const bases = [config?.extends ?? []].flat().map((base) => beside(base.replace(/(?:\.json)?$/, ".json")));
  const own = { ...config?.compilerOptions };
  if (own.outDir) own.outDir = beside(own.outDir);
  if (own.tsBuildInfoFile) own.tsBuildInfoFile = beside(own.tsBuildInfoFile);
  return Object.assign({}, ...(await Promise.all(bases.map((base) => optionsOf(project, base, depth + 1)))), own);
}

/** Its path from the root. Undefined for a build of several projects. */
export function tsconfigOf(args: readonly string[], cwd: string, project: ProjectFiles): string | undefined {
  if (args.includes("-b") || args.includes("--build")) return undefined;
  const [given] = allValues(args, ["-p", "--project"]);
  const named = given === undefined ? (nearestWith(project, cwd, "tsconfig.json") ?? cwd) : posix.join(cwd, given);
  return named.endsWith(".json") ? named : posix.join(named, "tsconfig.json");
}

/** What a call that emits nothing keeps for its next run. Undefined for any other call. */
export async function typeCheckOf(args: readonly string[], cwd: string, project: ProjectFiles) {
  const config = tsconfigOf(args, cwd, project);
  if (!config) return undefined;
  const options = await optionsOf(project, config);
  const isSet = (name: Exclude<keyof Options, "outDir" | "tsBuildInfoFile">) =>
    args.includes(`--${name}`) ? allValues(args, [`--${name}`])[0] !== "false" : options[name];
  if (!isSet("noEmit")) return undefined;
  const [flagged] = allValues(args, ["--tsBuildInfoFile"]).map((path) => posix.join(cwd, path));
  const usual = posix.join(options.outDir ?? posix.dirname(config), `${posix.basename(config, ".json")}.tsbuildinfo`);
  const keepsRecord = isSet("incremental") || isSet("composite") || options.tsBuildInfoFile;
  return {
    config,
    /** The file in which it keeps what it has checked, from the root. */
    record: keepsRecord ? (flagged ?? options.tsBuildInfoFile ?? usual) : undefined,
    skipsIndirectUsers: isSet("assumeChangesOnlyAffectDirectDependencies"),
    hasReferences: !!(await readCommentedJson(project, config, TsConfig))?.references?.length,
  };
}
