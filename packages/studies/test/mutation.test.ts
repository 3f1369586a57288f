import { requireTools } from "@crossexamine/testkit";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { schema } from "mutation-testing-report-schema";
import { expect, test } from "vitest";
import { nodeTest, project } from "./support.ts";

const adult = (comparison) => `exports.isAdult = function (age) {
  const adult = age ${comparison} 18;
  return adult;
};
exports.double = (n) => n * 2;
`;
const atEighteen = nodeTest(`test("is adult at 18", () => assert.equal(require("./age.js").isAdult(18), true));`);

async function provenAge(more = {}) {
  const work = await project({ "age.js": adult(">"), ...more });
  work.repo.commit({ "age.js": adult(">="), "age.test.js": atEighteen });
  return { ...work, stored: await work.prove("age.test.js", atEighteen) };
}

const fates = ({ data }) => Object.fromEntries(data.mutants.map(({ replacement, status }) => [replacement, status]));

test("mutation aims at the fixed line, writes a valid Stryker report, and feeds strength", async () => {
  const { stored, study } = await provenAge();
  const result = await study("mutation", stored);
  expect(fates(result)).toEqual({ "age > 18": "killed", "age < 18": "killed", 19: "killed" });

  const wider = await study("mutation", stored, { options: { scope: "functions" }, budget: { runs: 4 } });
  expect(wider).toMatchObject({ stoppedBy: "budget", data: { spent: { runs: 4 } } });
  const validate = addFormats(new Ajv()).compile(schema);
  for (const { data } of [result, wider])
    expect(validate(JSON.parse(JSON.stringify(data.stryker))) || validate.errors).toBe(true);
  expect(wider.data.stryker.files["age.js"].mutants.at(-1)).toMatchObject({
    replacement: "undefined",
    status: "Pending",
  });
  expect(result.data.stryker.files["age.js"].mutants.at(-1)).toMatchObject({
    status: "Killed",
    killedBy: ["1"],
    location: { start: { line: 2, column: 24 }, end: { line: 2, column: 26 } },
  });

  const cut = await study("strength", { ...stored, id: "unstudied" }, { budget: { runs: 7 } });
  expect(cut.data.measuredWeight).toBeCloseTo(0.7);

  await study("mutation", stored, { options: { mutants: 1 } });
  // Only the whole study counts: 0.2 × 0.4 (`false == true` is bare) + 0.2 × 3/5 + 0.15 + 0.15 + 0.3.
  const strength = await study("strength", stored);
  expect(strength.data).toMatchObject({
    score: expect.closeTo(0.8),
    measuredWeight: expect.closeTo(1),
    spent: { runs: 1 },
  });
  expect(strength.data.parts.at(-1).basis).toBe(`3 of 3 mutants killed in study ${result.id}`);
});

test("in Python, a weak test leaves survivors, and strength counts the frames to the fix", async (context) => {
  requireTools(context, "pytest");
  const source = (last) => `def _fee(weight):\n    return ${last}\n\ndef total(weight):\n    return _fee(weight)\n`;
  const { repo, prove, study } = await project({ "fee.py": source("1 / weight") });
  repo.commit({ "fee.py": source("5 if weight else 0") });
  const stored = await prove("test_fee.py", "from fee import total\n\ndef test_free():\n    assert total(0) == 0\n");

  const strength = await study("strength", stored);
  expect(strength.data.parts).toMatchObject([
    { name: "signature", value: 1 },
    { name: "stability", value: 0.6 },
    { name: "minimality", value: 1 },
    { name: "nearness", value: 0.5 },
    // `None`, `True` and `1` die; `6` and `False` differ only for other weights.
    { name: "mutation", value: 0.6 },
  ]);
});

