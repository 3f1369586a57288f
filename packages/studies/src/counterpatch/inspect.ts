import { basename } from "node:path";
import type { EditableSubject } from "../shared/subject.ts";
import { short } from "../shared/wording.ts";
import type { Patch, Refusal } from "./patch.ts";

/** In any language, code could tell by these variables that it is under test. */
const ownVariables = /\bCROSSEXAMINE\w*/;

/** Any code compares with these values, so they are no sign of a special case. */
const commonplace = /^(?:[01]|\W?)$/;

/** Finds the first item that `after` has more often than `before`. */
const gained = (before: readonly string[], after: readonly string[]) =>
  after.find((item) => after.filter((each) => each === item).length > before.filter((each) => each === item).length);

/** Refuses a patch whose text alone rules it out. */
export function refuseByText({ files }: Patch, { test, editor }: EditableSubject): Refusal | undefined {
  const testAware = new RegExp(`${editor.detectsTests.source}|${ownVariables.source}`, "g");
  const signs = (text: string) => [
    ...(text.match(testAware) ?? []),
    ...text.split(basename(test.path)).slice(1).fill(test.path),
  ];
  for (const { path, before, after } of files) {
    if (editor.parse(path, after).faults() > editor.parse(path, before).faults()) {
      return { code: "syntax_error", message: `${path} no longer parses.` };
    }
    const sign = gained(signs(before), signs(after));
    if (sign)
      return { code: "knows_the_test", message: `It adds ${short(sign)}, by which code can detect or sway a test.` };
  }
  return undefined;
}

/** Finds an input of the test with which the patch newly compares something. */
export function borrowedInput({ files }: Patch, { test, flipped, editor }: EditableSubject): string | undefined {
  const code = editor.parse(test.path, test.content);
  const inputs = flipped
    .flatMap((name) => code.inputsOf(name))
    .map(({ value }) => value)
    .filter((value) => !commonplace.test(value));
  const valuesIn = (path: string, text: string) =>
    editor
      .parse(path, text)
      .comparedValues()
      .filter((value) => inputs.includes(value));
  return files.map(({ path, before, after }) => gained(valuesIn(path, before), valuesIn(path, after))).find(Boolean);
}
