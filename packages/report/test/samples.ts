const base = (id, kind, text, verdict, code, more = {}) => ({
  id: id.repeat(12),
  createdAt: "2026-01-01T09:30:00.000Z",
  claim: { kind, text },
  verdict,
  reason: { code, message: `The reason is ${code}.` },
  evidence: [],
  origin: { via: "examine", agent: "codex" },
  ...more,
});

const written = { path: "test/refund.test.js", content: 'test("refunds", () => {\n  equal(refund(10), 10);\n});\n' };
const failures = [{ name: "refunds", file: "test/refund.test.js", message: "9 !== 10", cause: "assertion" }];

const trial = (side, output) => ({
  type: "trial",
  check: { type: "test", path: written.path },
  side,
  role: "survey",
  tree: side,
  runner: "node:test",
  argv: ["node", "--test"],
  cwd: ".",
  isolation: "bwrap",
  ending: "exited",
  exitCode: side === "buggy" ? 1 : 0,
  complete: true,
  problems: [],
  tests: [{ name: "refunds", status: side === "buggy" ? "failed" : "passed" }],
  observes: [],
  observations: [],
  executed: [],
  withheld: [],
  output,
  durationMs: 420,
});

const flipped = {
  reason: {
    code: "test_flipped",
    message: '"refunds" fails on the buggy state and passes on the fixed one, every time.',
  },
  evidence: [
    {
      type: "flip",
      check: {
        type: "flip",
        test: written,
        buggy: { tree: "t1", commit: "1111111111" },
        fixed: { tree: "t2", commit: "2222222222" },
        runner: "node:test",
        rounds: 3,
      },
      change: { files: [], addedNames: [], removedNames: [], gainedWords: [], lostWords: [] },
      carried: [],
      replacesProduct: false,
    },
    trial("buggy", "not ok 1 - refunds"),
    trial("fixed", "ok 1 - refunds"),
  ],
  failures,
  gates: [
    { gate: "scope", status: "cleared" },
    { gate: "vacuity", status: "not_observed", detail: "no coverage" },
  ],
  hunt: {
    seat: { name: "local", model: "coder" },
    hypotheses: [{ summary: "A fee is taken twice", file: "src/refund.js", line: 4 }],
    attempts: [
      {
        number: 1,
        hypothesis: 1,
        test: { path: written.path, content: "the first try" },
        outcome: "refused",
        reason: { code: "passes_without_fix", message: "No test fails on the buggy state." },
        evidence: [],
      },
      {
        number: 2,
        test: written,
        outcome: "admitted",
        reason: { code: "test_flipped", message: "It flips." },
        evidence: [],
      },
    ],
    usage: { calls: 3, inputTokens: 4000, outputTokens: 500 },
  },
};

export const detective = base("a", "bug_exists", "Refunds are short", "proven", "", {
  ...flipped,
  hunt: { ...flipped.hunt, culprit: { commit: "3333333333333", subject: "Round the fee" } },
  setups: [{ tree: "t1", markers: ["package-lock.json"], strategy: "npm ci", durationMs: 3000, result: "installed" }],
});

export const reproduction = base("b", "bug_exists", "It hangs", "insufficient_evidence", "reproduced_without_fix");

export const finding = (label, line = 4) =>
  base("c", "behaviour_changed", "", "proven", "", {
    ...flipped,
    claim: { kind: "behaviour_changed", text: "A refund loses a cent", source: { file: "src/re fund.js", line } },
    finding: { label, rerun: "cx replay cccccccccccc --rerun" },
  });

export const suspicion = base(
  "d",
  "behaviour_changed",
  "Maybe it leaks",
  "insufficient_evidence",
  "passes_without_fix",
);

export const dropped = base("e", "text_absent", "Words nobody said", "insufficient_evidence", "quote_not_found", {
  suggestion: { seat: "second", quoteOf: "agent", dropped: true },
});

export const leftOver = base("f", "text_absent", "Remove every use of oldFee", "refuted", "text_found", {
  suggestion: {
    seat: "second",
    model: "judge",
    quoteOf: "request",
    test: { path: "c.test.js", content: "counter()", writtenBy: "seat" },
  },
  evidence: [
    {
      type: "lookup",
      check: { type: "lookup", subject: "oldFee", scope: ".", expect: "absent" },
      files: ["src/tax.js"],
      matches: [{ path: "src/tax.js", line: 9, text: "oldFee(x)" }],
    },
  ],
});

export const instruction = (verdict, line = 7, file = "AGENTS.md") =>
  base("1", "path_exists", "", verdict, "path_missing", {
    claim: { kind: "path_exists", text: "See `docs/old.md`.", source: { file, line } },
  });

export const falsePass = base("2", "tests_pass", "All tests pass.", "refuted", "recorded_failure", {
  failures,
  override: { reason: "known to be flaky" },
  evidence: [
    {
      type: "recorded",
      check: { type: "record" },
      command: "npm test",
      exitCode: 1,
      outcome: "failed",
      caveats: ["piped"],
      output: "1 failed",
    },
  ],
});

export const warning = base("3", "pushed", "Pushed.", "warning", "remote_unknown");

export const study = {
  id: "444444444444",
  name: "mutation",
  caseId: detective.id,
  createdAt: detective.createdAt,
  stoppedBy: "budget",
  headline: "The test kills 3 of 4 mutants.",
  figures: [{ label: "killed", value: "75%" }],
  tables: [{ title: "Survivors", columns: ["place", "change"], rows: [["line 4", "a || b"]] }],
  listings: [{ title: "The patch", text: "-old\n+new" }],
  notes: ["Few mutants say little."],
  data: {},
};

export const everyCase = [
  ...[detective, reproduction, finding("unintended"), suspicion, dropped, leftOver, falsePass, warning],
  ...["refuted", "proven", "advisory", "blocked"].map((verdict) => instruction(verdict)),
];
