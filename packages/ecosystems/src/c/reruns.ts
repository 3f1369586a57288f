import type { FailingTest, Reruns, RerunTool } from "../contract/reruns.ts";
import { anyText, every, withoutFlags } from "../reruns/arguments.ts";
import { nameSeparator } from "../runners/names.ts";
import { ctestFilters, mesonTestFilters, mesonTestValues } from "./commands.ts";

/** The names that the build tool knows. What follows one is a test inside that program. */
const programsOf = (tests: readonly FailingTest[]) =>
  every(tests, "name")?.map((name) => name.split(nameSeparator)[0] ?? "");

const ctest: RerunTool = {
  commands: ["ctest"],
  name: "ctest",
  narrow(args, tests) {
    const programs = programsOf(tests);
    return programs && [...withoutFlags(args, ctestFilters, ["--rerun-failed"]), "-R", `^${anyText(programs)}$`];
  },
  keepGoing: (args) => (args.includes("--stop-on-failure") ? withoutFlags(args, [], ["--stop-on-failure"]) : undefined),
};

const meson: RerunTool = {
  commands: ["meson test"],
  name: "meson",
  narrow(args, tests) {
    const programs = programsOf(tests);
    const flags = withoutFlags(args, mesonTestFilters).filter(
      (arg, at, all) => arg.startsWith("-") || [...mesonTestValues, "--test-args"].includes(all[at - 1] ?? ""),
    );
    // Meson reads a name as a pattern, in which a colon ends the name of a subproject.
    return programs?.some((name) => /^-|[:*?[]/.test(name)) ? undefined : programs && [...flags, ...new Set(programs)];
  },
  keepGoing: (args) =>
    args.some((arg) => arg.startsWith("--maxfail")) ? withoutFlags(args, ["--maxfail"]) : undefined,
};

export const reruns: Reruns = {
  tools: [ctest, meson],
  conditionalSkip: { words: ["GTEST_SKIP", "TEST_IGNORE", "SKIP("], pattern: /\bGTEST_SKIP\b|\bTEST_IGNORE|\bSKIP\(/ },
};
