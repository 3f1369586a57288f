import { expect, test } from "vitest";
import { outcome, session } from "./session.ts";

const scripts = {
  lacksTool: "echo 'Install the spell checker first.'; exit 1\n",
  staysVague: "if grep -q teh \"$@\"; then echo 'There is a typo.'; exit 1; fi\n",
  namesFile: "! grep -Hn teh \"$@\" | sed 's/:[^:]*$/:1: error: typo/' | grep .\n",
};

const hookOf = (run = "sh lint.sh {staged_files}") => ({
  "lefthook.yml": { "pre-commit": { commands: { lint: { glob: "*.msg", run } } } },
});

async function addFile(script, others, text, run) {
  const agent = await session({ ...hookOf(run), "lint.sh": scripts[script], ...others }).takeBaseline();
  return (await agent.edit({ "new.msg": text }).work()).map(outcome);
}

const old = { "old.msg": "the\n" };

test.for([old, {}])("a hook that fails for any file is not blamed on a new one, beside %j", async (others) => {
  expect(await addFile("lacksTool", others, "the\n")).toEqual(["insufficient_evidence only_old_failures"]);
});

test("a hook that passes an old file and fails a new one is broken", async () => {
  expect(await addFile("staysVague", old, "teh\n")).toEqual(["refuted new_failure"]);
  expect(await addFile("staysVague", old, "the\n")).toEqual(["proven rerun_passed"]);
});

test("that holds if the turn also touched the hook", async () => {
  const agent = await session({ ...hookOf(), "lint.sh": scripts.staysVague, ...old }).takeBaseline();
  agent.edit({ "new.msg": "teh\n", "lint.sh": `# Finds typos.\n${scripts.staysVague}` });
  expect((await agent.work()).map(outcome)).toContain("refuted new_failure");
});

test("the first file of its kind answers for the diagnostics that name it", async () => {
  expect(await addFile("namesFile", {}, "teh\n")).toEqual([expect.stringMatching(/^refuted/)]);
  expect(await addFile("namesFile", {}, "the\n")).toEqual(["proven rerun_passed"]);
});

test("a hook that takes its files inside a longer argument is left out", async () => {
  const run = String.raw`sh lint.sh "\"{staged_files}\""`;
  expect(await addFile("staysVague", old, "the\n", run)).toEqual(["insufficient_evidence check_left_out"]);
});
