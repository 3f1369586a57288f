import { posix } from "node:path";
import * as z from "zod/mini";
import { allValues } from "../commands/arguments.ts";
import type { CacheContext, ToolCache, ToolCall } from "../contract/caches.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { nearestWith } from "../coverage/folders.ts";
import { statOf } from "../host/disk.ts";
import { readCommentedJson } from "./coverage/commented-json.ts";

const Flag = z.optional(z.boolean());
const TsConfig = z.object({
  extends: z.optional(z.union([z.string(), z.array(z.string())])),
  compilerOptions: z.optional(
    z.object({
      noEmit: Flag,
      incremental: Flag,
      composite: Flag,
      outDir: z.optional(z.string()),
      tsBuildInfoFile: z.optional(z.string()),
    }),
  ),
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

/** Only for a check that emits nothing: with its record and without its output, a build would write no files. */
async function buildInfoOf(call: ToolCall, { project, root }: CacheContext): Promise<ToolCache[]> {
  const { words, cwd } = call;
  if (words[0] !== "tsc" || words.includes("-b") || words.includes("--build")) return [];
  const [given] = allValues(words, ["-p", "--project"]);
  const named = given === undefined ? (nearestWith(project, cwd, "tsconfig.json") ?? cwd) : posix.join(cwd, given);
  const config = named.endsWith(".json") ? named : posix.join(named, "tsconfig.json");
  const options = await optionsOf(project, config);
  const isSet = (name: "noEmit" | "incremental" | "composite") =>
    words.includes(`--${name}`) ? allValues(words, [`--${name}`])[0] !== "false" : options[name];
  if (!isSet("noEmit") || !(isSet("incremental") || isSet("composite") || options.tsBuildInfoFile)) return [];
  const [flagged] = allValues(words, ["--tsBuildInfoFile"]).map((path) => posix.join(cwd, path));
  const usual = posix.join(options.outDir ?? posix.dirname(config), `${posix.basename(config, ".json")}.tsbuildinfo`);
  return [{ place: posix.join(root, flagged ?? options.tsBuildInfoFile ?? usual), form: "file", fills: [{ call }] }];
}

export const jestCache = (): string => `/tmp/jest_${process.getuid?.().toString(36)}`;

/** Jest transforms files in the process that runs the tests, so only what the user has can be trusted. */
function transforms({ calls, layout }: CacheContext): ToolCache[] {
  const isUsed = layout === "overlay" && calls.some(({ words }) => words[0] === "jest");
  return isUsed && statOf(jestCache())?.uid === process.getuid?.()
    ? [{ place: jestCache(), form: "entries", fills: [] }]
    : [];
}

export async function caches(context: CacheContext): Promise<ToolCache[]> {
  const compiling = context.calls.filter(({ words, script }) => words[0] === "tsc" || /\btsc\b/.test(script));
  const records = await Promise.all(compiling.map((call) => buildInfoOf(call, context)));
  // A call that emits may share its record with one that does not.
  return [...(records.every(({ length }) => length > 0) ? records.flat() : []), ...transforms(context)];
}
