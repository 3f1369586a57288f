import { join } from "node:path";
import { resolveState } from "@crossexamine/prover";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { findRepository } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { fixedSum, honest, replying, shop, testOf } from "../../prover/test/detective/shop.ts";
import { locateRepository, mergeEvals, parseManifest, runEval } from "../src/index.ts";
import { example, sandboxed, scriptedSeat } from "./seat-support.ts";

const entry = { repo: "./shop", buggy: "HEAD~", fixed: "HEAD" };
const manifest = (...entries) =>
  parseManifest(entries.map((each) => JSON.stringify({ ...entry, ...each })).join("\n"), "bugs.jsonl");

test.for([
  [[{}, { id: "b", fixed: 7 }], "Line 2 of bugs.jsonl (b): fixed must be a commit"],
  [[{ reprot: "x" }], "Line 1 of bugs.jsonl has no field reprot"],
  [
    [{ repo: "https://me:hunter2@example.com/a" }],
    /^Line 1 of bugs.jsonl: repo must be an https:\/\/ address without credentials or a query$/,
  ],
  [[{}, {}], "Line 2 of bugs.jsonl repeats shop@HEAD"],
  [[], "lists no bug"],
])("a bad manifest names its entry: %j", ([entries, message]) => {
  expect(() => manifest(...entries)).toThrow(message);
});

test("owner/name is a checkout if there is a folder of them, and otherwise on GitHub", () => {
  const checkouts = tempDir({ "ufo/.git/HEAD": "" });
  const from = { manifestDir: tempDir(), checkouts };
  expect(locateRepository("unjs/ufo", from)).toBe(join(checkouts, "ufo"));
  expect(() => locateRepository("unjs/other", from)).toThrow("There is no checkout");
  expect(locateRepository("unjs/ufo", { manifestDir: from.manifestDir })).toBe("https://github.com/unjs/ufo");
});

function fixedShop(files = {}) {
  const repo = gitRepo({ ...shop, ...files });
  const told = { [example.path]: `// the-answer\n${example.content}`, "CHANGELOG.md": "the-answer" };
  repo.commit({ ...fixedSum, ...told }, "Keep the sign, which is the-answer");
  return repo.root;
}

async function evaluate(entries, script, { model, ...request } = {}) {
  const { seat, nominator, sent } = await scriptedSeat(script, model);
  const kept = [];
  const withVenue = async ({ repo }, _, work) => {
    const repository = await findRepository(repo);
    await work({
      state: (name) => resolveState(repository, name),
      settings: await sandboxed(),
      keep: (cases) => kept.push(...cases),
    });
  };
  const evaluation = await runEval({
    entries,
    mode: "detective",
    seat,
    nominator: () => nominator,
    withVenue,
    rounds: 3,
    ...request,
  });
  return {
    ...evaluation,
    ...evaluation.study,
    kept,
    sent: sent(),
    outcomes: evaluation.study.data.entries.map(({ outcome }) => outcome),
  };
}

test("counts only proofs and misses, and its shards add up", async (context) => {
  requireTools(context, "sandbox");
  const repo = fixedShop();
  const needy = gitRepo({ ...shop, "test/sum.test.js": `require("not-installed");\n${testOf("")}` });
  needy.commit(fixedSum);
  const entries = manifest(
    { repo, id: "proven", testFile: example.path },
    { repo, id: "missed", report: "The total is off." },
    { repo, id: "flat", testFile: "test/sum.test.js" },
    { repo: needy.root, id: "needy" },
    { repo, id: "gone", buggy: "f00dfeed" },
    { repo, id: "refused" },
  );
  const first = await evaluate(entries, replying(honest), { shard: { index: 1, count: 2 } });
  const second = await evaluate(entries, [...replying(undefined), { stop: "refusal" }], {
    shard: { index: 2, count: 2 },
  });
  expect(first.outcomes).toEqual(["proven", "cannot_flip", "not_set_up"]);
  expect(second.outcomes).toEqual(["missed", "not_set_up", "seat_failed"]);
  expect(first.data.entries[0]).toMatchObject({
    ownTest: "flips",
    attempts: ["admitted"],
    usage: { inputTokens: 100 },
    caseIds: [first.kept[0].id],
  });

  const reports = [first, second].map(({ study }, n) => ({
    source: `${n}.json`,
    text: JSON.stringify({ studies: [study] }),
  }));
  const { study } = mergeEvals(reports);
  expect(study.headline).toContain(
    "local (qwen3:8b) proved 1 of 2, 50% (9.5% to 90.5%). 4 more entries are not counted",
  );
  expect(study.notes.join()).toContain("For 1 of 2 the report was the fix's commit message. That flatters");
  expect(mergeEvals(reports.slice(1)).missingShards).toEqual(["1/2"]);
});

test("the Prosecutor is not told the answer, a script gets no rate, and a cancelled run keeps its entries", async (context) => {
  requireTools(context, "sandbox");
  const [repo, cancel] = [fixedShop(), new AbortController()];
  const found = { summary: "The sign is lost.", test: { ...example, path: "test/sign.test.js" } };
  const result = await evaluate(
    manifest({ repo }, { repo, id: "later" }),
    [{ data: { suspicions: [found] } }, { data: { label: "unintended" } }],
    {
      ...{ mode: "prosecutor", model: "scripted", signal: cancel.signal },
      onProgress: ({ step }) => step.startsWith("later: running") && cancel.abort(),
    },
  );
  expect(result).toMatchObject({ outcomes: ["proven", "stopped"], stoppedBy: "cancelled", data: { rate: null } });
  expect(result.headline).toMatch(/^Scripted run, not a model's success rate[^%]*$/);
  expect(result.sent).toContain("Math.abs");
  expect(result.sent).not.toMatch(/the-answer|example\.test|CHANGELOG/);
});
