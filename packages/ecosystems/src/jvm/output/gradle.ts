import type { ToolReader } from "../../contract/output.ts";
import { countsIn, statement, testSummary } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, blockBefore, matches } from "../../output/lines.ts";

const buildEnd = /^BUILD (SUCCESSFUL|FAILED) in \d/;
const testTask = /^> Task \S*:(?:test|\w+Test)(?: UP-TO-DATE| FROM-CACHE)?$/;
const compileError = /^(?:e: file:\/\/)?(\S+\.(?:java|kt)):\d+(?:: error:|:\d+) (.*)$/;

export const readGradle: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, /^(\d+ tests? completed, \d+ failed(?:, \d+ skipped)?)$/)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("test", "tests"), count("failed"), count("skipped")];
    const run = { complete: false, passed: total - failed - skipped, failed, skipped, otherCounts: [total] };
    found.summary(at, testSummary("gradle", run));
  }
  for (const [at, word] of matches(lines, buildEnd)) {
    const passed = word === "SUCCESSFUL";
    // Gradle gives no counts when tests pass.
    const tasks = blockBefore(lines, at, buildEnd, Infinity);
    const tested = tasks.some((line) => testTask.test(line)) && !tasks.some((line) => line.endsWith(" FAILED"));
    if (passed && tested) found.summary(at, statement("gradle", "test", "passed"));
    found.summary(at, statement("gradle", "build", passed ? "passed" : "failed"));
  }
  for (const [at, name = ""] of matches(lines, /^([\w.$]+ > .+) FAILED$/)) {
    found.failure(at, { name, ...explain(blockAfter(lines, at, /^(?! {4})/)) });
  }
  for (const [at, file = "", message = ""] of matches(lines, compileError)) {
    found.failure(at, diagnostic(file, undefined, message));
  }
};
