import * as z from "zod/mini";
import type { DeclaredOnLine } from "../contract/manifests.ts";

/** The name at the start of a requirement such as `flask>=3`. */
export const requirementName = (requirement: string): string[] =>
  /^\s*([A-Za-z][\w.-]*)/.exec(requirement)?.slice(1) ?? [];

export const dependencyKey = /dependenc|packages$|^requires$/;

/** The dependencies of a TOML manifest that lists them under keys that say so, as tables or as arrays. */
export function dependenciesInToml(value: unknown, isListed = false): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => (typeof item === "string" && isListed ? requirementName(item) : []));
  }
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (!isListed) return dependenciesInToml(inner, dependencyKey.test(key));
    return Array.isArray(inner) ? dependenciesInToml(inner, true) : key;
  });
}

/** The text that a manifest has under a path of keys. */
export function textAt(value: unknown, [key, ...rest]: readonly string[]): string | undefined {
  if (key === undefined) return typeof value === "string" ? value : undefined;
  return textAt(z.record(z.string(), z.unknown()).safeParse(value).data?.[key], rest);
}

/** Manifests have other keys too, such as `description` and `build`, but only a dependency has a version. */
export const hasVersion = (line: string): boolean => /\d\.\d|[\^~=]\d/.test(line);

/** Reads a line that holds a requirement, quoted or bare, or a TOML key. */
export function requirementOn(line: string): DeclaredOnLine | undefined {
  const name = /^\s*["']?([\w./-]+)(?:\[.*\]|\s*[=><~!]=|\s*= *["{]|["'],?$|$)/.exec(line)?.[1];
  return name === undefined ? undefined : { name, isCertain: hasVersion(line) };
}
