import type { TestFile } from "../contract/tests.ts";
import { ecosystemOf, isTestPath } from "../files/kinds.ts";

/** The file's tests. Where they share it with product code, that code is taken from `other`. */
export async function withTestsOf({ path, content }: TestFile, other: string | undefined): Promise<string> {
  if (isTestPath(path) || other === undefined) return content;
  return (await ecosystemOf(path)?.tests?.load())?.inline?.transplant(content, other) ?? content;
}
