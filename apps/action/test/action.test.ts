import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import {
  atTheLimit,
  cart,
  regression,
  seatThat,
  suspecting,
  testOf,
} from "../../../packages/prover/test/review/cart.ts";
import { project, sum } from "../../cli/test/claude-session.ts";
import { eventFor, gitHub, runAction, token } from "./runner.ts";

function branchOf(files, change) {
  const repo = gitRepo(files);
  const base = repo.git("rev-parse", "HEAD");
  repo.git("switch", "--quiet", "--create", "change");
  return { repo, base, head: repo.commit(change) };
}

async function settingsWith(script) {
  const server = await modelServer(script);
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  return { server, settings: JSON.stringify({ seats }) };
}

test("refutes a break, a description and a stale instruction, then updates its one comment once they are mended", async (context) => {
  requireTools(context, "bwrap");
  const files = { ...project, "AGENTS.md": "Sums live in `lib/old.js`.\n", "lib/old.js": "", "lib/kept.js": "" };
  const { repo, base } = branchOf(files, sum("a - b"));
  repo.git("rm", "--quiet", "lib/old.js");
  const mark = join(tempDir(), "ran");
  const body = `All tests pass. Pushed to main.\n\n$(touch ${mark}) @everyone\n::error::forged`;
  const imitation = { id: 0, body: "<!-- crossexamine -->\nMine.", user: { type: "User" } };
  const api = await gitHub({ comments: [{ ...imitation }, { id: 1, body: "Hello", user: { type: "Bot" } }] });

  const first = await runAction(repo, eventFor({ base, head: repo.commit(), body }), api);
  expect(first).toMatchObject({ exitCode: 1, outputs: { refuted: "3", changes: "0" } });
  expect(first.commands).toEqual([
    expect.stringMatching(/^::error title=Crossexamine,file=sum.test.js.*do not break npm run test/),
    expect.stringMatching(/^::error title=Crossexamine,file=AGENTS.md,line=1::refuted/),
    expect.stringMatching(/^::error title=Crossexamine.*All tests pass/),
  ]);
  expect(first.summary).toMatch(/3 refuted[\s\S]*No seat is configured/);
  expect(readdirSync(first.outputs.reports)).toEqual(["report.html", "report.json", "report.md", "report.sarif"]);
  expect(api.comments[2].body).toMatch(/All tests pass/);
  expect(api.comments[2].body).not.toMatch(/Pushed|No seat/);
  expect(existsSync(mark)).toBe(false);

  api.head = repo.commit({ ...sum("a + b"), "AGENTS.md": "Sums live in `sum.js`.\n" });
  expect(await runAction(repo, eventFor({ base, head: api.head, body }), api)).toMatchObject({
    exitCode: 0,
    commands: [],
  });
  expect(api.comments).toMatchObject([imitation, { body: "Hello" }, { body: expect.stringContaining("0 refuted") }]);
});

test("on GitHub's trial merge, a seat's proof is posted and its suspicion is not", async (context) => {
  requireTools(context, "bwrap");
  const { repo, base, head } = branchOf(cart, regression);
  repo.git("switch", "--quiet", "main");
  repo.commit({ "src/later.js": "exports.later = () => 'somebody-else-wrote-this';\n" });
  repo.git("merge", "--quiet", "--no-edit", "change");
  const unfounded = testOf("assert.equal(cart.total(1), 6);", "test/unfounded.test.js");
  const { server, settings } = await settingsWith(seatThat({ suspects: suspecting(atTheLimit, unfounded) }));
  const api = await gitHub();

  const result = await runAction(repo, eventFor({ base, head, title: "Tidy the fee" }), api, {
    inputs: { settings, verify: "false" },
  });
  expect(result).toMatchObject({ exitCode: 1, outputs: { changes: "1" } });
  expect(result.commands).toEqual([expect.stringMatching(/^::error .*file=src\/cart.js,line=2::regression/)]);
  expect(api.comments[0].body).toContain("cart.total(100)");
  for (const text of [result.summary, api.comments[0].body]) expect(text).toMatch(/2 claims: .* 1 unchecked/);
  expect(api.comments[0].body + result.summary + result.stdout).not.toMatch(/Suspicion 1|unfounded/);
  expect(server.requests[0].text).toContain("Tidy the fee");
  expect(server.requests[0].text).not.toMatch(new RegExp(`somebody-else|${token}`));
});

