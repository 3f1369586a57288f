import { escapeRegExp } from "@crossexamine/core/internal";

export const nameSeparator = " > ";

const flat = (name: string) => name.replaceAll(nameSeparator, " ").replaceAll("::", " ");

/** Whether `wanted` names the test or a group around it. Outer groups and a case's `[parameters]` may be left off. */
export function isNamed(name: string, wanted: string): boolean {
  const parts = name.split(nameSeparator);
  const spellings = parts.flatMap((_, from) =>
    parts.slice(from).map((_, n) => parts.slice(from, from + n + 1).join(" ")),
  );
  return spellings.some((spelling) => flat(spelling) === flat(wanted) || flat(spelling).startsWith(`${flat(wanted)}[`));
}

/** A filter for the JavaScript runners, which join a test's names with spaces or with our separator. */
export function namePattern(names: readonly string[]): string {
  const choices = names.map((name) => name.split(nameSeparator).map(escapeRegExp).join(" (?:> )?"));
  return `(?:^| )(?:${choices.join("|")})(?: |$)`;
}
