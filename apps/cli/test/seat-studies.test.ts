import { basename, dirname, join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { fixedSum, honest, replying, shop } from "../../../packages/prover/test/detective/shop.ts";
import { newUser } from "./run-cx.ts";

async function userWith(script) {
  const server = await modelServer(script);
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  return newUser({ ".config/crossexamine/config.json": { seats } });
}

test("cx study eval stores its Cases, stops at a dead seat, and merges", async (context) => {
  requireTools(context, "bwrap");
  const { json } = await userWith([...replying(honest), { fail: "auth" }]);
  const repo = gitRepo(shop);
  const bug = { repo: `acme/${basename(repo.root)}`, buggy: "HEAD~", fixed: repo.commit(fixedSum) };
  const folder = tempDir({ "bugs.json": JSON.stringify(["a", "b", "c"].map((id) => ({ ...bug, id }))) });
  const args = ["bugs.json", "--checkouts", dirname(repo.root), "--rounds", "3", "--scripted", "--report", "all.json"];
  const { exitCode, studies } = await json(folder, ["study", "eval", ...args]);

  const { entries, rate } = studies[0].data;
  expect([exitCode, rate, ...entries.map(({ outcome }) => outcome)]).toEqual([
    3,
    null,
    "proven",
    "seat_failed",
    "stopped",
  ]);
  const { cases } = await json(repo.root, ["ledger", "show", entries[0].caseIds[0]]);
  expect(cases).toMatchObject([{ verdict: "proven", origin: { via: "eval" } }]);
  const merged = await json(folder, ["study", "eval", "--merge", "all.json", "--strict"]);
  expect(merged).toMatchObject({ exitCode: 1, studies: [{ headline: studies[0].headline }] });
});

test("a reproduced bug is offered a counterpatch, which applies and leaves the verdict alone", async (context) => {
  requireTools(context, "bwrap");
  const edits = [{ path: "src/sum.js", find: "Math.abs(a)", replace: "a" }];
  const { json } = await userWith([...replying(honest), { data: { proposal: { summary: "Keep the sign.", edits } } }]);
  const repo = gitRepo(shop);
  const { cases, notes } = await json(repo.root, ["prove", "sum() is wrong", "--rounds", "3"]);
  expect(notes.join()).toContain(`cx study counterpatch ${cases[0].id}`);

  const file = join(tempDir(), "repair.diff");
  const done = await json(repo.root, ["study", "counterpatch", cases[0].id, "--patch", file]);
  expect(done).toMatchObject({ exitCode: 0, studies: [{ data: { status: "viable", evidence: "weaker_than_proof" } }] });
  repo.git("apply", file);
  expect(repo.git("diff")).toContain("+  return a + b;");
  expect((await json(repo.root, ["ledger", "show", cases[0].id])).cases[0].verdict).toBe("insufficient_evidence");
});
