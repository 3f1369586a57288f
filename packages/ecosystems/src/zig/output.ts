import type { Output, ToolReader } from "../contract/output.ts";
import { countsIn, statement, testSummary } from "../output/counts.ts";
import { diagnostic } from "../output/diagnostic.ts";
import { blockAfter, matches } from "../output/lines.ts";

const frame = /(?<!\S)(\S+\.zig):\d+:\d+: 0x[\da-f]+ in (.*)$/;
/** As `zig build` and as `zig test` begin a test's report. */
const testStart = /^error: '(.+)' failed:(.*)$|^\d+\/\d+ (.+?)\.\.\.(?!OK$|SKIP$)(.*)$/;
const nextReport = /^error: |^\d+\/\d+ |^Build Summary: |^\d+ passed; /;
const panic = /(?:^|\.\.\.)thread \d+ (panic: .*)$/;

/** The outermost frame is the test's own. */
const fileOf = (block: readonly string[]) =>
  block.map((line) => frame.exec(line)).findLast((match) => /^(?:decl)?test\./.test(match?.[2] ?? ""))?.[1];

const readTests: ToolReader = (lines, found) => {
  for (const [at, built, builtText, alone, aloneText] of matches(lines, testStart)) {
    const block = [builtText ?? aloneText ?? "", ...blockAfter(lines, at, nextReport)].map((line) => line.trim());
    // A test that passes may print something first.
    if (alone && !block.some((line) => line.startsWith("FAIL (") || panic.test(line))) continue;
    const end = block.findIndex((line) => frame.test(line));
    const said = block.slice(0, end === -1 ? 2 : end).filter((line) => line && !line.startsWith("FAIL ("));
    const error = /\berror\.(\w+);|^FAIL \((\w+)\)/m.exec(block.join("\n"))?.slice(1).find(Boolean) ?? "";
    const message =
      said
        .slice(0, 2)
        .join("\n")
        .replace(/^thread \d+ /, "") || error;
    const cause = error.startsWith("Test") ? "assertion" : "error";
    found.failure(at, { name: built ?? alone ?? "", file: fileOf(block), message, cause });
  }
  // Under `zig build`, a panic is printed before the name of its test.
  for (const [at, message = ""] of matches(lines, /^thread \d+ (panic: .*)$/)) {
    const block = blockAfter(lines, at, /^Build Summary: /, 200);
    const name = /^error: while executing test '(.+)', /m.exec(block.join("\n"))?.[1];
    if (name) found.failure(at, { name, file: fileOf(block), message, cause: "error" });
  }
};

const readSummaries: ToolReader = (lines, found) => {
  const report = (at: number, text: string, broken = false) => {
    const count = countsIn(text);
    const counts = { passed: count("passed", "tests"), failed: count("failed", "crashed"), skipped: count("skipped") };
    found.summary(at, testSummary("zig", { ...counts, complete: true, broken }));
  };
  for (const [at, text = ""] of matches(
    lines,
    /^(?:All )?(\d+ tests(?= passed\.$)|\d+ passed; \d+ skipped; \d+ failed(?=\.$))/,
  ))
    report(at, text);
  for (const [at, done, all, rest = ""] of matches(lines, /^Build Summary: (\d+)\/(\d+) steps succeeded(.*)$/)) {
    const [, passed, others] = /\b(\d+)\/\d+ tests passed(.*)/.exec(rest) ?? [];
    if (passed === undefined && done === all) found.summary(at, statement("zig", "build", "passed"));
    // Where every test passed and another step failed, that step may have been the compiling of further tests.
    else if (passed !== undefined && (done === all || /failed|crashed|leak/.test(others ?? "")))
      report(at, `${passed} passed${others}`, done !== all);
  }
};

const readCompiler: ToolReader = (lines, found) => {
  for (const [at, file = "", message = ""] of matches(lines, /^(\S+\.zig):\d+:\d+: error: (.*)$/)) {
    found.failure(at, diagnostic(file, undefined, message));
    found.source(at + 1);
  }
  for (const [at] of matches(lines, /^error: the following command failed with \d+ compilation errors?:$/)) {
    for (const kind of ["build", "typecheck", "test"] as const) found.summary(at, statement("zig", kind, "failed"));
  }
};

const ownLine = /\.zig:\d|^Build Summary: \d|^\d+\/\d+ \S*test[._]/;

/** Anybody's script may say "All 3 tests passed.", so a line of Zig's own must stand beside it. */
const readZig: ToolReader = (lines, found) => {
  if (!lines.some((line) => ownLine.test(line))) return;
  for (const read of [readTests, readSummaries, readCompiler]) read(lines, found);
};

export const output: Output = {
  readers: [readZig],
  lacks: {
    network: [/unable to (?:connect to|discover remote git) server|NameServerFailure|UnknownHostName/],
    dependency: [/unable to find (?:dynamic|static) system library/],
    tool: [/requires Zig version|does not meet the (?:required|minimum) build version/],
    usage: [/no step named '|no build\.zig file found/],
  },
  harmless: /^\d+\/\d+ .*\.\.\.(?:OK|SKIP)$/,
};
