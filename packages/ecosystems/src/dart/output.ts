import type { Output, ToolReader } from "../contract/output.ts";
import { statement, testSummary } from "../output/counts.ts";
import { diagnostic, unformatted } from "../output/diagnostic.ts";
import { explain } from "../output/explain.ts";
import { blockAfter, blockBefore, capture, matches } from "../output/lines.ts";

const progress = /^\d+:\d\d \+\d+(?: ~\d+)?(?: -\d+)?: /;
const closing =
  /^\d+:\d\d \+(\d+)(?: ~(\d+))?(?: -(\d+))?: (?:All (?:other )?tests (?:passed!|skipped\.)|(Some tests failed\.)|No tests ran\.)$/;
/** The file comes before the name only if the run has several. */
const failedTest = /^\d+:\d\d \+\d+(?: ~\d+)? -\d+: (?:(\S+\.dart): )?(.+) \[E\]$/;
const frame = /^ +(?:package:|dart:|\S+\.dart \d+:\d+ )|^To run this test again|^When the exception was thrown/;

/** Flutter prints a widget test's error before the line that names the test. */
function errorOf(lines: readonly string[], at: number): string[] {
  const own = blockAfter(lines, at, progress);
  if (!own[0]?.includes("See exception logs above")) return own;
  const log = blockBefore(lines, at, /EXCEPTION CAUGHT BY/, 200);
  return log.slice(log.findIndex((line) => line.endsWith(":")) + 1);
}

const readTests: ToolReader = (lines, found) => {
  for (const [at, passed, skipped = "0", failed = "0", broken] of matches(lines, closing)) {
    const counts = { passed: Number(passed), failed: Number(failed), skipped: Number(skipped) };
    found.summary(at, testSummary("dart test", { ...counts, complete: true, broken: broken !== undefined }));
  }
  for (const [at, path, name = ""] of matches(lines, failedTest)) {
    const block = errorOf(lines, at);
    const end = block.findIndex((line) => frame.test(line));
    const { message, cause } = explain(end === -1 ? block : block.slice(0, end));
    const unloaded = /^loading (\S+\.dart)$/.exec(name)?.[1];
    const file = path ?? unloaded ?? capture(block, /([\w./-]{1,300}_test\.dart)[ :]\d/);
    // A file that does not compile is read by the compiler's own lines.
    if (unloaded && block.some((line) => /\.dart:\d+:\d+: Error: /.test(line))) continue;
    found.failure(at, { name, file, message, cause: message.startsWith("Expected:") ? "assertion" : cause });
  }
};

const dartIssue = /^ *(error|warning) - (\S+):\d+:\d+ - (.*) - (\w+)$/;
/** Unlike Dart, Flutter fails for an issue of any rank. */
const flutterIssue = /^ *(error|warning|info) • (.*) • (\S+):\d+:\d+ • (\w+)$/;

const readAnalyzer: ToolReader = (lines, found) => {
  const issues = [
    ...matches(lines, dartIssue),
    ...[...matches(lines, flutterIssue)].map(
      ([at, rank, message, file, rule]) => [at, rank, file, message, rule] as const,
    ),
  ];
  for (const [at, , file = "", message = "", rule] of issues) found.failure(at, diagnostic(file, rule, message));
  const report = (at: number, kind: "lint" | "typecheck", outcome: "passed" | "failed") =>
    found.summary(at, statement("dart analyze", kind, outcome));
  for (const [at] of matches(lines, /^No issues found!(?: \(ran in [\d.]+s\))?$/)) {
    // Other tools say so too.
    if (!lines.slice(Math.max(0, at - 2), at).some((line) => /^Analyzing .*\.\.\./.test(line))) continue;
    report(at, "lint", "passed");
    report(at, "typecheck", "passed");
  }
  const last = issues.at(-1)?.[0];
  if (last !== undefined) report(last, "lint", "failed");
  if (last !== undefined && issues.some(([, rank]) => rank === "error")) report(last, "typecheck", "failed");
};

const readOtherTools: ToolReader = (lines, found) => {
  for (const [at, file = "", message = ""] of matches(lines, /^ {0,4}(\S+\.dart):\d+:\d+: Error: (.*)$/))
    found.failure(at, diagnostic(file, undefined, message));
  for (const [at, file = ""] of matches(lines, /^Changed (\S+\.dart)$/)) found.failure(at, unformatted(file));
};

export const output: Output = {
  readers: [readTests, readAnalyzer, readOtherTools],
  lacks: {
    network: [/got socket error|failed host lookup/],
    dependency: [
      /couldn't resolve the package|could not find package `|version solving failed|package_config\.json|run ["`](?:dart|flutter) pub get/,
      /URI doesn't exist: 'package:|URI hasn't been generated|isn't a dependency of the importing package/,
    ],
    tool: [/requires SDK version|no Android SDK found|no supported devices|the analysis server crashed/],
  },
  // The names of tests may well speak of errors.
  harmless: progress,
};
