import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import * as shop from "../../../packages/prover/test/detective/shop.ts";
import { saveTest } from "../src/prove/save-test.ts";
import { bareUser } from "./bare-user.ts";
import { newUser } from "./run-cx.ts";

const { asserting, buggySum, fixedSum, honest, replying, testOf } = shop;

async function userWith(script) {
  const server = await modelServer(script);
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  return { ...newUser({ ".config/crossexamine/config.json": { seats } }), server };
}

test("streams the attempts, stores them, and saves the admitted test", async (context) => {
  requireTools(context, "bwrap");
  const { cx, json } = await userWith(replying(asserting(77, 1), honest));
  const repo = gitRepo(shop.shop);
  repo.commit(fixedSum);
  const args = ["prove", "--buggy", "HEAD~", "--fixed", "HEAD", "--rounds", "3", "--write"];
  const { exitCode, stderr } = await cx(repo.root, args, { input: "sum() is wrong for negative numbers" });

  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/Hypothesis 1[\s\S]*Attempt 1[\s\S]*refused[\s\S]*Attempt 2[\s\S]*admitted[\s\S]*Saved/);
  expect(readFileSync(join(repo.root, honest.path), "utf8")).toBe(testOf(honest.rightAssertion));
  const [stored] = (await json(repo.root, ["ledger", "list"])).cases;
  expect(stored).toMatchObject({ verdict: "proven", claim: { text: "sum() is wrong for negative numbers" } });
  expect(stored.hunt.attempts).toHaveLength(2);
});

test("a failed seat is exit 3, and its Case is kept", async (context) => {
  requireTools(context, "bwrap");
  const { json, server } = await userWith([{ fail: "auth" }]);
  const report = join(tempDir({ "crash.log": Buffer.from("\uFEFFTypeError in sum", "utf16le") }), "crash.log");
  const result = await json(gitRepo(shop.shop).root, ["prove", "--file", report, "--write"]);
  expect(result).toMatchObject({ exitCode: 3, cases: [{ reason: { code: "seat_failed" } }] });
  expect(server.requests[0].text).toContain("TypeError in sum");
});

test("Ctrl-C keeps the attempts so far", async (context) => {
  requireTools(context, "bwrap");
  const replies = replying(asserting(5, 1, { path: "src/sum.js" }));
  const { cx } = await userWith(() => replies.shift() ?? (running.kill("SIGINT") && { data: { test: honest } }));
  const running = cx(gitRepo(shop.shop).root, ["prove", "sum() is wrong", "--json"]);
  const { exitCode, stdout } = await running;
  const [{ reason, hunt }] = JSON.parse(stdout).cases;
  expect([exitCode, reason.code, hunt.attempts[0].reason.code]).toEqual([130, "cancelled", "not_a_test"]);
});

test("with no seat, the error leads to --test", async () => {
  const result = await bareUser().cx(gitRepo(shop.shop).root, ["prove", "sum() is wrong"]);
  expect(result).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("--test FILE") });
});

test("--good bisects with the user's own test, and needs no seat", async () => {
  const repo = gitRepo({ ...shop.shop, ...fixedSum });
  const culprit = repo.commit(buggySum, "Drop the sign");
  repo.commit({ [honest.path]: testOf(honest.rightAssertion) });
  const result = await newUser().json(repo.root, ["prove", "--test", honest.path, "--good", "HEAD~2", "--rounds", "3"]);
  expect(result).toMatchObject({
    exitCode: 0,
    notes: [expect.stringContaining(`${culprit.slice(0, 12)}: Drop the sign`)],
  });
});

test.each([
  [[], "No bug was described"],
  [["wrong", "--file", "crash.log"], "Both a report and --file"],
  [["--file", "absent.log"], "Cannot read absent.log"],
  [["wrong", "--good", "HEAD", "--fixed", "HEAD"], "cannot be used with"],
  [["wrong", "--good", "nowhere"], "is not a commit"],
  [["--test", "test/sum.test.js", "--write"], "cannot be used with"],
])("refuses %j before asking the seat", async (args, message) => {
  const { cx, server } = await userWith([]);
  const result = await cx(gitRepo(shop.shop).root, ["prove", ...args]);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  expect(server.requests).toEqual([]);
});

test("a test is never saved over a file, or through a link that leads out", () => {
  const [root, outside] = [tempDir({ "a.test.js": "mine" }), tempDir()];
  mkdirSync(join(root, "test"));
  symlinkSync(outside, join(root, "test/linked"));
  expect(() => saveTest({ path: "a.test.js", content: "" }, root)).toThrow("already exists");
  expect(() => saveTest({ path: "test/linked/new/b.test.js", content: "" }, root)).toThrow("leads out");
  expect([readFileSync(join(root, "a.test.js"), "utf8"), existsSync(join(outside, "new"))]).toEqual(["mine", false]);
});
