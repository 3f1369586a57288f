// Finds the tests in a parsed file: PHPUnit's methods and Pest's calls.
import type { ParsedFile, SyntaxNode } from "../../contract/syntax.ts";
import { kindOf, nodesOf } from "../../syntax/nodes.ts";

export interface TestCode {
  node: SyntaxNode;
  /** A method's name, or the title that Pest is given. */
  name: string;
}

function isTestMethod(node: SyntaxNode): boolean {
  const marks = `${node.field("attributes")?.text()} ${kindOf(node.prev()) === "comment" ? node.prev()?.text() : ""}`;
  return (node.field("name")?.text().startsWith("test") ?? false) || /\bTest\b|@test\b/.test(marks);
}

export function testsIn({ root }: ParsedFile): TestCode[] {
  const methods = nodesOf(root, ["method_declaration"]).filter(isTestMethod);
  const calls = nodesOf(root, ["function_call_expression"]).filter((node) =>
    /^(?:it|test)$/.test(node.field("function")?.text() ?? ""),
  );
  return [
    ...methods.map((node) => ({ node, name: node.field("name")?.text() ?? "" })),
    ...calls.flatMap((node) => {
      // Without a title, `test()` gives a helper the running test.
      const title = node.field("arguments")?.namedChildren()[0]?.text();
      const statement = node.ancestors().find((each) => kindOf(each) === "expression_statement");
      return title && statement ? { node: statement, name: title.replace(/^["']|["']$/g, "") } : [];
    }),
  ];
}

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export const withoutDataSet = (name: string): string => (name.endsWith("]") ? (name.split("[")[0] ?? "") : name);

/** Whether a reported name is that of this test. Pest words a method's name as a sentence. */
export const isResultOf = (reported: string, name: string): boolean =>
  letters(withoutDataSet(reported)).endsWith(letters(name).replace(/^test/, ""));
