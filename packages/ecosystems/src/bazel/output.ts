import type { Output, ToolReader } from "../contract/output.ts";
import { countsIn, statement, testSummary } from "../output/counts.ts";
import { blockAfter, matches } from "../output/lines.ts";

const result = /^(@{0,2}[\w.+~-]*\/\/\S*) +(?:\(cached\) )?(FAILED|TIMEOUT) in /;
const closing = /^Executed \d+ out of (\d+) tests?: (.*)\.$/;
const failedAction = /^ERROR: (\S+\/BUILD(?:\.bazel)?):\d+:\d+: (.*? failed)(?::|$)/;

/** What each target printed, if Bazel was asked to show it. */
function logsIn(lines: readonly string[]): Map<string, string[]> {
  const headings = [...matches(lines, /^={20} Test output for (\S+?)(?: \(.*\))?:$/)];
  return new Map(headings.map(([at, target = ""]) => [target, blockAfter(lines, at, /^={80}$/).filter(Boolean)]));
}

const readTests: ToolReader = (lines, found) => {
  const logs = logsIn(lines);
  for (const [at, name = "", status] of matches(lines, result)) {
    const message = logs.get(name)?.at(-1) ?? "The target's tests failed.";
    found.failure(at, { name, message, cause: status === "TIMEOUT" ? "timeout" : "error" });
  }
  for (const [at, total, text = ""] of matches(lines, closing)) {
    const count = countsIn(text.replace(/ tests?\b| were| was/g, ""));
    const [passed, failed] = [count("pass", "passes"), count("fail", "fails")];
    // Tests that were skipped may be those of another platform, or those that a failed build kept from running.
    const skipped = Math.max(0, Number(total) - passed - failed);
    found.summary(
      at,
      testSummary("bazel", { complete: skipped === 0, passed, failed, skipped, otherCounts: [Number(total)] }),
    );
  }
};

const readBuild: ToolReader = (lines, found) => {
  for (const [at, file, action = ""] of matches(lines, failedAction)) {
    found.failure(at, { name: action.replace(/ failed$/, ""), file, message: action, cause: "compile" });
    found.summary(at, statement("bazel", "test", "failed"));
  }
  for (const [at] of matches(lines, /^INFO: Build completed successfully, /))
    found.summary(at, statement("bazel", "build", "passed"));
  for (const [at] of matches(lines, /^(?:FAILED|ERROR): Build did NOT complete successfully/))
    found.summary(at, statement("bazel", "build", "failed"));
  for (const [at] of matches(lines, /^ERROR: No test targets were found, /))
    found.summary(at, statement("bazel", "test", "empty"));
};

export const output: Output = {
  readers: [readTests, readBuild],
  lacks: {
    network: [
      /error accessing registry|error downloading \[|unknown host:|could not download Bazel|failed to query remote/,
    ],
    dependency: [/error occurred during the fetch of repository|fetching repositories is disabled/],
    usage: [/only supported from within a workspace|config value '[^']*' is not defined/],
  },
};
