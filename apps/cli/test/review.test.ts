import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import * as shop from "../../../packages/prover/test/review/cart.ts";
import { bareUser } from "./bare-user.ts";
import { newUser } from "./run-cx.ts";

const { atTheLimit, cart, regression, seatThat, suspecting, testOf } = shop;

async function reviewing(context, script, change = regression) {
  requireTools(context, "bwrap");
  const server = await modelServer(script);
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  const repo = gitRepo(cart);
  repo.git("checkout", "--quiet", "-b", "feature");
  repo.commit(change, "Tidy the fees");
  return { ...newUser({ ".config/crossexamine/config.json": { seats } }), server, root: repo.root, repo };
}

const review = ["review", "--rounds", "3"];
const unproven = testOf("// a-secret-hunch", "../a-secret-hunch.test.js");

test("reports a regression with a command that reruns it, and keeps the suspicion for the ledger", async (context) => {
  const { cx, json, server, root, repo } = await reviewing(
    context,
    seatThat({ suspects: suspecting(atTheLimit, unproven) }),
  );
  const elsewhere = tempDir();
  const files = ["review.json", "review.md"];
  const flags = files.flatMap((file) => ["--report", file]);
  const { exitCode, stdout, stderr } = await cx(elsewhere, [...review, "--repo", root, "--verbose", ...flags]);

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/regression[\s\S]*src\/cart.js:2[\s\S]*cart.total\(100\)/);
  expect(server.requests[0].text).toContain("Tidy the fees");
  const reports = files.map((file) => readFileSync(join(elsewhere, file), "utf8"));
  expect([stdout, stderr, ...reports].join()).not.toMatch(/a-secret-hunch|Suspicion 1/);
  const { summary, cases } = JSON.parse(reports[0]);
  expect(summary).toMatchObject({ proven: 1, unchecked: 1 });
  expect(JSON.stringify(await json(root, ["ledger", "list"]))).toContain("a-secret-hunch");
  expect(repo.git("status", "--porcelain")).toBe("");
  const rerun = await cx(elsewhere, [...cases[0].finding.rerun.split(" ").slice(1), "--json"]);
  expect(rerun.exitCode).toBe(0);
  // Lots decide which side runs first.
  expect(rerun.stderr.split("\n").sort()).toEqual([
    "Running test/edge.test.js on the base (node:test, bwrap)",
    "Running test/edge.test.js on the head (node:test, bwrap)",
  ]);
  expect(JSON.parse(rerun.stdout).cases).toMatchObject([{ verdict: "proven", finding: { label: "unintended" } }]);
});

test("with no finding, one line", async (context) => {
  const { cx, root, server } = await reviewing(context, seatThat({ suspects: suspecting(unproven) }));
  expect(await cx(root, [...review, "--description", "-"], { input: "Piped words" })).toMatchObject({
    exitCode: 0,
    stdout: "No behaviour change proven in 1 file (1 suspicion unchecked).",
  });
  expect(server.requests[0].text).toContain("Piped words");
});

test.for([
  ["an intended change", { data: { label: "intended" } }, 0],
  ["a label that the seat failed to give", { fail: "auth" }, 3],
])("--fail-on regression, with %s", async ([, label, exitCode], context) => {
  const { json, root } = await reviewing(context, seatThat({ suspects: suspecting(atTheLimit), labels: [label] }));
  expect(await json(root, [...review, "--fail-on", "regression"])).toMatchObject({ exitCode, summary: { proven: 1 } });
});

test("a seat that fails is exit 3, and what it found before is reported", async (context) => {
  const script = seatThat({ suspects: [suspecting(atTheLimit), { fail: "auth" }] });
  const { json, root } = await reviewing(context, script, {
    ...regression,
    "src/new.js": "exports.a = 1;\n".repeat(60),
  });
  const result = await json(root, [...review, "--part-lines", "20", "--parts", "3"]);
  expect(result).toMatchObject({ exitCode: 3, cases: [{ verdict: "proven" }], review: { complete: false } });
  expect(result.notes).toEqual(
    expect.arrayContaining([
      "Not examined, for want of budget (see --parts): src/new.js:41-60.",
      "Not examined, as the seat failed: src/new.js:1-20, src/new.js:21-40.",
    ]),
  );
});

test("--strict objects only to a review that left part of the change unexamined", async (context) => {
  const script = seatThat({ suspects: [suspecting(), suspecting()] });
  const { json, root } = await reviewing(context, script, { "src/new.js": "exports.a = 1;\n".repeat(60) });
  expect(await json(root, [...review, "--strict"])).toMatchObject({ exitCode: 0, review: { complete: true } });
  const partial = await json(root, [...review, "--strict", "--part-lines", "20", "--parts", "1"]);
  expect(partial).toMatchObject({ exitCode: 1, cases: [], review: { complete: false } });
});

test("only changed product code needs a seat", async () => {
  const { cx } = bareUser();
  const repo = gitRepo(cart);
  const oneLine = (text) => ({
    exitCode: 0,
    stdout: expect.stringMatching(new RegExp(`^Nothing to review: .*${text}.*$`)),
  });
  expect(await cx(repo.root, review)).toMatchObject(oneLine("no change"));
  repo.write({ "README.md": "Hello", "test/more.test.js": "" });
  expect(await cx(repo.root, review)).toMatchObject(oneLine("1 documentation, 1 test"));
  repo.write(regression);
  expect(await cx(repo.root, review)).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("no seat") });
});
