import type { Executed } from "@crossexamine/core";
import type { Texts } from "@crossexamine/prover";
import { productOf, watchProduct } from "../seat/product.ts";
import { errorOf } from "../shared/results.ts";
import type { EditableSubject } from "../shared/subject.ts";

function namesThatRan({ path, called }: Executed, texts: Texts, { editor }: EditableSubject): string[] {
  const code = editor.parse(path, texts.get(path) ?? "");
  return called.flat().flatMap((line) => code.namesOn(line));
}

/**
 * Names the type of the failure, and the product's functions that the test calls. A name counts only if a function of
 * that name is seen to run, which leaves out the test framework and the language's own functions.
 */
export async function causeOf(subject: EditableSubject, texts: Texts): Promise<string> {
  const { test, flipped, editor } = subject;
  const trial = await watchProduct(subject, productOf(subject, texts));
  const ran = new Set(trial.executed.flatMap((each) => namesThatRan(each, texts, subject)));
  const calls = editor
    .parse(test.path, test.content)
    .calledNames()
    .filter((name) => ran.has(name));
  const errors = flipped.flatMap((name) => errorOf(trial, name) ?? []);
  const types = errors.map(({ kind, name }) => (kind === "exception" ? name : kind));
  const listed = (words: string[]) => [...new Set(words)].sort().join(", ");
  return `${listed(types) || "no failure"} from ${listed(calls) || "no call by name"}`;
}
