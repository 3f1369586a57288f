import type { Executed } from "@crossexamine/core";
import type { Texts } from "@crossexamine/prover/internal";
import { nameOf } from "../mutants/aim.ts";
import { calleeOf, isCall, productOf, watchProduct } from "../seat/calls.ts";
import { errorOf } from "../shared/results.ts";
import type { Subject } from "../shared/subject.ts";
import { descendants, isFunction, kindOf, nodesOn, type Parser } from "../shared/syntax.ts";

function namesThatRan({ path, called }: Executed, texts: Texts, parse: Parser): string[] {
  const root = parse(path, texts.get(path) ?? "");
  return called
    .flatMap((ends) => ends.flatMap((line) => nodesOn(root, line)))
    .filter((node) => isFunction(node) || /^class(?:_declaration|_definition)?$/.test(kindOf(node)))
    .flatMap((node) => nameOf(node) ?? []);
}

/**
 * The type of the failure, and the product's functions that the test calls. A name counts only if a function of that
 * name is seen to run, which leaves out the test framework and the language's own.
 */
export async function causeOf(subject: Subject, texts: Texts, parse: Parser): Promise<string> {
  const { test, flipped } = subject;
  const trial = await watchProduct(subject, productOf(subject, texts));
  const ran = new Set(trial.executed.flatMap((each) => namesThatRan(each, texts, parse)));
  const callees = [...descendants(parse(test.path, test.content))].filter(isCall).map(calleeOf);
  const calls = callees.flatMap((callee) => /(?<![\w$])[\w$]+$/.exec(callee) ?? []).filter((name) => ran.has(name));
  const errors = flipped.flatMap((name) => errorOf(trial, name) ?? []);
  const types = errors.map(({ kind, name }) => (kind === "exception" ? name : kind));
  const listed = (words: string[]) => [...new Set(words)].sort().join(", ");
  return `${listed(types) || "no failure"} from ${listed(calls) || "no call by name"}`;
}
