import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { court, decision } from "../../../packages/council/test/court.ts";
import * as shop from "../../../packages/prover/test/detective/shop.ts";
import { project, sum } from "./claude-session.ts";
import { negativeTest } from "./proven-bug.ts";
import { cxBin, newUser } from "./run-cx.ts";

async function connect(repo, { user = newUser(), args = [] } = {}) {
  const client = new Client({ name: "test", version: "1" });
  const server = { command: process.execPath, args: [cxBin, "mcp", ...args], cwd: repo.root, env: user.env };
  await client.connect(new StdioClientTransport(server));
  onTestFinished(() => client.close());
  const call = async (name, input, options) => {
    const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: input }, options);
    return { text: content[0].text, ...structuredContent, isError };
  };
  return { client, call, user };
}

/** Someone whose PATH has no sandbox and no agent. */
function userWithOnlyGit(settings = {}) {
  const user = newUser({ ".config/crossexamine/config.json": settings });
  user.env.PATH = tempDir();
  symlinkSync(execaSync("sh", ["-c", "command -v git"]).stdout, join(user.env.PATH, "git"));
  return user;
}

test("an agent hears that its claim is false, fixes the code, and proves the fix", async (context) => {
  requireTools(context, "bwrap");
  const repo = gitRepo({ ...project, ...sum("Math.abs(a) + b") });
  const { client, call, user } = await connect(repo);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    "verify",
    "examine",
    "prove",
    "check",
    "ask",
  ]);

  repo.write(sum("a - b"));
  const steps = [];
  const refuted = await call(
    "examine",
    { message: "All tests pass." },
    { onprogress: ({ message }) => steps.push(message) },
  );
  expect(refuted).toMatchObject({ isError: false, summary: { refuted: 1 }, cases: [{ failures: [{ name: "adds" }] }] });
  expect(refuted.text).toMatch(/refuted[\s\S]*adds/);
  expect(steps).toContain("Running npm run test");
  const broken = { claim: { kind: "work_done" }, verdict: "refuted", failures: [{ name: "adds" }] };
  expect(await call("verify", {})).toMatchObject({ isError: false, cases: [{ verdict: "proven" }, broken] });

  repo.write({ ...sum("a + b"), ...negativeTest });
  expect(await call("prove", { test: "negative.test.js" })).toMatchObject({ cases: [{ verdict: "proven" }] });
  const { cases } = await user.json(repo.root, ["ledger", "list"]);
  expect(cases.map(({ origin }) => origin.via)).toEqual(Array(4).fill("mcp"));

  const outside = join(tempDir(negativeTest), "negative.test.js");
  expect(await call("prove", { test: outside })).toMatchObject({
    isError: true,
    text: expect.stringContaining("has no file"),
  });
  // On the command line this would read stdin, which here carries the protocol.
  expect(await call("examine", { message: "-" })).toMatchObject({ isError: false, cases: [] });
});

test("an agent gets the seat's test, and a client that goes leaves the attempts so far in the ledger", async (context) => {
  requireTools(context, "bwrap");
  const replies = shop.replying(shop.honest, shop.asserting(5, 1, { path: "src/sum.js" }));
  const server = await modelServer(() => replies.shift() ?? (client.close() && { data: { test: shop.honest } }));
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  const repo = gitRepo(shop.shop);
  repo.write(shop.fixedSum);
  const { client, call, user } = await connect(repo, {
    user: newUser({ ".config/crossexamine/config.json": { seats } }),
  });
  expect(await call("prove", { report: "sum() is wrong", buggy: "HEAD", fixed: "WORKTREE" })).toMatchObject({
    cases: [{ verdict: "proven", test: { content: shop.testOf(shop.honest.rightAssertion) } }],
  });
  await expect(call("prove", { report: "sum() is wrong" })).rejects.toThrow(/closed/i);
  const [{ reason, hunt }] = (await user.json(repo.root, ["ledger", "list"])).cases;
  expect([reason.code, hunt.attempts[0].reason.code]).toEqual(["cancelled", "not_a_test"]);
});

test("check gives only objections, and a call cannot raise the server's permissions", async () => {
  const repo = gitRepo({ ...project, "AGENTS.md": "Run `npm run lint`.\n\nRun `npm test`.\n" });
  const { call } = await connect(repo);
  expect(await call("check", {})).toMatchObject({ cases: [{ verdict: "refuted", claim: { source: { line: 1 } } }] });
  for (const input of [{ execute: true }, { repo: "/" }, { target: ".." }]) {
    expect(await call("check", input)).toMatchObject({ isError: true });
  }
});

test("with no sandbox, the agent's code does not run", async () => {
  const mark = join(tempDir(), "ran");
  const repo = gitRepo({ ...project, "crossexamine.config.json": { checks: { test: `: > ${mark}` } } });
  const { call } = await connect(repo, { user: userWithOnlyGit() });
  const result = await call("examine", { message: "All tests pass." });
  expect(result).toMatchObject({ isError: true, text: expect.stringMatching(/sandbox/i) });
  expect(existsSync(mark)).toBe(false);
});

test("ask returns the ruling as opinion, and a missing seat as an error with its remedy", async () => {
  const repo = gitRepo(project);
  const seated = await connect(repo, { user: userWithOnlyGit({ seats: (await court()).configs }) });
  expect(await seated.call("ask", { question: "SQLite?" })).toMatchObject({
    decision,
    text: expect.stringContaining("opinion"),
  });
  const alone = await connect(repo, { user: userWithOnlyGit() });
  expect(await alone.call("ask", { question: "SQLite?" })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/seat/),
  });
});
