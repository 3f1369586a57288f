import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import {
  changedPaths,
  findRepository,
  listSnapshotFiles,
  pruneSnapshots,
  readSnapshotFile,
  snapshotOfRevision,
  takeSnapshot,
  verifyCheck,
} from "../../src/index.ts";
import { diskUsage, holdSnapshot, listLeftOut } from "../../src/internal.ts";
import { chooseLeftOut } from "../../src/snapshot/left-out.ts";
import { sandboxNamed } from "../run/support.ts";

const megabyte = 1024 * 1024;
const take = async ({ root }) => takeSnapshot(await findRepository(root));

/** The rest of the file is a hole, which takes no room and no time. */
function writeLarge({ root }, path, megabytes, start = "") {
  writeFiles(root, { [path]: start });
  truncateSync(join(root, path), megabytes * megabyte);
}

test("a huge file is left out, but is listed and seen to come, change and go", async () => {
  const repo = gitRepo({ "a.txt": "a" });
  const before = await take(repo);
  writeLarge(repo, "data/huge.bin", 300);
  const added = await take(repo);
  expect(await listSnapshotFiles(added)).toEqual(["a.txt", "data/huge.bin"]);
  expect([await listLeftOut(before), await listLeftOut(added)]).toEqual([[], ["data/huge.bin"]]);
  expect(await readSnapshotFile(added, "data/huge.bin")).toBeUndefined();
  expect(diskUsage(added.repository.stateDir)).toBeLessThan(megabyte);
  expect((await take(repo)).tree).toBe(added.tree);

  writeLarge(repo, "data/huge.bin", 301);
  expect(await changedPaths(added, await take(repo))).toEqual([{ path: "data/huge.bin", status: "modified" }]);
  writeFileSync(join(repo.root, "data/huge.bin"), "small");
  expect(await readSnapshotFile(await take(repo), "data/huge.bin")).toBe("small");
  rmSync(join(repo.root, "data"), { recursive: true });
  expect((await take(repo)).tree).toBe(before.tree);
});

test("a huge file of a commit is left out too", async () => {
  const repo = gitRepo({ "a.txt": "a" });
  writeLarge(repo, "huge.bin", 257);
  repo.git("-c", "core.compression=1", "add", ".");
  repo.git("commit", "--message=Huge");
  repo.git("rm", "huge.bin");
  expect(await listLeftOut(await snapshotOfRevision(await findRepository(repo.root), "HEAD"))).toEqual(["huge.bin"]);
});

test("where new files are too large together, the largest are left out, and stay out", async () => {
  const { repository } = await take(gitRepo({}));
  const files = [210, 250, 220, 240, 230, 245].map((size) => [
    `${size}`,
    { size: size * megabyte, mtimeMs: 1, ino: 1 },
  ]);
  const leftOut = async (fresh) => (await chooseLeftOut(repository, new Map(fresh))).map(({ path }) => path);
  expect(await leftOut(files)).toEqual(["250", "245"]);
  expect(await leftOut(files.slice(0, 2))).toEqual(["250"]);
});

test.for([
  ["bwrap", "needs it", "missing_resource"],
  ["bwrap", "needs it", "missing_resource", 2100],
  ["bwrap without overlays", "needs it", "missing_resource", 2100],
  ["copy", "needs it", "missing_resource"],
  ["bwrap", "has nothing to do with it", "new_failure"],
])(
  "in %s, with a huge file left out, a failure that %s is a %s",
  async ([backEnd, cause, code, size = 257], context) => {
    const sandbox = await sandboxNamed(backEnd, context);
    const testOf = (body) => `const fs = require("node:fs"), assert = require("node:assert");
    require("node:test")("works", () => { for (const name of fs.readdirSync(".")) fs.statSync(name); ${body} });`;
    const repo = gitRepo({ "a.test.js": testOf("") });
    writeLarge(repo, "huge.bin", size);
    const control = { snapshot: await take(repo) };
    // Neither the failure nor an empty file in its place gives away what is missing.
    const needsIt = `assert(fs.readdirSync(".").some((name) => fs.statSync(name).size > 1e8));`;
    repo.write({ "a.test.js": testOf(cause === "needs it" ? needsIt : "assert.equal(1, 2);") });
    const check = { type: "command", kind: "test", argv: [process.execPath, "--test"], cwd: ".", foundIn: "settings" };
    const { reason } = await verifyCheck({ check, snapshot: await take(repo), control, sandbox, deadlineMs: 90_000 });
    expect(reason.code, reason.message).toBe(code);
  },
);

const age = (folder, ...paths) =>
  execFileSync("find", [...paths, "-exec", "touch", "-t", "202001010000", "{}", "+"], { cwd: folder });

test("the oldest snapshots make room, but not one that is held", async () => {
  const repo = gitRepo({ "a.txt": "a" });
  const [snapshots, data] = [[], randomBytes(33 * megabyte)];
  async function turn() {
    data.write(`turn ${snapshots.length}`);
    repo.write({ "data.bin": data });
    const snapshot = await take(repo);
    if (snapshots.push(snapshot) === 1) holdSnapshot(snapshot, "session");
    // What was written in the last second is spared.
    age(snapshot.repository.stateDir, "snapshots/objects");
    await pruneSnapshots(snapshot.repository);
  }
  while (snapshots.length < 6) await turn();
  const [{ repository }] = snapshots;
  const isKept = ({ tree }) => existsSync(join(repository.stateDir, "snapshots/refs/snapshots", tree));
  expect(snapshots.map(isKept)).toEqual([true, false, true, true, true, true]);
  expect(diskUsage(repository.stateDir)).toBeLessThan(170 * megabyte);
  expect(await readSnapshotFile(snapshots[0], "data.bin")).toMatch(/^turn 0/);
});

test("the results that were used longest ago make room", async () => {
  const { repository } = await take(gitRepo({}));
  const content = Buffer.alloc(60 * megabyte, 1);
  writeFiles(repository.stateDir, { "results/old.json": content, "results/new.json": content });
  const yesterday = new Date(Date.now() - 24 * 60 * 60 * 1000);
  utimesSync(join(repository.stateDir, "results/old.json"), yesterday, yesterday);
  await pruneSnapshots(repository);
  expect(readdirSync(join(repository.stateDir, "results"))).toEqual(["new.json"]);
});
