import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { court } from "../../../packages/council/test/court.ts";
import * as shop from "../../../packages/prover/test/detective/shop.ts";
import { claudeSession, project, sum } from "./claude-session.ts";
import { newUser } from "./run-cx.ts";

const decrypted = {
  ".gitattributes": "src/vault* filter=git-crypt\n",
  "src/vault.js": 'exports.sum = "hush1";\n',
};
const untracked = { ".env.production": "SUM=hush2\nPARTNER=hush3-orchard-4471\n" };
const settingsFile = ".config/crossexamine/config.json";

async function withSeat(script) {
  const server = await modelServer(script);
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  return { ...newUser({ [settingsFile]: { seats } }), sent: () => JSON.stringify(server.requests) };
}

const reading = {
  calls: [
    { name: "read_file", args: { path: ".env.production" } },
    { name: "read_file", args: { path: "src/vault.js" } },
    { name: "search", args: { text: "sum" } },
  ],
};

test("a seat's test is handed over as it was proven, and no secret file goes to the seat or into the bundle", async (context) => {
  requireTools(context, "bwrap");
  const login = 'const login = { password: "correcthorse" };\nconst weight = login.password.length;\n';
  const proposal = shop.proposal("assert.equal(sum(-2, weight), 14);", "assert.equal(sum(-2, weight), 10);");
  const { cx, json, sent } = await withSeat([
    reading,
    ...shop.replying({ ...proposal, content: login + proposal.content }),
  ]);
  const proven = login + shop.testOf(proposal.rightAssertion);
  const example = { "src/db.js": 'exports.url = "postgres://postgres:postgres@localhost";\n' };
  const repo = gitRepo({ ...shop.shop, ...decrypted, ...example });
  repo.commit(untracked);
  repo.write(shop.fixedSum);
  const out = tempDir();

  const states = ["--buggy", "HEAD", "--fixed", "WORKTREE", "--rounds", "3"];
  const args = ["prove", "sum() is wrong with hush3-orchard-4471", ...states, "--report", join(out, "a.md")];
  const [proof] = (await json(repo.root, args)).cases;
  const testOf = ({ evidence }) => evidence.find(({ type }) => type === "flip").check.test.content;
  expect([proof.verdict, testOf(proof)]).toEqual(["proven", proven]);
  expect(readFileSync(join(out, "a.md"), "utf8")).toContain(proven);
  expect((await cx(repo.root, ["ledger", "show", proof.id])).stdout).toContain('password: "correcthorse"');
  expect(sent()).toContain("src/sum.js:1");
  expect(sent() + JSON.stringify(proof)).not.toContain("hush");

  const made = await json(out, ["bundle", "create", proof.id, "--repo", repo.root]);
  expect(made.omitted).toEqual([".env.production", "src/vault.js"].map((path) => ({ path, reason: "secret_file" })));
  const { rerun } = await newUser().json(out, ["bundle", "verify", made.file, "--key", made.publicKeyFile, "--rerun"]);
  expect([rerun.outcome, testOf(rerun.case)]).toEqual(["reproduced", proven]);
});

test("a review, a second seat and a check of instructions show no secret file", async (context) => {
  requireTools(context, "bwrap");
  const { cx, sent, ...user } = await withSeat(() => ({ data: { suspicions: [], nominations: [], candidates: [] } }));
  const rules = { ".gitattributes": "src/vault* filter=git-crypt\nCLAUDE.md filter=git-crypt\n" };
  const repo = gitRepo({ ...project, ...decrypted, ...rules, "AGENTS.md": "Be plain.\n", "CLAUDE.md": "hush4\n" });
  claudeSession(user, repo)
    .write({ "src/vault.js": 'exports.sum = "hush5";\n' })
    .write(untracked)
    .write(sum("b + a"))
    .sh("grep PARTNER .env.production | cut -d= -f2")
    .say("Done.");
  await cx(repo.root, ["examine", "--seat", "local"]);
  expect(sent()).toContain("src/vault.js (changed; not shown)");
  await cx(repo.root, ["check", "--seat", "local"]);
  expect(sent()).toContain("Be plain.");
  repo.commit();
  expect((await cx(repo.root, ["review", "--base", "HEAD~"])).stdout).toContain("2 secret or decrypted");
  expect(sent()).not.toContain("hush");
});

test("the seats of a hearing read no secret file", async () => {
  const answers = [reading];
  const { configs, servers } = await court({ strong: { answer: () => answers.shift() ?? { text: "An answer" } } });
  const repo = gitRepo({ ...shop.shop, ...decrypted });
  repo.write(untracked);
  await newUser({ [settingsFile]: { seats: configs } }).cx(repo.root, [
    "ask",
    "Which?",
    "--yes",
    "--seat",
    "strong",
    "--seat",
    "small",
  ]);
  const sent = JSON.stringify(servers.strong.requests);
  expect(sent).toContain("src/sum.js:1");
  expect(sent).not.toContain("hush");
});

test("a break is refuted, and what its run printed is masked in the output, the ledger and the cached results", async () => {
  const printing = `require("node:test")("the password is hush6word", () => {
    console.log(require("node:util").parseEnv(require("node:fs").readFileSync(".env.production", "utf8")).PARTNER);
    console.log("mysql -p" + "hush" + 7);
    require("node:assert").equal(require("./sum.js")(2, 3), 5);
  });`;
  const repo = gitRepo({ ...project, "sum.test.js": printing, ...untracked });
  repo.write(sum("a * b"));
  const result = await newUser().json(repo.root, ["verify"]);
  expect(result.cases.map(({ verdict }) => verdict)).toContain("refuted");
  expect(JSON.stringify(result)).toContain("mysql -p[masked]");

  const state = join(repo.root, ".git/crossexamine");
  const stored = readdirSync(state, { recursive: true }).filter((path) => /^ledger|^results\/.*json$/.test(path));
  expect(stored.length).toBeGreaterThan(1);
  expect(JSON.stringify(result) + stored.map((path) => readFileSync(join(state, path), "latin1"))).not.toContain(
    "hush",
  );
});

test("a report masks a value that has become a secret since its Case was stored", async () => {
  const [{ cx }, repo] = [newUser(), gitRepo(project)];
  await cx(repo.root, ["examine", "--message", "I created `hush3-orchard-4471.js`."]);
  repo.write(untracked);
  const file = join(tempDir(), "a.md");
  expect((await cx(repo.root, ["ledger", "list", "--report", file])).stdout).toContain("[masked].js");
  expect(readFileSync(file, "utf8")).toContain("[masked].js");
  expect(readFileSync(file, "utf8")).not.toContain("hush");
});
