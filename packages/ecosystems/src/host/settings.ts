import { parse, stringify } from "smol-toml";
import { textOf } from "./disk.ts";

const credentialKey = /token|credential|secret|password/i;

export const withoutUrlPasswords = (text: string): string => text.replace(/(?<=:\/\/)[^/@\s"']+@/g, "");

function withoutCredentials(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const harmless = Object.entries(value).filter(([key]) => !credentialKey.test(key));
  return Object.fromEntries(harmless.map(([key, inner]) => [key, withoutCredentials(inner)]));
}

/** The named tables of each TOML file that exists, without their credentials. */
export function harmlessToml(paths: string[], tables: string[]): Map<string, string> {
  const settings = new Map<string, string>();
  for (const path of paths) {
    const text = textOf(path);
    if (text === undefined) continue;
    try {
      const kept = Object.entries(parse(text)).filter(([table]) => tables.includes(table));
      settings.set(path, withoutUrlPasswords(stringify(withoutCredentials(Object.fromEntries(kept)))));
    } catch {
      // The tool could not read it either.
    }
  }
  return settings;
}

/** The lines of a settings file as variables. The groups of `line` are the key and the value. */
export function settingsAsVariables(path: string | undefined, line: RegExp, nameOf: (key: string) => string) {
  const lines = (textOf(path ?? "") ?? "").matchAll(line);
  return [...lines].map(([, key = "", value = ""]): [name: string, value: string] => [
    nameOf(key.replaceAll("-", "_")),
    value.replace(/^["']|["']$/g, ""),
  ]);
}
