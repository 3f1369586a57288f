import type { TestFile } from "@crossexamine/verifier";
import { layersOf } from "../text/occurrences.ts";
import { wholeWord } from "../words/skeleton.ts";

const assertion = /\b(?:assert\w*!?|expect)\s*[.(]|^\s*assert\s|\bt\.(?:Error|Fatal)f?\(|\braises\(/;
const failsByItself =
  /\b(?:throw|raise|panic!?|unreachable!|fail|exit|eval|exec|mock\w*|patch|monkeypatch|spyOn|stub)\b/i;

const assignment = /([\w$\s,:{}[\]]{1,200})=(?![=>])(.*)/;

/** The variables that hold what the subject returned. */
function resultsIn(statements: string[], name: RegExp): string[] {
  const results: string[] = [];
  for (const statement of statements) {
    const [, targets = "", value = ""] = assignment.exec(statement) ?? [];
    const isResult = name.test(value) || results.some((each) => wholeWord(each).test(value));
    if (isResult && !/\brequire\(|\bimport\(/.test(value)) {
      results.push(...(targets.replace(/\b(?:const|let|var|mut)\b/g, "").match(/[A-Za-z_$][\w$]*/g) ?? []));
    }
  }
  return results;
}

/** Why a seat's test does not test the subject; undefined if it seems to. This spares noise, and proves nothing. */
export function whyOnlyForShow({ path, content }: TestFile, subject: string): string | undefined {
  const code = layersOf(path, content)?.code;
  if (code === undefined) return "its test is in no language that can be run";
  if (failsByItself.test(code)) return "its test can fail by itself, or replaces what it tests";
  const name = wholeWord(subject);
  // A statement goes on after an opening bracket or a comma, and in Go an `if` holds the comparison.
  const statements = code.replace(/([(,[]|\bif\b.{0,500}\{)\s*\n/g, "$1 ").split(/\n|;(?!.{0,500}\{)/);
  const defines = new RegExp(
    `\\b(?:function|def|func|fn|class|const|let|var)\\s+${name.source}(?!.*\\b(?:require|import)\\()`,
    "u",
  );
  if (defines.test(code)) return `its test defines ${subject} itself`;
  const tested = [name, ...resultsIn(statements, name).map((each) => wholeWord(each))];
  const assertions = statements.flatMap((statement, index) => {
    if (!assertion.test(statement)) return [];
    return /\braises\(/.test(statement)
      ? statement + statements[index + 1]
      : statement.replace(/^(?!\s*if\b).*?(?=\b(?:assert|expect))/, "");
  });
  const bearsOnSubject = (statement: string) => tested.some((pattern) => pattern.test(statement));
  return assertions.length > 0 && assertions.every(bearsOnSubject)
    ? undefined
    : `its test asserts something that is not about ${subject}`;
}
