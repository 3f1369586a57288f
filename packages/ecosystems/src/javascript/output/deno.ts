import type { ToolReader } from "../../contract/output.ts";
import { countsIn, statement, testSummary } from "../../output/counts.ts";
import { diagnostic, unformatted } from "../../output/diagnostic.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";

const closingLine = /^(ok|FAILED) \| (\d+ passed.* \| \d+ failed.*) \(\w+\)$/;
const failureHeading = /^(.+) => (\S+):\d+:\d+$/;

const readTests: ToolReader = (lines, found) => {
  for (const [at, word, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [passed, failed, skipped] = [count("passed"), count("failed"), count("ignored")];
    const steps = count("step", "steps");
    const otherCounts = [steps, passed + steps, passed + failed + skipped];
    const broken = word === "FAILED";
    found.summary(at, testSummary("deno test", { complete: true, passed, failed, skipped, broken, otherCounts }));
  }
  for (const [at, name = "", file] of matches(lines, failureHeading)) {
    const [first = "", ...rest] = blockAfter(lines, at, failureHeading);
    if (first.startsWith("error: "))
      found.failure(at, { name, file, ...explain([first.slice("error: ".length), ...rest]) });
  }
};

const typeError = /^(?:error: )?(TS\d+) \[ERROR\]: (.*)$/;

/** `deno check`, `deno lint` and `deno fmt`. The last two end alike when they pass. */
const readDiagnostics: ToolReader = (lines, found) => {
  for (const [at, code, message = ""] of matches(lines, typeError)) {
    const file = capture(blockAfter(lines, at, typeError, 20), /^ +at file:\/\/(\S+):\d+:\d+$/);
    if (file) found.failure(at, diagnostic(file, code, message));
  }
  for (const [at] of matches(lines, /^error: Type checking failed\.$/))
    found.summary(at, statement("deno check", "typecheck", "failed"));
  for (const [at, rule, message = ""] of matches(lines, /^error\[([a-z][a-z-]+)\]: (.*)$/)) {
    const file = /^ +--> (\S+\.[cm]?[jt]sx?):\d+:\d+$/.exec(lines[at + 1] ?? "")?.[1];
    if (file) found.failure(at, diagnostic(file, rule, message));
  }
  for (const [at] of matches(lines, /^Found \d+ problems?(?: \(\d+ fixable via --fix\))?$/)) {
    if (/^Checked \d+ files?$/.test(lines[at + 1] ?? "")) found.summary(at, statement("deno lint", "lint", "failed"));
  }
  for (const [at, file = ""] of matches(lines, /^from (\S+):$/)) {
    if (/^ *\d+ \| [-+]/.test(lines[at + 1] ?? "")) found.failure(at, unformatted(file));
  }
};

export const readDeno: ToolReader = (lines, found) => {
  readTests(lines, found);
  readDiagnostics(lines, found);
};