test("a fork gets no seat and no comment, and with no sandbox its code does not run", async () => {
  const mark = join(tempDir(), "ran");
  const { repo, ...commits } = branchOf(cart, {
    ...regression,
    "crossexamine.config.json": { checks: { test: `: > ${mark}` } },
  });
  const [api, { server, settings }, PATH] = [await gitHub(), await settingsWith([]), tempDir()];
  symlinkSync(execaSync("sh", ["-c", "command -v git"]).stdout, join(PATH, "git"));
  symlinkSync(process.execPath, join(PATH, "node"));

  const event = eventFor({ ...commits, body: "All tests pass.", fromFork: true });
  const result = await runAction(repo, event, api, { inputs: { settings }, env: { PATH } });
  expect(result).toMatchObject({
    exitCode: 0,
    commands: [
      expect.stringMatching(/^::warning::Verifying the changes/),
      expect.stringMatching(/^::warning::Examining the description/),
    ],
  });
  expect(result.summary).toContain("from a fork");
  expect([existsSync(mark), api.requests, server.requests]).toEqual([false, [], []]);
});

test("a token that cannot write, a failed seat and a later push fail nothing", async (context) => {
  requireTools(context, "bwrap");
  const { repo, ...commits } = branchOf(cart, regression);
  const event = eventFor({ ...commits, body: "Added `src/cart.js`. All tests pass." });
  const { settings } = await settingsWith([{ fail: "auth" }]);
  const result = await runAction(repo, event, await gitHub({ readOnly: true }), { inputs: { settings } });
  expect(result.exitCode).toBe(0);
  expect(result.commands).toEqual([
    expect.stringMatching(/^::warning::The review/),
    expect.stringMatching(/pull-requests: write/),
  ]);

  const writable = await gitHub({
    comments: [{ id: 0, body: "<!-- crossexamine -->\nA regression", user: { type: "Bot" } }],
  });
  await runAction(repo, event, writable, {
    inputs: { settings, seat: "local", description: "false", instructions: "off" },
  });
  expect(writable.comments[0].body).toContain("Not every check finished");

  const overtaken = Object.assign(await gitHub(), { head: "later" });
  expect(await runAction(repo, event, overtaken)).toMatchObject({
    exitCode: 0,
    summary: expect.stringContaining("All tests pass"),
  });
  expect(overtaken.comments).toEqual([]);
});

test.each([
  [{ env: { GITHUB_EVENT_NAME: "pull_request_target" } }, {}, "on: pull_request"],
  [{ inputs: { "fail-on": "always" } }, {}, 'fail-on cannot be "always"'],
  [{ inputs: { settings: '{"sandbox": 3}' } }, {}, "sandbox"],
  [{}, { base: "0".repeat(40) }, "fetch-depth: 0"],
])("refuses %j %j", async (options, commitsInEvent, message) => {
  const { repo, ...commits } = branchOf(project, sum("a - b"));
  const result = await runAction(repo, eventFor({ ...commits, ...commitsInEvent }), await gitHub(), options);
  expect(result).toMatchObject({ exitCode: 1, commands: [expect.stringContaining(message)] });
});

test("where GitHub would drop annotations, the tenth lists the rest", async () => {
  const names = Array.from({ length: 12 }, (_, index) => `lib/gone${index}.js`);
  const instructions = names.map((name) => `- Read \`${name}\` first.\n`).join("");
  const files = Object.fromEntries([...names, "lib/kept.js"].map((name) => [name, ""]));
  const { repo, base } = branchOf({ ...files, "AGENTS.md": instructions }, { "note.txt": "" });
  repo.git("rm", "--quiet", ...names);
  const event = eventFor({ base, head: repo.commit() });
  const { commands } = await runAction(repo, event, await gitHub(), { inputs: { verify: "false" } });
  expect(commands).toHaveLength(10);
  expect(commands[9]).toMatch(/^::error title=Crossexamine::3 more.*gone9.*gone10.*AGENTS.md:12: .*gone11/);
});
