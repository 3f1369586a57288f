import type { Output, ToolReader } from "../../contract/output.ts";
import { anyOf } from "../../output/lines.ts";
import { readCtest } from "./ctest.ts";
import { readBuildErrors, readLintErrors } from "./diagnostics.ts";
import { faultsIn, summariesIn } from "./frameworks.ts";
import { readMeson } from "./meson.ts";
import { failuresOf } from "./programs.ts";

/** Under CTest or Meson, a program's own counts are only a part, and any compiler in its log was run by the test. */
const readRun: ToolReader = (lines, found) => {
  if (readCtest(lines, found) || readMeson(lines, found)) return;
  for (const [at, failure] of failuresOf(faultsIn(lines))) found.failure(at, failure);
  for (const [at, summary] of summariesIn(lines)) found.summary(at, summary);
  readBuildErrors(lines, found);
};

export const output: Output = {
  readers: [readRun, readLintErrors],
  lacks: {
    tool: [
      /no CMAKE_\w+_COMPILER could be found|is not a full path to an existing compiler|unknown compiler\(s\)/,
      /CMake [\d.]+ or higher is required|compatibility with CMake < [\d.]+ has been removed|meson version is [\d.]+ but/,
      /unable to find a build program|was generated with meson version|could not detect ninja/,
    ],
    dependency: [
      /\.h(?:h|pp|xx)?(?:: No such file|' file not found)|\bld: (?:cannot find -l|library .*not found)/,
      /not found in the pkg-config search path|pkg-config (?:command could not be found|exited with|has not been configured)/,
      /(?:could not|failed to|unable to) (?:run|find|execute|probe with) [^.]{0,200}pkg-?config|pkg-config (?:is )?not found/,
      /could not find (?:a package configuration file|\w+ \(missing)|required packages? w(?:as|ere) not found/,
      /error: (?:dependency|program|.{0,20} library) .{1,200} not found|automatic wrap-based subproject downloading is disabled/,
    ],
    file: [/error: could not load cache|no test configuration file found|is not a meson build directory/],
  },
  // The names of tests, what CMake and Meson probe for, and the variables that Meson gives a test.
  harmless: anyOf(
    /^(?:\d+: )?\[ +(?:RUN|OK|FAILED|SKIPPED|DISABLED) +\] |^ {0,9}(?:Start +\d+: |\d+\/\d+ \S)|^\t +\d+ - |:\w+:PASS$/,
    /^-- (?:Looking for|Performing Test|Check|Could NOT find|Found) |^>>> \w+=/,
  ),
  boilerplate: /^ninja: (?:Entering directory|build stopped)|^Errors while running CTest$/,
};
