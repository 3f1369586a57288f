import { spawnSync } from "node:child_process";
import { requireTools } from "@crossexamine/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSteps } from "../../src/index.ts";

const check = (line) => readSteps(line, "/repo").find(({ argv }) => argv[0] === "pytest");

test.each([
  ["pytest", undefined],
  ["cd api && pytest && echo ok", undefined],
  ["make; pytest", undefined],
  ["set -e\npytest\necho done", undefined],
  ["set -euo pipefail; pytest | tail", undefined],
  ["bash -lc 'pytest -q'", undefined],
  ["(pytest) 2>&1", undefined],
  ["pytest | tail", "pipe"],
  ["bash -c pytest | tail", "pipe"],
  ["set -o pipefail; set +o pipefail; pytest | tail", "pipe"],
  ["(set -o pipefail); pytest | tail", "pipe"],
  ["pytest || true", "fallback"],
  ["pytest && echo ok || echo bad", "fallback"],
  ["pytest; echo done", "followed"],
  ["set -e; pytest && echo ok; echo done", "followed"],
  ["pytest &", "background"],
  ["true || pytest", "conditional"],
  ["for d in a b; do pytest; done", "conditional"],
  ["out=$(pytest)", "substitution"],
])("the mask of `%s` is %s", (line, mask) => {
  expect(check(line).mask).toBe(mask);
});

test("bash agrees: when a line exits 0, each step without a mask has succeeded", (context) => {
  requireTools(context, "bash");
  const { line } = fc.letrec((tie) => ({
    line: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("true", "false"),
      fc.tuple(tie("line"), fc.constantFrom("&&", "||", "|", ";"), tie("line")).map((parts) => parts.join(" ")),
      tie("line").map((inner) => `( ${inner} )`),
      tie("line").map((inner) => `{ ${inner}; }`),
    ),
  }));
  const options = fc.constantFrom("", "set -e; ", "set -o pipefail; ");
  fc.assert(
    fc.property(options, line, (prefix, text) => {
      const vouchesForFalse = readSteps(prefix + text).some(({ argv, mask }) => argv[0] === "false" && !mask);
      return !vouchesForFalse || spawnSync("bash", ["-c", prefix + text]).status !== 0;
    }),
    { seed: 7, numRuns: 600 },
  );
});

test.each([
  ["cd 'my app' && pytest", "/repo/my app"],
  ["(cd api) && pytest", "/repo"],
  ["cd api; cd ../web; pytest", "/repo/web"],
  ["cd /other && pytest", "/other"],
  ["cd $DIR && pytest", undefined],
  ["cd ~/api && pytest", undefined],
])("`%s` runs in %s", (line, cwd) => {
  expect(check(line).cwd).toBe(cwd);
});

test("the home folder is told from the agent's own", () => {
  expect(readSteps("cd ~/api && pytest", "/home/dev/web")[1].cwd).toBe("/home/dev/api");
});

test("wrappers are dropped and their variables kept", () => {
  const step = check("export A=1; B='two words' timeout -k 5 60 env C=3 pytest -k 'a or b'");
  expect(step).toMatchObject({
    argv: ["pytest", "-k", "a or b"],
    env: { A: "1", B: "two words", C: "3" },
    literal: true,
  });
});

test.each(["pytest tests/*.py", 'pytest "$FILE"', "A=$(date) pytest", "export A=$B; pytest"])(
  "`%s` needs a shell",
  (line) => {
    expect(check(line).literal).toBe(false);
  },
);

test.each([
  ["pytest 2>&1 | tee log", { shows: "all" }],
  ["pytest | tail -n 20", { shows: "end", lines: 20 }],
  ["pytest | head", { shows: "start", lines: 10 }],
  ["pytest | grep passed | tail -1", { shows: "some" }],
  ["pytest > log", { shows: "some" }],
])("the output of `%s`", (line, view) => {
  expect(check(line).view).toEqual(view);
});

test("quoted text and here-documents are not commands", () => {
  expect(check("git commit -m 'pytest && more'")).toBeUndefined();
  expect(check("cat > notes <<'END'\npytest\nEND")).toBeUndefined();
});

test("a line that does not parse has no steps", () => {
  expect(readSteps("pytest 'unclosed")).toBeUndefined();
});

test("a line of over a thousand steps has none, however they are nested", () => {
  expect(readSteps("true; ".repeat(1000))).toHaveLength(1000);
  expect(readSteps("true | ".repeat(1000).concat("true"))).toBeUndefined();
  expect(readSteps(`sh -c '${"true; ".repeat(600)}'; `.repeat(2))).toBeUndefined();
});
