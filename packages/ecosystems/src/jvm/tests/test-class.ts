import { posix } from "node:path";
import type { Assignment, TestFile } from "../../contract/tests.ts";
import { nameSeparator } from "../../runners/names.ts";

export const packageOf = (source: string): string | undefined => /^package\s+([\w.]+)/m.exec(source)?.[1];

const simpleName = (path: string) => posix.basename(path, posix.extname(path));

/** The full name of the class that a test file is named for. */
export const classOf = ({ path, content }: TestFile): string =>
  [packageOf(content), simpleName(path)].filter(Boolean).join(".");

const testMethod =
  /@(?:[\w.]{1,99}\.)?(?:\w{0,20}Test|TestFactory|TestTemplate|Theory|Property)\b[\s\S]{0,5000}?\b(?:void|fun|(?:Stream|List|Collection|Iterable)<\w+>)\s+(?:`([^`]+)`|([\w$]+))\s*\(/g;

/** The methods that the file marks as tests. */
export const testMethodsIn = (source: string): string[] =>
  [...source.matchAll(testMethod)].map(([, quoted, plain]) => quoted ?? plain ?? "");

/** The methods to run. None if the whole class must run, since a name is not simply that of one of its methods. */
export function chosenMethods({ test, only = [] }: Assignment): string[] {
  const declared = testMethodsIn(test.content).filter((name) => /^\w+$/.test(name));
  const methods = only.flatMap(
    (name) => declared.find((each) => name === simpleName(test.path) + nameSeparator + each) ?? [],
  );
  return methods.length === only.length ? methods : [];
}
