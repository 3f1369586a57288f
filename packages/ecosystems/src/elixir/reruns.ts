import type { Reruns } from "../contract/reruns.ts";
import { every, withoutFlags, withoutOperands } from "../reruns/arguments.ts";
import { testFilters, testValues } from "./commands.ts";

/** ExUnit knows a test by its type and its title. Undefined for a whole module, or a doctest, whose number may differ. */
function filtersFor(name: string): string[] | undefined {
  const title = /^\S+ > (?!doctest )(.+)/.exec(name)?.[1];
  const names = /^(?:property|feature) /.test(title ?? "") ? [title, `test ${title}`] : [`test ${title}`];
  return title === undefined ? undefined : names.flatMap((each) => ["--only", `test:${each}`]);
}

export const reruns: Reruns = {
  tools: [
    {
      commands: ["mix test", "mix coveralls"],
      name: "exunit",
      worksBare: true,
      narrow(args, tests) {
        const files = every(tests, "file");
        const filters = tests.map(({ name = "" }) => filtersFor(name));
        const isByName = !filters.includes(undefined);
        const dropped = ["--max-failures", "--partitions", ...(isByName ? ["--only", "--include"] : [])];
        const flags = withoutFlags(args, dropped, ["--failed", "--stale", "--cover"]);
        const chosen = isByName ? filters.flatMap((each) => each ?? []) : [];
        // A flag that takes no value may be followed by a line of a file.
        const kept = withoutOperands(flags, [...testValues, ...testFilters]).filter((arg) => !/\.exs:\d/.test(arg));
        return files && [...kept, ...chosen, ...files];
      },
      keepGoing(args) {
        const patient = withoutFlags(args, ["--max-failures"]);
        return patient.length < args.length ? patient : undefined;
      },
    },
  ],
  conditionalSkip: {
    words: ["skip:", "exclude"],
    pattern: /tag skip: (?!true|")|\bexclude\b.{0,200}\b(?:if|unless|System\.\w+)\b/,
  },
};