test("a fix that only removes code is mutated around the place, and a cancelled study keeps its mutants", async () => {
  const source = (line) => `exports.clamp = function (n) {\n${line}  return n > 9 ? 9 : n;\n};\n`;
  const { repo, prove, study } = await project({ "clamp.js": source("  n = Math.abs(n);\n") });
  repo.commit({ "clamp.js": source("") });
  const stored = await prove(
    "a.test.js",
    nodeTest(`test("keeps -1", () => assert.equal(require("./clamp.js").clamp(-1), -1));`),
  );

  const cancel = new AbortController();
  const onProgress = ({ done }) => done > 0 && cancel.abort();
  const { stoppedBy, data } = await study("mutation", stored, { signal: cancel.signal, onProgress });
  expect([stoppedBy, data.scope, data.killed + data.survived]).toEqual(["cancelled", "functions", 1]);
});

test("tests that load a copy of the code get no score", async () => {
  const copy = nodeTest(`test("copy", () => assert.ok(require("./copy.js").isAdult(30)));`);
  const { stored, study } = await provenAge({ "copy.js": adult(">"), "copy.test.js": copy });
  await expect(study("oracle-gap", stored, { options: { test: ["copy.test.js"] } })).rejects.toThrow(
    /pass even when age.js cannot be loaded/,
  );
});

test("oracle-gap tells a certain gap from a mutant that may be equivalent", async () => {
  const source = (body) =>
    `exports.size = function (n) {\n  const cache = [n];\n  const size = ${body};\n  return size;\n};\n`;
  const sized = (name, n, size) =>
    nodeTest(`test("${name}", () => assert.equal(require("./size.js").size(${n}), ${size}));`);
  const { repo, prove, study } = await project({ "size.js": source("n"), "old.test.js": sized("old", 2, 2) });
  repo.commit({ "size.js": source("n || 1"), "size.test.js": sized("zero", 0, 1) });
  const stored = await prove("size.test.js", sized("zero", 0, 1));
  expect((await study("oracle-gap", stored)).data).toMatchObject({ gap: 1 / 4, leastGap: 0, confirmed: 0 });

  // Taken as the fix's test, the old one misses the fallback, and the proof is the witness.
  const { data, headline } = await study("oracle-gap", stored, { options: { test: ["old.test.js"], witnesses: 0 } });
  expect(
    data.mutants
      .filter(({ status }) => status === "survived")
      .map(({ replacement, witness }) => [replacement, witness]),
  ).toEqual([
    ["[]", undefined],
    ["2", "size.test.js"],
  ]);
  expect(headline).toContain("a gap of 33% to 50%");
});

test("what cannot be studied is refused in words, and a seat's test asks for a real sandbox", async () => {
  const { stored, study, authors } = await provenAge();
  const unproven = { ...stored, verdict: "insufficient_evidence", reason: { code: "flaky", message: "" } };
  for (const name of ["mutation", "minimize", "strength", "oracle-gap", "history", "dedup"]) {
    await expect(study(name, unproven)).rejects.toThrow(/is not proven \(insufficient_evidence, flaky\)/);
  }
  const edited = (from, to) => JSON.parse(JSON.stringify(stored).replaceAll(from, to));
  await expect(study("mutation", edited("age.test.js", "age_test.go"))).rejects.toThrow(
    "This study is not supported for the language of age_test.go",
  );
  const { tree, commit } = stored.evidence[0].check.buggy;
  const pruned = edited(new RegExp(`${tree}|${commit}`, "g"), "1".repeat(40));
  await expect(study("minimize", pruned)).rejects.toThrow(/has expired/);
  await expect(study("history", stored)).rejects.toThrow(/no tag that names a version/);
  await expect(study("mutation", stored, { options: { mutants: "few" } })).rejects.toThrow('--mutants cannot be "few"');

  const inCopy = edited(/"isolation":"\w+"/g, '"isolation":"copy"');
  for (const each of [inCopy, { ...inCopy, hunt: {} }]) await study("mutation", each, { budget: { runs: 0 } });
  expect(authors.slice(-2)).toEqual(["user", "model"]);
});
