import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { project, sum } from "./claude-session.ts";
import { negativeTest, provenBug, saved } from "./proven-bug.ts";
import { newUser } from "./run-cx.ts";

const fixtures = join(import.meta.dirname, "../../../packages/prover/test/fixtures");
const released = [join(fixtures, "format-1.zip"), "--key", join(fixtures, "format-1.pub.pem")];

test("a bundle is reproducible, keeps secrets out, and reruns elsewhere once dependencies are lent", async (context) => {
  requireTools(context, "bwrap");
  const { user, repo, proof } = await provenBug({
    before: { ".gitignore": "node_modules\n", "node_modules/plus/index.js": "module.exports = (a, b) => a + b;" },
    fix: { ...sum('require("plus")(a, b)'), "prod.env": "STAGE=swordfish" },
    committed: false,
  });
  const out = tempDir();
  const made = await user.json(out, ["bundle", "create", proof.id, "--repo", repo.root]);
  expect(made).toMatchObject({ exitCode: 0, omitted: [{ path: "prod.env", reason: "secret_file" }] });
  const second = await user.cx(repo.root, ["bundle", "create", saved(proof), "--out", join(out, "new/b.zip")]);
  expect(second.stdout).toContain(made.publicKeyFile);
  expect(readFileSync(join(out, "new/b.zip")).equals(readFileSync(made.file))).toBe(true);
  expect(readFileSync(made.file, "latin1")).not.toContain("swordfish");

  const stranger = newUser();
  const verify = (...args) => stranger.json(out, ["bundle", "verify", made.file, "--key", made.publicKeyFile, ...args]);
  const alone = await verify("--rerun");
  expect(alone).toMatchObject({
    exitCode: 0,
    rerun: { outcome: "could_not_run", message: expect.stringMatching(/Cannot find module 'plus'.*--repo/) },
  });
  // The id of a tree with the secret file in it would confirm a guess at that file.
  const withoutTrees = (data) => JSON.parse(JSON.stringify(data, (name, value) => (name === "tree" ? "" : value)));
  expect(withoutTrees(alone.cases)).toEqual(withoutTrees([proof]));
  expect(readFileSync(made.file, "latin1")).not.toContain(proof.evidence[0].check.fixed.tree);
  expect(await verify("--rerun", "--repo", repo.root)).toMatchObject({ ok: true, rerun: { outcome: "reproduced" } });
  expect(readdirSync(stranger.home)).toEqual([]);

  const edited = await user.cx(repo.root, ["bundle", "create", saved({ ...proof, verdict: "refuted" })]);
  expect([edited.exitCode, edited.stderr]).toEqual([1, expect.stringContaining("was not signed")]);
  const overSource = await user.cx(repo.root, ["bundle", "create", proof.id, "--out", "sum.js"]);
  expect([overSource.exitCode, overSource.stderr]).toEqual([2, expect.stringContaining("is not a bundle")]);
});

test("a proof between two folders is bundled from them", async () => {
  const user = newUser();
  const [buggy, fixed] = [tempDir({ ...project, ...sum("Math.abs(a) + b") }), tempDir({ ...project, ...negativeTest })];
  const folders = ["--buggy-dir", buggy, "--fixed-dir", fixed];
  const { cases } = await user.json(user.home, ["prove", ...folders, "--test", "negative.test.js", "--rounds", "3"]);
  const unnamed = await user.cx(user.home, ["bundle", "create", cases[0].id]);
  expect([unnamed.exitCode, unnamed.stderr]).toEqual([2, expect.stringContaining("--buggy-dir and --fixed-dir")]);
  const { file, publicKeyFile } = await user.json(user.home, ["bundle", "create", cases[0].id, ...folders]);
  const verified = await user.json(user.home, ["bundle", "verify", file, "--key", publicKeyFile, "--report", "a.md"]);
  expect(verified).toMatchObject({ ok: true, summary: { proven: 1 } });
  expect(readFileSync(join(user.home, "a.md"), "utf8")).toContain(cases[0].id);
});

test("without a sandbox, a bundle runs only by the user's own choice", async () => {
  const bin = tempDir();
  for (const program of ["node", "git", "sh", "cp", "find"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim(), join(bin, program));
  }
  const rerun = (user) => user.cx(user.home, ["bundle", "verify", ...released, "--rerun"], { env: { PATH: bin } });
  const refused = await rerun(newUser({ ".config/crossexamine/config.json": { sandbox: "auto" } }));
  if (process.platform === "linux") expect([refused.exitCode, refused.stdout]).toEqual([2, ""]);
  const chosen = await rerun(newUser({ ".config/crossexamine/config.json": { sandbox: "copy" } }));
  expect(chosen.stderr).toContain("without isolation");
  expect([chosen.exitCode, chosen.stdout]).toEqual([0, expect.stringContaining("Run again, it is proven")]);
});

test("never says verified of a changed or oversized bundle, or without a key", async () => {
  const user = newUser();
  const [file, ...key] = released;
  const folder = tempDir({ "huge.zip": "" });
  truncateSync(join(folder, "huge.zip"), 600 * 1024 * 1024);
  writeFileSync(join(folder, "changed.zip"), readFileSync(file, "latin1").replace("Math.abs", "Math.exp"), "latin1");
  for (const [args, exitCode, complaint] of [
    [["changed.zip", ...key, "--rerun"], 1, "states/buggy/sum.js was changed"],
    [["huge.zip", ...key], 1, "larger than 512 MiB"],
    [[file], 2, "No public key"],
    [[file, "--key", file], 2, "not an Ed25519 public key"],
    [["absent.zip", ...key], 2, "no bundle"],
  ]) {
    const result = await user.cx(folder, ["bundle", "verify", ...args], { all: true });
    expect([result.exitCode, result.all]).toEqual([exitCode, expect.stringContaining(complaint)]);
    expect(result.all).not.toMatch(/verified|Running/i);
  }
  expect(existsSync(join(user.home, ".config"))).toBe(false);
});
