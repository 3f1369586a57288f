import * as z from "zod/mini";
import { parseJson } from "./bytes.ts";
import { BundleRefusal } from "./refusal.ts";
import { modes } from "./tree.ts";

export const manifestPath = "manifest.json";
export const format = "crossexamine-bundle";
export const formatVersion = 1;

const ObjectId = z.string().check(z.regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/));

/** A file of a state that the bundle does not hold. Its id, or a stand-in for it, keeps the state's tree id checkable. */
const Omission = z.object({
  path: z.string().check(z.maxLength(4096)),
  mode: z.enum(modes),
  blob: ObjectId,
  reason: z.enum(["secret_file", "holds_secret", "unsafe_path", "escaping_link", "too_large"]),
});
export type Omission = z.infer<typeof Omission>;

const Manifest = z.object({
  format: z.literal(format),
  formatVersion: z.literal(formatVersion),
  states: z.array(z.object({ name: z.string(), tree: ObjectId, omitted: z.array(Omission) })),
  files: z.array(z.object({ path: z.string(), mode: z.enum(modes), size: z.int(), sha256: z.string() })),
});
export type Manifest = z.infer<typeof Manifest>;

const Versioned = z.object({ format: z.literal(format), formatVersion: z.int() });

export function parseManifest(content: Uint8Array): Manifest {
  const found = parseJson(Versioned, content, manifestPath).formatVersion;
  if (found === formatVersion) return parseJson(Manifest, content, manifestPath);
  throw new BundleRefusal("unknown_version", `It has format version ${found}. Upgrade Crossexamine to read it.`);
}
