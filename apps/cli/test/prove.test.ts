import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { newUser } from "./run-cx.ts";

const cart = (items) => ({ "cart.js": `exports.total = (xs) => ${items}.reduce(require("add"), 0);\n` });
const dependency = { "node_modules/add/index.js": "module.exports = (a, b) => a + b;\n" };
const [bug, fix] = [cart("xs.slice(1)"), cart("xs")];
const proof = {
  "cart.test.js": `require("node:test")("adds", () => require("node:assert").equal(require("./cart.js").total([1, 2]), 3));\n`,
};
const quickly = ["--rounds", "3"];

test("proves a fix in the working tree, shows the gates and stores the Case", async () => {
  const { cx, json } = newUser();
  const repo = gitRepo({ ".gitignore": "node_modules", ...bug, ...dependency });
  repo.write({ ...fix, ...proof });
  const before = repo.git("status", "--porcelain");

  const { exitCode, stdout } = await cx(repo.root, [
    "prove",
    "It drops an item",
    "--buggy",
    "HEAD",
    "--test",
    "cart.test.js",
  ]);
  expect(stdout).toMatch(/✓ vacuity +cleared \(changed code ran in cart\.js\)\n.*✓ repeats +cleared \(6 rounds\)/);
  expect(exitCode).toBe(0);
  expect(repo.git("status", "--porcelain")).toBe(before);
  expect((await json(repo.root, ["ledger", "list"])).cases).toMatchObject([
    { verdict: "proven", claim: { kind: "bug_exists", text: "It drops an item" } },
  ]);
});

test("proves between two plain folders with a test from a third, and writes into none", async () => {
  const nested = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`app/${path}`, text]));
  const folders = [tempDir(nested(bug)), tempDir(nested({ ...fix, ...dependency })), tempDir(proof)];
  const listing = () => folders.map((folder) => readdirSync(folder, { recursive: true }));
  const before = listing();
  const [buggy, fixed, outside] = folders;

  const states = ["--buggy-dir", buggy, "--fixed-dir", fixed];
  const result = await newUser().json(outside, [
    "prove",
    ...states,
    "--test",
    join(outside, "cart.test.js"),
    ...quickly,
  ]);
  expect(result).toMatchObject({
    exitCode: 0,
    cases: [{ verdict: "proven", claim: { source: { file: "app/cart.test.js" } } }],
  });
  expect(listing()).toEqual(before);
});

test("exits 1 when the working tree holds no fix", async () => {
  const repo = gitRepo({ ".gitignore": "node_modules", ...bug, ...dependency });
  repo.write(proof);
  expect(await newUser().json(repo.root, ["prove", "--buggy", "HEAD", "--test", "cart.test.js"])).toMatchObject({
    exitCode: 1,
    cases: [{ verdict: "insufficient_evidence", reason: { code: "reproduced_without_fix" } }],
  });
});

test.for([
  [["--test", "cart.test.js"], "No buggy state"],
  [["--buggy", "nowhere", "--test", "cart.test.js"], "not a revision"],
  [["--buggy", "HEAD", "--test", "absent.test.js"], "no test file absent.test.js"],
  [["--buggy", "HEAD", "--test", "cart.test.js", "--as", "../out.test.js"], "cannot lie at"],
  [["--buggy-dir", "absent", "--test", "cart.test.js"], "no folder at absent"],
])("refuses %j", async ([args, message]) => {
  const { exitCode, stderr } = await newUser().cx(gitRepo({ ...bug, ...proof }).root, ["prove", ...args]);
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});
