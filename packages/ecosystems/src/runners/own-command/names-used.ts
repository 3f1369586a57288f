import type { Assignment, Watch } from "../../contract/tests.ts";
import { isCommentLine } from "../../files/lines.ts";

/** How most languages begin a function or a type. Each has the name as its last group. */
const declarations = [
  /\b(?:function|def[a-z]{0,8}-?|fn|func?|sub|proc|class|struct|module)[ \t]{1,9}(?:\w{1,99}[.:])?(\w+)/g,
  /^[ \t]{0,40}(?:\w{1,99}\.)?(\w{1,99}) {0,9}(?:\(\) {0,9}[{(]|:: |(?:=|<-) {0,9}function\b)/gm,
];

const withoutComments = (path: string, text: string) =>
  text
    .split("\n")
    .filter((line) => !isCommentLine(path, line.trim()))
    .join("\n");

/** The functions and types that only this state declares, and that the test names. A report need not say what is missing. */
export async function namesUsed({ project, test }: Assignment, { code, names }: Watch): Promise<string[]> {
  const texts = await Promise.all(code.map(async (path) => withoutComments(path, (await project.read(path)) ?? "")));
  const declared = new Set(
    texts.flatMap((text) => declarations.flatMap((form) => [...text.matchAll(form)].map(([, name]) => name))),
  );
  const used = new Set(withoutComments(test.path, test.content).match(/\w+/g));
  return names.filter((name) => declared.has(name) && used.has(name));
}
