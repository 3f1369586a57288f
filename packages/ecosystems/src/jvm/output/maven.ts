import type { ToolReader } from "../../contract/output.ts";
import { labelledCountsIn, statement, testSummary } from "../../output/counts.ts";
import { blockAfter, matches, pattern } from "../../output/lines.ts";
import { nameSeparator } from "../../runners/names.ts";
import { mavenGoal } from "../commands/maven.ts";
import { classNames, explainThrowable } from "../throwables.ts";
import { type FailedStep, readFailures } from "./failed-steps.ts";

const level = /^(?:\[(?:INFO|WARNING|ERROR)\] )?/;
const moduleTotal = pattern(level, /(Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$/);
const success = /^\[INFO\] BUILD SUCCESS$/;
const noTests = /^\[INFO\] (?:No tests to run|Tests are skipped)\.$/;

const readTotals: ToolReader = (lines, found) => {
  const totals = [...matches(lines, moduleTotal)];
  for (const [index, [at, counts = ""]] of totals.entries()) {
    const count = labelledCountsIn(counts);
    const [failed, skipped] = [count("failures", "errors"), count("skipped")];
    // Each module prints its own total, so it is the whole run's only in a finished build of one module.
    const rest = lines.slice(at, totals[index + 1]?.[0]);
    const complete = rest.some((line) => success.test(line)) && !rest.some((line) => line.includes("Reactor Summary"));
    const run = { complete, passed: count("run") - failed - skipped, failed, skipped, otherCounts: [count("run")] };
    found.summary(at, testSummary("maven", run));
  }
  const none = lines.findLastIndex((line) => noTests.test(line));
  if (totals.length === 0 && none !== -1) found.summary(none, statement("maven", "test", "empty", false));
};

const failedTest = pattern(level, /([\w.$]+(?:[([].*[)\]])?) +(?:-- )?Time elapsed: [^<]* <<< (?:FAILURE|ERROR)!$/);
/** Before version 3, Surefire names a test `adds(shop.CartTest)`. */
const oldName = /^(\w+(?:\[.*\])?)\(([\w.$]+)\)$/;
const newName = /^((?:[\w$]+\.)*[A-Z][\w$]*)\.([\w$]+)(?:\([^)]*\))?(\[.*\])?$/;

/** `CartTest > adds`, as Gradle has it too. A class by itself stands for its set-up. */
function nameOf(printed: string): string {
  const [, oldMethod, oldClass] = oldName.exec(printed) ?? [];
  const [, className = oldClass ?? printed, method = oldMethod, index = ""] = newName.exec(printed) ?? [];
  return [...classNames(className), ...(method ? [method + index] : [])].join(nameSeparator);
}

/** A line of the list that ends a module's tests, which is all that `tail` may have kept. */
const listedTest = /^\[ERROR\] {3}([\w.$]+\.\w+)(?:[:> -]|$)(.*)/;

const readTests: ToolReader = (lines, found) => {
  readTotals(lines, found);
  const failed = [...matches(lines, failedTest)];
  for (const [at, printed = ""] of failed) {
    const block = blockAfter(lines, at, /^\[[A-Z]+\]|Time elapsed: |^Results :|^Running /);
    found.failure(at, { name: nameOf(printed), ...explainThrowable(block) });
  }
  if (failed.length > 0 || !lines.some((line) => moduleTotal.test(line))) return;
  for (const [at, printed = "", rest = ""] of matches(lines, listedTest)) {
    const cause = /» \w*Time(?:dO|o)ut/.test(rest) ? "timeout" : "unknown";
    found.failure(at, { name: nameOf(printed), message: "", cause });
  }
};

/** The groups are the plugin and its goal. */
const failedGoal = /^\[ERROR\] Failed to execute goal (?:[\w.-]+:([\w.-]+):[\w.-]+:([\w-]+))?/;
const stoppedEarly = /^\[ERROR\] (?:No plugin found|Plugin \S+ or one|Unknown lifecycle|The build could not read)/;
const advice = /^\[ERROR\] (?:To see the full|-> \[Help|Re-run Maven)|^(?!\[ERROR\])/;

function workOf(artifact = "", goal = ""): FailedStep["does"] {
  const plugin = artifact.replace(/^maven-|(?:-maven)?-plugin$/g, "");
  if (plugin === "surefire" || plugin === "failsafe") return "test";
  if (/^(?:compile|testCompile|test-compile)$/.test(goal)) return "compile";
  if (/^(?:resources|jar|war|shade|assembly|spring-boot)$/.test(plugin)) return "package";
  const known = mavenGoal(`${plugin}:${goal}`);
  return known?.kinds?.includes("lint") ? (known.formatter ? "format" : "lint") : undefined;
}

function failedSteps(lines: readonly string[]): FailedStep[] {
  const explained = [...matches(lines, failedGoal), ...matches(lines, stoppedEarly)];
  const stops = explained.length > 0 ? explained : [...matches(lines, /^\[INFO\] BUILD FAILURE$/)];
  return stops.map(([at, artifact, goal]) => {
    const words = [lines[at] ?? "", ...blockAfter(lines, at, advice, 6)].map((line) => line.replace("[ERROR]", ""));
    return { at, does: workOf(artifact, goal), reason: words.join("").trim() };
  });
}

export const readMaven: ToolReader = (lines, found) => {
  readFailures({ tool: "maven", steps: failedSteps(lines), readTests }, lines, found);
  for (const [at] of matches(lines, success)) found.summary(at, statement("maven", "build", "passed"));
};
