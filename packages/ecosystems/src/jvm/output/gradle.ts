import type { ToolReader } from "../../contract/output.ts";
import { countsIn, statement, testSummary } from "../../output/counts.ts";
import { blockAfter, blockBefore, matches } from "../../output/lines.ts";
import { nameSeparator } from "../../runners/names.ts";
import { gradleTask } from "../commands/gradle.ts";
import { classNames, explainThrowable } from "../throwables.ts";
import { type FailedStep, readFailures } from "./failed-steps.ts";

const buildEnd = /^BUILD (SUCCESSFUL|FAILED) in \d/;
const taskLine = /^> Task (\S+)(?: ([A-Z-]+))?$/;

function workOf(task: string): FailedStep["does"] {
  if (/:compile(?:Test)?(?:Java|Kotlin|Groovy|Scala)$/.test(task)) return "compile";
  const { kinds = [], formatter } = gradleTask(task) ?? {};
  if (formatter) return "format";
  if (kinds.includes("lint")) return "lint";
  if (kinds.includes("build")) return "package";
  return kinds.includes("test") || /:test\w*$|Test$/.test(task.replace(/:testClasses$/, "")) ? "test" : undefined;
}

/** Gradle gives no counts when tests pass. A task that is up to date passed before, on the same inputs. */
const readSuccess: ToolReader = (lines, found) => {
  for (const [at, word] of matches(lines, buildEnd)) {
    if (word !== "SUCCESSFUL") continue;
    const before = blockBefore(lines, at, buildEnd, Infinity);
    const tasks = [...matches(before, taskLine)].filter(([, task = ""]) => workOf(task) === "test");
    const ran = tasks.some(([, , state]) => state !== "NO-SOURCE" && state !== "SKIPPED");
    if (tasks.length > 0 && !before.some((line) => line.endsWith(" FAILED"))) {
      found.summary(at, statement("gradle", "test", ran ? "passed" : "empty", ran));
    }
    found.summary(at, statement("gradle", "build", "passed"));
  }
};

/** By default Gradle prints only the exception's class and place. */
const shortForm = /^ {4}[\w.$]+(?: at \S+)?$/;

/** `CartTest > doubles(int) > [2] 3` as `CartTest > doubles[2]`, which is how Maven names it. */
function nameOf(printed: string): string {
  const plain = printed.replace(/(?<=\w)\([\w, .[\]]*\)(?: > (\[\d+\]).*)?$/, "$1");
  const [className = "", ...rest] = plain.split(nameSeparator);
  return [...(className.includes(" ") ? [className] : classNames(className)), ...rest].join(nameSeparator);
}

const readTests: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, /^(\d+ tests? completed, \d+ failed(?:, \d+ skipped)?)$/)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("test", "tests"), count("failed"), count("skipped")];
    const run = { complete: false, passed: total - failed - skipped, failed, skipped, otherCounts: [total] };
    found.summary(at, testSummary("gradle", run));
  }
  for (const [at, printed = ""] of matches(lines, /^(\w[^>]* > .+) FAILED$/)) {
    const block = blockAfter(lines, at, /^(?! {4}|$)/);
    const { message, cause } = explainThrowable(block);
    // Without its message, a failure can be matched with that of another run only by its name.
    const isShort = shortForm.test(block[0] ?? "") && / at /.test(message);
    const lacksDetail = isShort && cause !== "timeout" && cause !== "crash";
    const told = isShort ? message.replace(/ at \S+/, "") : message;
    found.failure(at, { name: nameOf(printed), message: told, cause: lacksDetail ? "unknown" : cause });
  }
};

function failedSteps(lines: readonly string[]): FailedStep[] {
  return [...matches(lines, /^\* What went wrong:$/)].map(([at]) => {
    const reason = blockAfter(lines, at, /^$|^\* Try:/, 6).join(" ");
    const task = /^Execution failed for task '([^']+)'/.exec(reason)?.[1];
    const ranTests = reason.includes("There were failing tests");
    return { at, does: ranTests ? "test" : task === undefined ? undefined : workOf(task), reason };
  });
}

export const readGradle: ToolReader = (lines, found) => {
  readFailures({ tool: "gradle", steps: failedSteps(lines), readTests }, lines, found);
  readSuccess(lines, found);
};
