import type { DeclaredVersion } from "../contract/facts.ts";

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
