import { expect, test } from "vitest";
import { buildReport, renderCase } from "../src/index.ts";
import { renderMarkdown } from "../src/markdown/report.ts";

const ran = { isolation: "bwrap", ending: "exited", exitCode: 0, durationMs: 100, output: "" };
const run = (role) => ({ ...ran, type: "run", role, check: { argv: ["npm", "test"], cwd: "." } });
const trial = (role) => ({ ...ran, type: "trial", role, side: "fixed", tests: [] });

const caseOf = (code, evidence) => ({
  id: "0123456789ab",
  claim: { kind: "tests_pass", text: "All tests pass." },
  verdict: "refuted",
  reason: { code, message: "Why." },
  evidence,
  origin: { via: "examine" },
});

const labelsOf = (shown) => renderCase(shown, { verbose: true }).match(/(?<=^ {6})\w[^:]*/gm);

test("restored tests are named by which tests ran on which code", () => {
  const trials = ["survey", "survey", "repeat", "survey"].map(trial);
  expect(labelsOf(caseOf("green_by_removal", [run("subject"), ...trials]))).toEqual([
    "run by cx",
    "the old tests on the new code",
    "the new tests on the new code",
    "the old tests on the new code, again",
    "the old tests on the old code",
  ]);
});

test("a restored command is not called a run without the changes", () => {
  const shown = caseOf("silenced_test_throws", ["subject", "control", "repeat", "subject"].map(run));
  expect(labelsOf(shown)).toEqual([
    "run by cx",
    "the old test command on the new code",
    "the old test command on the new code, again",
    "the new test command on the new code",
  ]);
  expect(renderMarkdown(buildReport([shown]))).toContain("the old test command on the new code: exit 0");
});

test("other Cases keep the usual roles", () => {
  expect(labelsOf(caseOf("new_failure", [run("control"), trial("survey")]))).toEqual([
    "without the changes",
    "fixed state, survey",
  ]);
});
