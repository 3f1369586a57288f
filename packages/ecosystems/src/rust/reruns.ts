import { words } from "../commands/arguments.ts";
import type { Reruns, RerunTool } from "../contract/reruns.ts";
import { every, withoutFlags } from "../reruns/arguments.ts";

const goOn = "--no-fail-fast";
const goingOn = (args: readonly string[]) => [goOn, ...args.filter((arg) => arg !== goOn)];

const choosesTargets = /^--(?:lib|doc|all-targets|(?:bin|test|example)s?|bench(?:es)?)(?:=|$)/;

const cargoTest: RerunTool = {
  commands: ["cargo test"],
  name: "cargo test",
  narrow(args, tests) {
    const names = every(tests, "name");
    // A documentation test's name holds spaces and a line number, so no exact filter finds it.
    if (!names || names.some((name) => name.includes(" "))) return undefined;
    const separator = args.includes("--") ? [] : ["--"];
    // Without this, each run would compile the examples in every crate's documentation.
    const targets = args.some((arg) => choosesTargets.test(arg)) ? [] : ["--tests"];
    return [...goingOn([...targets, ...args.filter((arg) => arg !== "--exact")]), ...separator, "--exact", ...names];
  },
  keepGoing: (args, output) =>
    !args.includes(goOn) && /^error: test failed/m.test(output) ? goingOn(args) : undefined,
};

const nextest: RerunTool = {
  commands: ["cargo nextest run"],
  name: "nextest",
  narrow(args, tests) {
    // It prints the name of a test after that of its program.
    const names = every(tests, "name")?.map((name) => name.split(" ").at(-1) ?? "");
    if (!names?.every((name) => /^[\w:]+$/.test(name))) return undefined;
    const kept = withoutFlags(args, words("-E --filterset --filter-expr --partition --max-fail"), ["--fail-fast"]);
    return goingOn([`-E${names.map((name) => `test(=${name})`).join("|")}`, ...kept]);
  },
  keepGoing: (args, output) => (/tests? (?:was|were) not run/.test(output) ? goingOn(args) : undefined),
};

export const reruns: Reruns = {
  tools: [cargoTest, nextest],
  // A test is ignored when it is compiled, and cannot skip itself later.
  conditionalSkip: { words: [], pattern: /(?!)/ },
};
