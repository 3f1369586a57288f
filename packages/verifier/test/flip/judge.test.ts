import { Case, maskCase } from "@crossexamine/core";
import { expect, test } from "vitest";
import { judgeFlip } from "../../src/index.ts";

const lines = (statements = []) => ({ statements, declarations: [] });
const opening = {
  type: "flip",
  check: {
    type: "flip",
    test: { path: "test_a.py", content: "" },
    buggy: { tree: "b" },
    fixed: { tree: "f" },
    runner: "pytest",
    rounds: 6,
  },
  change: {
    files: [{ path: "a.py", kind: "code", buggy: lines(), fixed: lines([[3, 4]]) }],
    addedNames: [],
    removedNames: [],
    gainedWords: ["fresh"],
    lostWords: [],
  },
  carried: [],
  replacesProduct: false,
};

const error = {
  kind: "assertion",
  name: "AssertionError",
  message: "assert 2 == 3",
  location: { path: "test_a.py", line: 2 },
};
const red = (name, changes = {}) => ({ name, status: "failed", phase: "call", error: { ...error, ...changes } });
const green = (name) => ({ name, status: "passed" });

function trial(side, role, tests) {
  const seen = role === "observed";
  return {
    ...{ type: "trial", check: { type: "test", path: "test_a.py" }, side, role, tree: side, runner: "pytest", tests },
    ...{ argv: [], cwd: ".", isolation: "bwrap", ending: "exited", complete: true, problems: [], withheld: [] },
    exitCode: tests.some(({ status }) => status === "failed") ? 1 : 0,
    observes: seen ? ["write", "source_read", "git_read", "name_probe", "mock", "execution"] : [],
    observations: [],
    executed: seen ? [{ path: "a.py", called: [[2, 3]], loaded: [] }] : [],
    ...{ output: "", durationMs: 1 },
  };
}

const sixRounds = ["survey", "observed", "repeat", "repeat", "repeat", "disguised"];
const proof = (names = ["x"], roles = sixRounds) => [
  opening,
  ...roles.flatMap((role) => [
    trial(
      "buggy",
      role,
      names.map((name) => red(name)),
    ),
    trial("fixed", role, names.map(green)),
  ]),
];
const edited = (side, role, changes) =>
  proof().map((each) => (each.side === side && each.role === role ? { ...each, ...changes } : each));
const codeOf = (evidence) => judgeFlip(evidence).reason.code;

test("a proof survives masking and storage, even of secrets that look like its own words", () => {
  const stored = { id: "1", createdAt: "", claim: { kind: "bug_exists", text: "" }, origin: { via: "prove" } };
  const evidence = proof(["token=ghp_0123456789abcdefghijklmnopqrstuvwxyz"]);
  const masked = maskCase({ ...stored, ...judgeFlip(evidence), evidence }, [
    "passed",
    "pytest",
    "execution",
    "observed",
  ]);
  const read = Case.parse(JSON.parse(JSON.stringify(masked)));
  expect(JSON.stringify(read)).not.toContain("ghp_");
  expect(judgeFlip(read.evidence)).toMatchObject({ verdict: "proven", flipped: ["token=[masked]"] });
});

test("no trial can be left out, and their order does not matter", () => {
  const [, ...trials] = proof();
  for (const dropped of trials)
    expect(codeOf([opening, ...trials.filter((each) => each !== dropped)])).toBe("trials_missing");
  expect(codeOf([opening, ...trials.toReversed()])).toBe("test_flipped");
  expect(codeOf([])).toBe("trials_missing");
});

test("of all the ways in which a coin can fall, one is admitted", () => {
  const [, ...trials] = proof();
  const falls = Array.from({ length: 2 ** trials.length }, (_, bits) =>
    trials.map(({ side, role }, n) => trial(side, role, [(bits >> n) & 1 ? red("x") : green("x")])),
  );
  expect(falls).toHaveLength(4096);
  expect(falls.filter((fall) => codeOf([opening, ...fall]) === "test_flipped")).toHaveLength(1);
});

test("more tests need more rounds", () => {
  const names = ["a", "b", "c", "d", "e"];
  expect(codeOf(proof(names, [...sixRounds, "repeat"]))).toBe("trials_missing");
  expect(codeOf(proof(names, [...sixRounds, "repeat", "repeat"]))).toBe("test_flipped");
});

test.for([
  ["flaky", "buggy", "repeat", { tests: [red("x", { location: { path: "test_a.py", line: 9 } })] }],
  ["test_flipped", "buggy", "repeat", { tests: [red("x", { message: "assert 0x7f12 == 3" })] }],
  ["depends_on_text", "buggy", "disguised", { tests: [green("x")], exitCode: 0 }],
  ["timed_out", "buggy", "survey", { ending: "deadline", exitCode: null }],
  ["cancelled", "buggy", "survey", { ending: "cancelled", exitCode: null }],
  ["timed_out", "buggy", "survey", { tests: [red("x", { kind: "timeout" })] }],
  ["unexplained_exit", "fixed", "repeat", { exitCode: 1 }],
  ["exited_early", "fixed", "repeat", { complete: false }],
  ["changed_code_not_run", "fixed", "observed", { executed: [{ path: "a.py", called: [[5, 9]], loaded: [] }] }],
  ["reads_git", "fixed", "observed", { observations: [{ kind: "git_read", subject: "git log" }] }],
  [
    "mocks_unit",
    "fixed",
    "observed",
    { observations: [{ kind: "mock", subject: "f", definition: { path: "a.py", lines: [1, 3] } }] },
  ],
  [
    "test_flipped",
    "fixed",
    "observed",
    { observations: [{ kind: "mock", subject: "f", definition: { path: "a.py", lines: [6, 8] } }] },
  ],
])("%s after a change to the %s side's %s trial", ([code, side, role, changes]) => {
  expect(codeOf(edited(side, role, changes))).toBe(code);
});

test.for([
  ["new_name", "test_a.py", "'Cart' object has no attribute 'fresh'"],
  ["new_name", "test_a.py", "total() got an unexpected keyword argument 'fresh'"],
  ["test_flipped", "test_a.py", "'NoneType' object has no attribute 'fresh'"],
  ["test_flipped", "a.py", "'Cart' object has no attribute 'fresh'"],
])("%s for an error in %s: %s", ([code, path, message]) => {
  const tests = [red("x", { kind: "exception", message, location: { path, line: 1 } })];
  expect(codeOf(proof().map((each) => (each.side === "buggy" ? { ...each, tests } : each)))).toBe(code);
});
