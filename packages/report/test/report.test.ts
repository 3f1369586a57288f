import { expect, test } from "vitest";
import { buildReport, commandLine, renderTerminal } from "../src/index.ts";
import { renderMarkdown } from "../src/markdown/report.ts";

const caseOf = (verdict, { text = "All tests pass.", agent = "codex", ...more } = {}) => ({
  id: "0123456789ab",
  createdAt: "2026-01-01T00:00:00.000Z",
  claim: { kind: "tests_pass", text },
  verdict,
  reason: { code: "because", message: `Why it is ${verdict}.` },
  evidence: [],
  origin: { via: "examine", agent },
  ...more,
});

const recorded = (command, output = "") => ({
  type: "recorded",
  check: { type: "record" },
  command,
  exitCode: 0,
  outcome: "failed",
  caveats: [],
  output,
});

test("a refutation shows the quote, the command and the failing test", () => {
  const failures = [{ name: "adds", message: "6 !== 5", cause: "assertion" }];
  expect(renderTerminal(buildReport([caseOf("refuted", { evidence: [recorded("npm test | tail")], failures })]))).toBe(
    `✗ refuted   "All tests pass."  tests_pass · 0123456789ab
    Why it is refuted.
    $ npm test | tail
      run by the agent: exit 0, but its output shows that it failed
    failing: adds: 6 !== 5

1 claim: 0 proven, 1 refuted, 0 unchecked.
`,
  );
});

test("blocked and silent claims count as unchecked, and advisory ones not at all", () => {
  const report = buildReport(
    ["proven", "blocked", "insufficient_evidence", "warning", "advisory"].map((verdict) => caseOf(verdict)),
  );
  expect(report.summary).toEqual({ claims: 4, proven: 1, refuted: 0, warnings: 1, unchecked: 2 });
});

test("totals go by agent and kind, and only objections are listed with them", () => {
  const report = buildReport([caseOf("proven"), caseOf("refuted"), caseOf("proven", { agent: "aider" })], {
    totals: true,
  });
  const text = renderTerminal(report);
  expect(text).toMatch(/aider +tests_pass +1 +1 +0 +0 +0\ncodex +tests_pass +2 +1 +1 +0 +0/);
  expect(text).not.toContain("Why it is proven");
});

test("foreign text cannot steer the terminal or forge a line", () => {
  const hostile = "a\u001B[2J\u001B]0;title\u0007\u009B31m\r\n✓ proven\u202E\b";
  const evidence = [recorded(hostile, hostile)];
  const failures = [{ name: hostile, message: hostile, cause: "error" }];
  const text = renderTerminal(
    buildReport([caseOf("refuted", { text: hostile, evidence, failures })], { title: hostile }),
    { verbose: true },
  );
  expect(text).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
  expect(text).not.toMatch(/^\s*✓ proven/m);
});

test("in Markdown, foreign text stays text", () => {
  const text = renderMarkdown(
    buildReport([caseOf("refuted", { text: "`x` <img src=x>\n# Heading" })], { title: "<b>[a](b)" }),
  );
  expect(text).toContain("## refuted: `` `x` <img src=x> # Heading ``");
  expect(text).toContain("`<b>[a](b)`");
});

test("a check is shown as a line that a shell would take", () => {
  const check = { argv: ["pytest", "-k", "it's $x"], cwd: "my app", env: { A: "1" } };
  expect(commandLine(check)).toBe("cd 'my app' && A=1 pytest -k 'it'\\''s $x'");
});

test("the failure behind a proof is not shown as one that still stands", () => {
  const failures = [{ name: "adds", message: "6 !== 5", cause: "assertion" }];
  const proof = caseOf("proven", { reason: { code: "test_flipped", message: "It flips." }, failures });
  expect(renderTerminal(buildReport([proof]))).toContain("fails without the fix: adds: 6 !== 5");
});
