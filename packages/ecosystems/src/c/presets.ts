import { posix } from "node:path";
import * as z from "zod/mini";
import type { ProjectFiles } from "../contract/project.ts";
import { readManifest } from "../files/project.ts";

const Preset = z.object({
  name: z.string(),
  hidden: z.optional(z.boolean()),
  inherits: z.optional(z.union([z.string(), z.array(z.string())])),
  binaryDir: z.optional(z.string()),
  configurePreset: z.optional(z.string()),
});
type Preset = z.infer<typeof Preset>;

const list = z._default(z.array(Preset), []);
const Presets = z.object({ configurePresets: list, buildPresets: list, testPresets: list });

/** A preset's own value, or that of the first one which it inherits from. */
function inherited(presets: Preset[], name: string, field: "binaryDir" | "configurePreset"): string | undefined {
  const names = new Set([name]);
  for (const each of names) {
    const preset = presets.find((other) => other.name === each);
    if (preset?.[field]) return preset[field];
    for (const parent of [preset?.inherits ?? []].flat()) names.add(parent);
  }
  return undefined;
}

/** The configure presets whose build folder is known, by path from the root, with the build and test presets of each. */
export async function readPresets(project: ProjectFiles, source: string) {
  const presets = await readManifest(project, source, "CMakePresets.json", Presets);
  if (!presets) return [];
  const usersOf = (preset: string, all: Preset[]) =>
    all.map(({ name }) => name).filter((name) => inherited(all, name, "configurePreset") === preset);
  return presets.configurePresets.flatMap(({ name: preset, hidden }) => {
    const folder = inherited(presets.configurePresets, preset, "binaryDir")
      ?.replace(/^\$\{sourceDir\}/, ".")
      .replace(/\$\{presetName\}/g, preset);
    if (hidden || !folder || /\$|^\//.test(folder)) return [];
    const [builds, tests] = [usersOf(preset, presets.buildPresets), usersOf(preset, presets.testPresets)];
    return { preset, folder: posix.join(source, folder), builds, tests };
  });
}
