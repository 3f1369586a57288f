import type { Observation } from "@crossexamine/core";

/** Matches code that looks for a class, a method or a field by its name, or lists them. */
export const reflection = /\.(?:get(?:Declared)?(?:Method|Field)s?|forName|loadClass)\(/;

/** What a test's text shows of its look-ups by name. `names` are those that only one side of a fix has. */
export function namesProbedBy(test: string, names: readonly string[]): Observation[] {
  if (!reflection.test(test)) return [];
  const listsAll = /\.get(?:Declared)?(?:Methods|Fields)\(/.test(test);
  const spelt = names.filter((name) => test.includes(`"${name}"`) || test.includes(`.${name}"`));
  return [...spelt, ...(listsAll ? ["*"] : [])].map((subject) => ({ kind: "name_probe", subject }));
}
