// Guesses where a break will show first. A wrong guess costs only time, since the other tests run too.
import { posix } from "node:path";
import { isTestFile } from "../files/kinds.ts";
import { indentOf } from "../output/lines.ts";
import type { Graph } from "./graph.ts";
import { spread } from "./spread.ts";

/** A keyword has a space before its bracket, and a name that is being declared has none. */
const declaredName = /\b([A-Za-z_]\w{2,80})(?:[(<]| = |:$| \{$|$)/;
/** Tests call a function or a method, and nothing that lies deeper. */
const deepest = 2;

/** The names of the declarations around the first line in which two versions of a file differ. */
export function namesAroundChange(before: string, after: string): string[] {
  const [old, lines] = [before.split("\n"), after.split("\n")];
  const upToChange = lines.slice(0, lines.findIndex((line, at) => line !== old[at]) + 1);
  const around: string[] = [];
  for (const line of upToChange.filter((each) => /^\s*\w/.test(each))) {
    while (around.length > 0 && indentOf(around.at(-1) ?? "") >= indentOf(line)) around.pop();
    around.push(line);
  }
  return around.slice(0, deepest).flatMap((line) => declaredName.exec(line)?.[1] ?? []);
}

/** What a file is about, so that `cart.js` and `test_cart.py` are about the same. */
const topicOf = (path: string) => posix.basename(path).replace(/^test[-_]|(?:[-_](?:test|spec))?\..*/g, "");

/** Choices of files, the best first. `names` has the names around the change in each changed file. */
export function likelyFiles(changed: readonly string[], names: readonly string[][], graph: Graph): string[][] {
  const users = spread(changed, graph.usersOf);
  const topics = new Set(changed.map(topicOf));
  const namesakes = users.filter((path) => topics.has(topicOf(path)));
  const tests = users.filter(isTestFile);
  const testsNaming = (name: string) => {
    const word = new RegExp(`\\b${name}\\b`);
    return tests.filter((path) => word.test(graph.texts.get(path) ?? ""));
  };
  // The rarest name says the most.
  const naming = names.flatMap(
    (around) =>
      around
        .map(testsNaming)
        .filter((found) => found.length > 0)
        .sort((one, other) => one.length - other.length)[0] ?? [],
  );
  return [[...namesakes, ...naming], namesakes, [...namesakes, ...changed.flatMap(graph.importersOf)]];
}
