import { posix } from "node:path";
import { allValues, words } from "../commands/arguments.ts";
import type { Reruns, RerunTool } from "../contract/reruns.ts";
import { anyText, every, withoutFlags } from "../reruns/arguments.ts";

const isPackage = (arg: string) => /^\.(?:\/|$)|\/\.\.\.$/.test(arg);

const goTest: RerunTool = {
  commands: ["go test"],
  name: "go test",
  worksBare: true,
  narrow(args, tests) {
    const names = every(tests, "name")?.map((name) => name.split("/")[0] ?? "");
    if (!names?.every((name) => /^(?:Test|Example|Fuzz)/.test(name)) || args.includes("-args")) return undefined;
    const packages = every(tests, "file")?.map((file) => `./${posix.dirname(file)}`);
    // Code is compiled differently for coverage, so keeping that on spares a second compilation.
    const cover = args.some((arg) => arg.startsWith("-coverprofile")) ? ["-cover"] : [];
    const kept = [...cover, ...withoutFlags(args, words("-run -count -coverprofile"), ["-failfast"])];
    const flags = packages ? kept.filter((arg) => !isPackage(arg)) : kept;
    // Linking takes most of a repeat's time, and Go spares it if the program that it is told to keep is up to date.
    const keepsProgram = new Set(packages).size === 1 ? ["-o=.repeated.test"] : [];
    // Only `-v` tells a test that passed from one that skipped itself.
    return [...flags, ...new Set(packages), ...keepsProgram, "-v", "-count=1", `-run=^${anyText(names)}$`];
  },
  keepGoing: (args) => (args.includes("-failfast") ? withoutFlags(args, [], ["-failfast"]) : undefined),
};

/** What follows `--` goes to `go test`. */
const gotestsum: RerunTool = {
  commands: ["gotestsum"],
  name: "gotestsum",
  narrow(args, tests, paths) {
    const end = args.includes("--") ? args.indexOf("--") : args.length;
    const own = args.slice(0, end);
    const given = [...args.slice(end + 1), ...allValues(own, ["--packages"]).flatMap(words)];
    const narrowed = goTest.narrow?.(given.length > 0 ? given : ["./..."], tests, paths);
    // It repeats a failed test only if it is told of the packages itself.
    const flags = withoutFlags(own, words("--packages --rerun-fails-max-failures"), ["--rerun-fails"]);
    return narrowed && !own.includes("--raw-command") ? [...flags, "--", ...narrowed] : undefined;
  },
};

const caps = words("--max-issues-per-linter --max-same-issues");
const uncapped = caps.map((cap) => `${cap}=0`);

export const reruns: Reruns = {
  tools: [
    goTest,
    gotestsum,
    {
      commands: ["golangci-lint run"],
      name: "golangci-lint",
      keepGoing: (args) =>
        uncapped.every((flag) => args.includes(flag)) ? undefined : [...withoutFlags(args, caps), ...uncapped],
    },
  ],
  // The module file decides this, wherever the command runs.
  placesOfMissing: (line) => (/no required module provides package/.test(line) ? [] : undefined),
  conditionalSkip: { words: [".Skip"], pattern: /\.Skip(?:f|Now)?\(/ },
};
