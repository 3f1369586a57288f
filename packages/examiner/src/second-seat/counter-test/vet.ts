import { asserts, type ParsedFile, parseFile, rigsTest, sourceOf } from "@crossexamine/ecosystems";
import type { TestFile } from "@crossexamine/verifier";
import { wholeWord } from "../words/skeleton.ts";

const assignment = /([\w$\s,:{}[\]]{1,200})=(?![=>])(.*)/;

/** The variables that hold what the subject returned. */
function resultsIn(path: string, statements: string[], name: RegExp): string[] {
  const results: string[] = [];
  for (const statement of statements) {
    const [, targets = "", value = ""] = assignment.exec(statement) ?? [];
    const isResult = name.test(value) || results.some((each) => wholeWord(each).test(value));
    if (isResult && !sourceOf(path)?.importLine?.test(value.trim())) {
      results.push(...(targets.replace(/\b(?:const|let|var|mut)\b/g, "").match(/[A-Za-z_$][\w$]*/g) ?? []));
    }
  }
  return results;
}

/** A variable that only holds an import is no definition. */
const defines = (file: ParsedFile, subject: string) =>
  file.declarations().some(({ name, scope, lines: [first, last] }) => {
    const holdsImport = file.imports().some(({ lines: [line] }) => first <= line && line <= last);
    return name === subject && scope !== "member" && !holdsImport;
  });

/** Why a seat's test does not test the subject; undefined if it seems to. This spares noise, and proves nothing. */
export async function whyOnlyForShow({ path, content }: TestFile, subject: string): Promise<string | undefined> {
  const file = await parseFile(path, content);
  if (!file) return "its test is in no language that can be run";
  const code = file.without("comments", "strings");
  if (rigsTest(path, code)) return "its test can fail by itself, or replaces what it tests";
  const name = wholeWord(subject);
  // A statement goes on after an opening bracket or a comma, and an `if` around a failure holds the comparison.
  const statements = code.replace(/([(,[]|\bif\b.{0,500}\{)\s*\n/g, "$1 ").split(/\n|;(?!.{0,500}\{)/);
  if (defines(file, subject)) return `its test defines ${subject} itself`;
  const tested = [name, ...resultsIn(path, statements, name).map((each) => wholeWord(each))];
  const assertions = statements.flatMap((statement, index) => {
    if (!asserts(path, statement)) return [];
    // An assertion that opens a block is about the statement in it.
    return statement.trimEnd().endsWith(":")
      ? statement + statements[index + 1]
      : statement.replace(/^(?!\s*if\b).*?(?=\b(?:assert|expect))/, "");
  });
  const bearsOnSubject = (statement: string) => tested.some((pattern) => pattern.test(statement));
  return assertions.length > 0 && assertions.every(bearsOnSubject)
    ? undefined
    : `its test asserts something that is not about ${subject}`;
}
