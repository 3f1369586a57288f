import * as z from "zod/mini";
import type { ProjectFiles } from "../contract/project.ts";
import { readManifest } from "../files/project.ts";

/** A part of another shape counts as absent. PHP writes an empty table as a list. */
const part = <T>(shape: z.ZodMiniType<T>) => z.catch(z.optional(shape), undefined);
const table = <T>(value: z.ZodMiniType<T>) => part(z.record(z.string(), value));

const ComposerJson = z.object({
  name: part(z.string()),
  require: table(z.string()),
  "require-dev": table(z.string()),
  scripts: table(z.union([z.string(), z.array(z.string())])),
  "scripts-aliases": table(z.array(z.string())),
  config: part(
    z.object({ "bin-dir": part(z.string()), "vendor-dir": part(z.string()), "allow-plugins": z.optional(z.unknown()) }),
  ),
});

export async function readComposerJson(project: ProjectFiles, folder: string) {
  const manifest = await readManifest(project, folder, "composer.json", ComposerJson);
  if (!manifest) return undefined;
  const { config } = manifest;
  const programFolder = config?.["bin-dir"] ?? `${config?.["vendor-dir"] ?? "vendor"}/bin`;
  return { ...manifest, programFolder, packages: { ...manifest.require, ...manifest["require-dev"] } };
}
