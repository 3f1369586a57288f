import type { Collector, ToolReader } from "../../contract/output.ts";
import { statement, testSummary } from "../../output/counts.ts";
import { diagnostic, unformatted } from "../../output/diagnostic.ts";
import { blockAfter, blockBefore, capture, matches } from "../../output/lines.ts";
import { nameSeparator } from "../../runners/names.ts";
import { explainThrowable } from "../throwables.ts";

const sbtTotal = /^(?:Passed|Failed|Error): Total (\d+), Failed (\d+), Errors (\d+), Passed (\d+)/;
const scalaTestTotal = /^Tests: succeeded (\d+), failed (\d+), canceled (\d+), ignored (\d+), pending (\d+)$/;

/** Each project of a build has a summary of its own. */
function readSummaries(lines: readonly string[], found: Collector): void {
  for (const [at, ...figures] of matches(lines, sbtTotal)) {
    const [total = 0, failures = 0, errors = 0, passed = 0] = figures.map(Number);
    const counts = { passed, failed: failures + errors, skipped: Math.max(0, total - passed - failures - errors) };
    found.summary(at, testSummary("sbt", { ...counts, complete: false }));
  }
  for (const [at, ...figures] of matches(lines, scalaTestTotal)) {
    // Where sbt adds its own total, that includes these tests.
    if (lines.slice(at, at + 4).some((line) => sbtTotal.test(line))) continue;
    const [passed = 0, failed = 0, ...others] = figures.map(Number);
    const broken = /^\*\*\* \d+ SUITES? ABORTED/.test(lines[at + 1] ?? "");
    const skipped = others.reduce((sum, each) => sum + each);
    found.summary(at, testSummary("sbt", { passed, failed, skipped, broken, complete: false }));
  }
  for (const [at] of matches(lines, /^\(.*\) sbt\.TestsFailedException: /))
    found.summary(at, statement("sbt", "test", "failed"));
}

function readTests(lines: readonly string[], found: Collector): void {
  const suites = new Set<string>();
  const fail = (
    at: number,
    suite: string,
    test: string,
    details: Omit<Parameters<Collector["failure"]>[1], "name">,
  ) => {
    const own = suite.split(".").at(-1) ?? "";
    suites.add(own);
    found.failure(at, { name: [own, test].filter(Boolean).join(nameSeparator), ...details });
  };
  for (const [at, test = ""] of matches(lines, /^ *- (.+) \*\*\* FAILED \*\*\*/)) {
    const suite = capture(blockBefore(lines, at, /^$/, 500).reverse(), /^([\w.]+):$/) ?? "";
    const said = blockAfter(lines, at, /^(?! {2})|^ *- /);
    const [, message, file] = /^(.*) \((\w+\.scala):\d+\)$/.exec(said.join(" ").trim()) ?? [];
    fail(at, suite, test, message ? { file, message, cause: "assertion" } : explainThrowable(said));
  }
  for (const [at, suite = "", test = "", error = ""] of matches(
    lines,
    /^==> X ((?:[a-z]\w*\.)*\w+)\.(.+?) {1,2}[\d.]+s (.*)$/,
  )) {
    const file = /^munit\.\w*FailException: (\S+\.scala):\d+/.exec(error)?.[1];
    const said = blockAfter(lines, at, /^ +at |^ {2}\+ |^==> /).filter((line) => !/^\d+:/.test(line));
    fail(
      at,
      suite,
      test,
      file ? { file, message: said.slice(0, 3).join(" "), cause: "assertion" } : explainThrowable([error]),
    );
  }
  for (const [at, suite = "", test = "", error = ""] of matches(
    lines,
    /^Test ([\w.$]+)\.(\w+) failed: (.*), took [\d.]+ ?s/,
  ))
    fail(at, suite, test, explainThrowable([error]));
  // For any other framework, sbt still names the suite.
  for (const [at] of matches(lines, /^(?:Failed tests|Error during tests):$/)) {
    for (const suite of blockAfter(lines, at, /^(?!\t[\w.$]+$)/)) {
      if (!suites.has(suite.trim().split(".").at(-1) ?? ""))
        fail(at, suite.trim(), "", { message: "The suite failed.", cause: "error" });
    }
  }
}

/** These are read with their level, since a warning has the same form. */
function readCompiler(lines: readonly string[], found: Collector): void {
  for (const [at, file = "", message = ""] of matches(lines, /^\[error\] (\S+\.(?:scala|java)):\d+:\d+: +(.*)$/)) {
    found.failure(at, diagnostic(file, undefined, message));
    found.source(at + 1);
  }
  for (const [at, code, file = ""] of matches(
    lines,
    /^\[error\] -- (?:\[(E\d+)\] )?[\w ]*Error: (\S+\.scala):\d+:\d+/,
  )) {
    const said = blockAfter(lines, at, /^(?!\[error\] +\d* ?\|)/).map(
      (line) => /^\[error\] +\| *([^ ^].*)$/.exec(line)?.[1],
    );
    found.failure(at, diagnostic(file, code, said.find(Boolean) ?? ""));
    found.source(at + 1);
  }
  for (const [at] of matches(
    lines,
    /^\[error\] \(.*compileIncremental\) Compilation failed$|^\S+\.compile Compilation failed$/,
  )) {
    for (const kind of ["build", "typecheck", "test"] as const) found.summary(at, statement("sbt", kind, "failed"));
  }
  for (const [at, file = ""] of matches(lines, /^\[warn\] scalafmt: (\S+) isn't formatted properly!$/))
    found.failure(at, unformatted(file));
}

/** sbt and Mill, with ScalaTest, MUnit and JUnit. */
export const readScala: ToolReader = (lines, found) => {
  const bare = lines.map((line) => line.replace(/^\[(?:info|error)\](?: |$)/, ""));
  readSummaries(bare, found);
  readTests(bare, found);
  readCompiler(lines, found);
};
