// PHP's own functions cannot be watched, so what a test asks of them is read from its code.
import type { Observation } from "@crossexamine/core";
import type { ParsedFile, SyntaxNode } from "../../contract/syntax.ts";
import type { Assignment, Watch } from "../../contract/tests.ts";
import { kindOf, nodesOf, spanOf } from "../../syntax/nodes.ts";
import { isResultOf, testsIn } from "./test-code.ts";

const asksByName =
  /^(?:(?:method|property|function|class|interface|trait|enum)_exists|defined|constant|is_callable|(?:has|get)(?:Method|Property|Constant)|Reflection(?:Method|Property|Function|ClassConstant)|assert(?:Object|Class)(?:Not)?Has\w+|assertIs(?:Not)?Callable|toHave(?:Method|Property)|toBeCallable)$/;
const listsNames =
  /^(?:get_class_(?:methods|vars)|get_defined_(?:functions|constants)|get(?:Methods|Properties|Constants)|toHaveMethods)$/;
const readsLayout = /^(?:getDocComment|get(?:Start|End)Line|getNumberOf\w*Parameters)$/;
const readsStack = /^(?:getTrace(?:AsString)?|debug_(?:print_)?backtrace)$/;
const starts =
  /^(?:exec|shell_exec|system|passthru|proc_open|popen|Process|fromShellCommandline|Run\w*InSeparateProcess\w*)$/;

/** The nodes of a kind in the code that may have run: all but the tests that were not asked for. */
function finderOf(file: ParsedFile, only: readonly string[] | undefined) {
  const tests = testsIn(file);
  const isAsked = (name: string) => only?.some((each) => isResultOf(each, name)) ?? true;
  const others = tests.filter(({ name }) => !isAsked(name));
  // A title that is put together while the file loads cannot be recognised, so then any test may have run.
  const spans = others.length === tests.length ? [] : others.map(({ node }) => spanOf(node));
  return (...kinds: string[]) =>
    nodesOf(file.root, kinds).filter(
      (node) => !spans.some(({ start, end }) => start <= spanOf(node).start && spanOf(node).end <= end),
    );
}

/** Whether the last argument of the call is written out, and so shows which name is meant. */
function isSpelt(name: SyntaxNode): boolean {
  const call = name.ancestors().find((node) => /(?:call|creation)_expression$/.test(kindOf(node)));
  const given =
    call
      ?.namedChildren()
      .find((node) => kindOf(node) === "arguments")
      ?.namedChildren() ?? [];
  const asked = /^assert\w+Has/.test(name.text()) ? given[0] : given.at(-1);
  return asked === undefined || /(?:^|, )(?:'[\w\\:]*'|"[\w\\:]*"|[\w\\]+::class)\]?$/.test(asked.text());
}

export async function readLookUps({ test, only, parse }: Assignment, watch: Watch) {
  const file = await parse(test.path, test.content);
  const find = file ? finderOf(file, only) : () => [];
  const names = find("name").filter((node) => kindOf(node.parent()) !== "variable_name");
  const uses = (form: RegExp) => names.filter((node) => form.test(node.text()));
  const catchesErrors = find("catch_clause").some((node) =>
    /\b(?:Error|Throwable)\b/.test(node.field("type")?.text() ?? ""),
  );
  // A missing property is only a warning, and then reads as null.
  const properties = find("member_access_expression", "nullsafe_member_access_expression").map((node) =>
    node.field("name"),
  );
  const isAsking = uses(asksByName).length > 0 || catchesErrors;
  const spelt = (isAsking ? [...names, ...find("string_content")] : properties).flatMap(
    (node) => node?.text().match(/\w+/g) ?? [],
  );
  const probes = [
    ...watch.names.filter((name) => spelt.includes(name)),
    ...(uses(listsNames).length > 0 || !uses(asksByName).every(isSpelt) ? ["*"] : []),
    ...(uses(readsStack).length > 0 ? ["<stack>"] : []),
  ];
  const observations: Observation[] = [
    ...probes.map((subject) => ({ kind: "name_probe" as const, subject })),
    ...(uses(readsLayout).length > 0 ? watch.code : []).map((subject) => ({ kind: "source_read" as const, subject })),
  ];
  return { observations, startsPrograms: uses(starts).length + find("shell_command_expression").length > 0 };
}
