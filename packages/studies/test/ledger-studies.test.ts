import { expect, test } from "vitest";
import { nodeTest, project } from "./support.ts";

const maths = (half, twice) => ({ "maths.js": `exports.half = (n) => ${half};\nexports.twice = (n) => ${twice};\n` });
const expecting = (call, value) =>
  nodeTest(`test("${call}", () => assert.equal(require("./maths.js").${call}, ${value}));`);

test("dedup merges two fixes of one bug, and parts bugs that share a fix or follow each other", async () => {
  const { repo, prove, study } = await project(maths("n >> 1", "n * n"));
  const buggy = repo.git("rev-parse", "HEAD");
  const both = repo.commit(maths("n / 2", "n * 2"));
  const regressed = repo.commit(maths("n / 2", "n + 2"));
  const repaired = repo.commit(maths("n / 2", "n + n"));
  const otherWay = repo.commit(maths("n * 0.5", "n * n"));

  const first = await prove("a.test.js", expecting("half(3)", 1.5), { buggy, fixed: both });
  const twin = await prove("b.test.js", expecting("half(5)", 2.5), { buggy, fixed: otherWay });
  await prove("c.test.js", expecting("twice(3)", 6), { buggy, fixed: both });
  // Each of these two tests passes on the other's fix.
  await prove("d.test.js", expecting("twice(0)", 0), { buggy: regressed, fixed: repaired });

  const { data, headline } = await study("dedup", first);
  expect(data.groups).toEqual([[first.id, twin.id]]);
  expect(data.pairs).toMatchObject([
    { result: "same" },
    { result: "different", reason: expect.stringContaining("each test needs another part") },
    { result: "different", reason: expect.stringContaining("passes even without the other fix") },
  ]);
  expect(headline).toContain(twin.id);

  const cut = await study("dedup", undefined, { budget: { runs: 3 } });
  expect(cut).toMatchObject({ stoppedBy: "budget", caseId: undefined, data: { groups: [[first.id]] } });
});

test("setups sums installations by strategy and shape, and says what worked", async () => {
  const { cases, study } = await project({ "a.js": "" });
  expect((await study("setups")).headline).toBe("The ledger records no installation.");

  const setup = (strategy, result, durationMs, diagnostic) => ({
    tree: "t",
    markers: ["app/package.json"],
    strategy,
    result,
    durationMs,
    diagnostic,
  });
  const shared = [setup("npm install", "installed", 1000), setup("npm install", "reused", 1)];
  const lists = [
    shared,
    shared,
    [setup("npm install", "installed", 3000), setup("npm ci", "failed", 50, "stale lockfile")],
  ];
  cases.push(
    ...lists.map((setups, n) => ({ id: `${n}`, createdAt: `${n}`, claim: { kind: "behaviour_changed" }, setups })),
  );

  const { data, headline, notes, tables } = await study("setups");
  expect(headline).toBe("2 of 3 installations succeeded (67%), by 2 strategies.");
  expect(data.shapes).toMatchObject([
    { shape: "package.json", strategy: "npm install", installed: 2, reused: 1, medianMs: 2000 },
    { strategy: "npm ci", failed: 1, medianMs: null },
  ]);
  expect(tables.at(-1).rows).toEqual([["1", "npm ci: stale lockfile"]]);
  expect(notes).toEqual([
    "With package.json, the last installation by npm ci failed; npm install worked 2 of 2 times.",
  ]);
  expect((await study("setups", cases[0])).data).toMatchObject({ installed: 1, failed: 0 });
});
