import type { Example, Project, TestFile } from "../contract/tests.ts";
import { ecosystemOf } from "../files/kinds.ts";
import { placeTestIn } from "./find.ts";

const examplesFor = async (path: string) => (await ecosystemOf(path)?.tests?.load())?.examples;

/** A test of the example and of nothing else, if one can be written in the language of `home`, which defines the function. */
export async function exampleTest(project: Project, example: Example, home: string): Promise<TestFile | undefined> {
  // The path is written into the test's code.
  const examples = /^[\w./-]+$/.test(home) ? await examplesFor(home) : undefined;
  const test = await examples?.write(project, example, home);
  return test && examples?.needsPlace ? placeTestIn(project, test) : test;
}

/** Whether a source file may keep state or load other code. In a language that cannot tell, it may. */
export async function mayDependOnMore(path: string, text: string): Promise<boolean> {
  return (await examplesFor(path))?.dependsOnMore.test(text) ?? true;
}
