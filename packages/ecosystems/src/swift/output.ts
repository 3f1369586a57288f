import type { Output, ToolReader } from "../contract/output.ts";
import { statement, testSummary } from "../output/counts.ts";
import { diagnostic } from "../output/diagnostic.ts";
import { anyOf, matches } from "../output/lines.ts";
import { nameSeparator } from "../runners/names.ts";

/** The test is `-[Module.Class method]` on a Mac, and `Class.method` elsewhere. */
const failedAssertion = /^(\S[^:]*):\d+: error: (?:-\[(?:\w+\.)?(\w+) (\w+)\]|(\w+)\.(\w+)) : (.*)$/;
const failedCase = /^Test [Cc]ase '(?:-\[(?:\w+\.)?(\w+) (\w+)\]|(\w+)\.(\w+)(?:\(\))?)' failed /;
const executed = /^\s*Executed (\d+) tests?, with (?:(\d+) tests? skipped and )?(\d+) failures? /;

const testName = (parts: (string | undefined)[]) => parts.filter(Boolean).join(nameSeparator);

/** A run may hold several bundles, and Swift Testing's tests after them, so no summary here is complete. */
const readXCTest: ToolReader = (lines, found) => {
  const names = new Set<string>();
  for (const [at, file, ...rest] of matches(lines, failedAssertion)) {
    const message = rest.pop() ?? "";
    const cause = /caught error|threw error/.test(message) ? "error" : "assertion";
    const isLate = /Exceeded timeout of/.test(message);
    names.add(testName(rest));
    found.failure(at, { name: testName(rest), file, message, cause: isLate ? "timeout" : cause });
  }
  for (const [at, ...parts] of matches(lines, failedCase)) {
    names.add(testName(parts));
    found.failure(at, { name: testName(parts), message: "", cause: "unknown" });
  }
  for (const [at, total, skips = "0", faults] of matches(lines, executed)) {
    if (!/^Test Suite '(?:All|Selected) tests'/.test(lines[at - 1] ?? "")) continue;
    // It counts assertions, of which one test may fail several.
    const [failed, skipped] = [Math.min(Number(faults), names.size || Number(total)), Number(skips)];
    const passed = Math.max(0, Number(total) - failed - skipped);
    found.summary(
      at,
      testSummary("xctest", { complete: false, passed, failed, skipped, otherCounts: [Number(total)] }),
    );
  }
};

/** Each of Swift Testing's lines starts with a symbol, which depends on the terminal's font. */
const issue = /^\S{1,2} {1,2}Test (".+"|\S+) recorded an issue (?:with .* )?at (\S+):\d+:\d+: (.*)$/;
const closing = /^\S{1,2} {1,2}Test run with (\d+) tests? (?:in \d+ suites? )?(passed|failed) after /;

const readSwiftTesting: ToolReader = (lines, found) => {
  const names = new Set<string>();
  for (const [at, title = "", file, message = ""] of matches(lines, issue)) {
    const name = title.replace(/^"(.*)"$/, "$1");
    const cause = message.startsWith("Time limit")
      ? "timeout"
      : message.startsWith("Caught error")
        ? "error"
        : "assertion";
    names.add(name);
    found.failure(at, { name, file, message, cause });
  }
  for (const [at, total, word] of matches(lines, closing)) {
    const failed = word === "failed" ? Math.max(1, names.size) : 0;
    const passed = Math.max(0, Number(total) - failed);
    found.summary(at, testSummary("swift testing", { complete: false, passed, failed, skipped: 0 }));
  }
};

const placedError = /^(\S[^:]*\.swift):\d+:\d+: error: (.*)$/;

/** The compiler, SwiftLint, and the closing lines of the tools that build. */
const readBuild: ToolReader = (lines, found) => {
  for (const [at, file = "", text = ""] of matches(lines, placedError)) {
    const [, message = text, rule] = /^[^:]* Violation: (.*) \((\w+)\)$/.exec(text) ?? [];
    found.failure(at, diagnostic(file, rule, message));
  }
  for (const [at, serious] of matches(lines, /^Done linting! Found \d+ violations?, (\d+) serious in /))
    found.summary(at, statement("swiftlint", "lint", serious === "0" ? "passed" : "failed"));
  for (const [at] of matches(lines, /^Build complete! \([\d.]+s\)$/))
    found.summary(at, statement("swift", "build", "passed"));
  for (const [at, action, word] of matches(
    lines,
    /^\*\* (BUILD|TEST BUILD|ARCHIVE|TEST|TEST EXECUTE) (SUCCEEDED|FAILED) \*\*/,
  )) {
    const kind = action === "TEST" || action === "TEST EXECUTE" ? "test" : "build";
    found.summary(at, statement("xcodebuild", kind, word === "FAILED" ? "failed" : "passed"));
  }
};

export const output: Output = {
  readers: [readXCTest, readSwiftTesting, readBuild],
  lacks: {
    network: [/failed to clone repository|couldn't (?:fetch|update) (?:updates|repository)/],
    dependency: [/no such module '|could not resolve package dependencies/],
    tool: [/using Swift tools version|requires Xcode|unable to find a (?:destination|device) matching|CoreSimulator/],
    permission: [/no signing certificate|requires a (?:development team|provisioning profile)|no profiles for '/],
    usage: [/xcodebuild: error:|could not find Package\.swift|not currently configured for the test action/],
  },
  // The names of tests may well speak of errors.
  harmless: anyOf(
    /^Test (?:[Cc]ase|[Ss]uite) '/,
    /^\S{1,2} {1,2}(?:Test|Suite) .* (?:started\.|passed after [\d.]+ seconds\.)$/,
  ),
};
