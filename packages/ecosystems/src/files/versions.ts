import type { DeclaredVersion } from "../contract/facts.ts";
import { dependencyKey, textAt } from "./requirements.ts";

type Allows = DeclaredVersion["allows"];

const operators: Record<string, Allows> = {
  "^": "compatible",
  "~": "compatible",
  "~>": "compatible",
  "~=": "compatible",
  ">=": "later",
  ">": "later",
  "=": "same",
  "==": "same",
};

/**
 * Reads a requirement such as `^1.2 || ^2`, `~> 7.1` or `>=3.10,<4`. `bare` is what a version without an operator allows.
 * What names no lowest version, such as `*` or an address, gives nothing.
 */
export function versionsRequired(names: string[], requirement: string | undefined, bare: Allows = "same") {
  return (requirement ?? "").split(/\|+/).flatMap((choice): DeclaredVersion[] => {
    const lowest = choice.split(",").find((part) => !/^[<!]/.test(part.trim())) ?? "";
    const [, operator = "", version] = /^([~^>=]{0,2}) ?v?(\d+(?:\.\d+)*)/.exec(lowest.trim()) ?? [];
    return version === undefined ? [] : [{ names, version, allows: operators[operator] ?? bare }];
  });
}

/** The same for a language or a build tool. */
export const toolchainRequired = (names: string[], requirement: string | undefined, bare?: Allows): DeclaredVersion[] =>
  versionsRequired(names, requirement, bare).map((declared) => ({ ...declared, isToolchain: true }));

interface TomlRules {
  bare: Allows;
  /** Reads an entry of an array of requirements. */
  listed?(requirement: string): DeclaredVersion[];
}

/** The versions in a TOML manifest that lists its dependencies under keys that say so. */
export function versionsInToml(value: unknown, rules: TomlRules, isListed = false): DeclaredVersion[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => (isListed && typeof item === "string" ? (rules.listed?.(item) ?? []) : []));
  }
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (!isListed || Array.isArray(inner)) return versionsInToml(inner, rules, isListed || dependencyKey.test(key));
    return versionsRequired([key], textAt(inner, []) ?? textAt(inner, ["version"]), rules.bare);
  });
}

/** The versions in a TOML lockfile. Its writer keeps to one form, and parsing a large one is slow. */
export const versionsLocked = (text: string): DeclaredVersion[] =>
  [...text.matchAll(/^name = "(.+)"\nversion = "(.+)"/gm)].flatMap(([, name = "", version]) =>
    versionsRequired([name], version),
  );
