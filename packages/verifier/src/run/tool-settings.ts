import { textOf } from "./files.ts";
import { settingsFiles } from "./known-toolchains.ts";

const goKeys = /^(GO(?:PATH|MODCACHE|CACHE|FLAGS|TOOLCHAIN|EXPERIMENT)|CGO_\w+|CC|CXX)=(.*)$/gm;

export function readGoSettings(): Record<string, string> {
  const lines = (textOf(settingsFiles().go) ?? "").matchAll(goKeys);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

const credentialKey = /token|credential|secret|password/i;
export const urlPassword = /(?<=:\/\/)[^/@\s"']+@/g;

function withoutCredentials(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const harmless = Object.entries(value).filter(([key]) => !credentialKey.test(key));
  return Object.fromEntries(harmless.map(([key, inner]) => [key, withoutCredentials(inner)]));
}

async function tomlTables(path: string, tables: string[]): Promise<[string, string][]> {
  const text = textOf(path);
  if (text === undefined) return [];
  const { parse, stringify } = await import("smol-toml");
  try {
    const kept = Object.entries(parse(text)).filter(([table]) => tables.includes(table));
    return [[path, stringify(withoutCredentials(Object.fromEntries(kept))).replace(urlPassword, "")]];
  } catch {
    // The tool could not read it either.
    return [];
  }
}

/**
 * The settings that toolchains need to find their versions and caches, by path, cut down to parts without secrets.
 * Cargo, for one, files its cache under the name of the configured mirror.
 */
export async function harmlessSettings(): Promise<Map<string, string>> {
  const { cargo, mise, go } = settingsFiles();
  const cargoTables = ["source", "registries", "alias", "profile", "target", "build"];
  const toml = await Promise.all([...cargo.map((path) => tomlTables(path, cargoTables)), tomlTables(mise, ["tools"])]);
  const goLines = Object.entries(readGoSettings()).map(([name, value]) => `${name}=${value}\n`);
  const settings = new Map(toml.flat());
  return goLines.length > 0 ? settings.set(go, goLines.join("")) : settings;
}
