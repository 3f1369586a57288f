import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import {
  changedPaths,
  filesHolding,
  findRepository,
  listSnapshotFiles,
  openSnapshot,
  pruneSnapshots,
  readSnapshotFile,
  takeSnapshot,
} from "../../src/index.ts";

const take = async ({ root }) => takeSnapshot(await findRepository(root));
const filesOf = async (repo) => listSnapshotFiles(await take(repo));

test("holds tracked and untracked files, but no ignored ones, dependencies or secrets", async () => {
  const repo = gitRepo({ ".gitignore": "*.log\n", "gone.txt": "", "forced.log": "" });
  repo.git("add", "--force", "forced.log");
  repo.write({ "né w/:(top)*\n.txt": "", "debug.log": "", "node_modules/a/index.js": "", ".env": "KEY=1" });
  rmSync(join(repo.root, "gone.txt"));
  expect(await filesOf(repo)).toEqual([".gitignore", "forced.log", "né w/:(top)*\n.txt"]);
});

test("works with no commit and no file", async () => {
  const repo = gitRepo(undefined, "mon café");
  expect(await filesOf(repo)).toEqual([]);
  repo.write({ "a.txt": "é" });
  expect(await readSnapshotFile(await take(repo), "a.txt")).toBe("é");
});

test.for(["sha1", "sha256"])("is the tree that git would commit (%s)", async (format) => {
  const repo = gitRepo();
  rmSync(join(repo.root, ".git"), { recursive: true });
  repo.git("init", `--object-format=${format}`);
  symlinkSync("/nowhere", join(repo.root, "link"));
  repo.commit({ run: "#!/bin/sh\n", ...Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`f/${n}`, `${n}`])) });
  expect((await take(repo)).tree).toBe(repo.git("rev-parse", "HEAD^{tree}"));
});

test("follows every kind of change from one snapshot to the next", async () => {
  const repo = gitRepo({ same: "1", edited: "1", mode: "", "folder/a": "", file: "", "real/a": "" });
  repo.write({ "later-ignored": "" });
  const before = await take(repo);
  for (const path of ["folder", "file"]) rmSync(join(repo.root, path), { recursive: true });
  symlinkSync("real", join(repo.root, "folder"));
  chmodSync(join(repo.root, "mode"), 0o755);
  repo.write({ edited: "2", "file/b": "", ".git/info/exclude": "later-ignored" });
  const changes = await changedPaths(before, await take(repo));
  expect(Object.fromEntries(changes.map(({ path, status }) => [path, status]))).toEqual({
    edited: "modified",
    mode: "modified",
    file: "deleted",
    "file/b": "added",
    folder: "added",
    "folder/a": "deleted",
    "later-ignored": "deleted",
  });
});

test("sees edits that git is told to overlook", async () => {
  const repo = gitRepo({ assumed: "old", skipped: "old" });
  repo.git("update-index", "--assume-unchanged", "assumed");
  repo.git("update-index", "--skip-worktree", "skipped");
  repo.write({ assumed: "new", skipped: "new" });
  const snapshot = await take(repo);
  for (const path of ["assumed", "skipped"]) expect(await readSnapshotFile(snapshot, path)).toBe("new");
});

test("holds the bytes on disk and runs no filter", async () => {
  const repo = gitRepo({ ".gitattributes": "* text=auto ident filter=spy\n" });
  const marker = join(tempDir(), "ran");
  repo.git("config", "filter.spy.clean", `touch '${marker}'; cat`);
  repo.git("config", "core.autocrlf", "true");
  repo.write({ "a.txt": "$Id: 1 $\r\n" });
  expect(await readSnapshotFile(await take(repo), "a.txt")).toBe("$Id: 1 $\r\n");
  expect(existsSync(marker)).toBe(false);
});

test("holds the files of submodules and nested repositories, but not of another worktree", async () => {
  const repo = gitRepo({ "a.txt": "" });
  const library = gitRepo({ "lib.js": "", ".gitignore": "out" });
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "sub");
  repo.git("init", "nested");
  repo.git("worktree", "add", "trees/other");
  repo.write({ "sub/new.js": "", "sub/out": "", "nested/n.js": "" });
  const expected = [".gitmodules", "a.txt", "nested/n.js", "sub/.gitignore", "sub/lib.js", "sub/new.js"];
  expect(await filesOf(repo)).toEqual(expected);
  expect(await filesOf(repo)).toEqual(expected);
  expect(await filesOf({ root: join(repo.root, "trees/other") })).toEqual(["a.txt"]);
});

test("holds a conflicted file with its markers", async () => {
  const repo = gitRepo({ "a.txt": "base" });
  repo.git("branch", "side");
  repo.commit({ "a.txt": "ours" });
  repo.git("switch", "side");
  repo.commit({ "a.txt": "theirs" });
  expect(() => repo.git("merge", "main")).toThrow();
  expect(await readSnapshotFile(await take(repo), "a.txt")).toContain("<<<<<<<");
});

test("concurrent callers agree, and the user's git folder does not change", async () => {
  const repo = gitRepo({ "a.txt": "one" });
  repo.write({ "a.txt": "two", "b.txt": "new" });
  const listing = "find .git -name crossexamine -prune -o -type f -exec cksum {} +";
  const state = () => execFileSync("sh", ["-c", listing], { cwd: repo.root, encoding: "utf8" });
  const before = state();
  const snapshots = await Promise.all(Array.from({ length: 8 }, () => take(repo)));
  expect(new Set(snapshots.map(({ tree }) => tree)).size).toBe(1);
  expect(state()).toBe(before);
});

test("survives a rewritten history and git gc", async () => {
  const repo = gitRepo({ "a.txt": "only here" });
  const { repository, tree } = await take(repo);
  const blob = repo.git("rev-parse", "HEAD:a.txt");
  repo.write({ "a.txt": "rewritten" });
  repo.git("commit", "--all", "--amend", "--message=Rewritten");
  repo.git("reflog", "expire", "--expire=now", "--all");
  repo.git("gc", "--prune=now");
  expect(() => repo.git("cat-file", "-e", blob)).toThrow();
  expect(await readSnapshotFile(await openSnapshot(repository, tree), "a.txt")).toBe("only here");
});

test("recovers from a damaged private index", async () => {
  const repo = gitRepo({ "a.txt": "" });
  const { repository, tree } = await take(repo);
  writeFileSync(join(repository.stateDir, "snapshots/indexes/main"), "garbage");
  expect((await take(repo)).tree).toBe(tree);
});

test("recovers from objects that a power cut left empty", async () => {
  const repository = await findRepository(gitRepo({ "a.txt": "a\n" }).root);
  const snapshot = await takeSnapshot(repository);
  const objects = join(repository.stateDir, "snapshots/objects");
  for (const name of readdirSync(objects, { recursive: true }).filter((each) => /\w{38}/.test(each))) {
    rmSync(join(objects, name));
    writeFileSync(join(objects, name), "");
  }
  await expect(readSnapshotFile(snapshot, "a.txt").then(() => listSnapshotFiles(snapshot))).rejects.toThrow("is empty");
  expect(await readSnapshotFile(await takeSnapshot(repository), "a.txt")).toBe("a\n");
});

test("recovers from a lost object", async () => {
  const repo = gitRepo({ "a.txt": "a\n" });
  const snapshot = await take(repo);
  const blob = repo.git("rev-parse", "HEAD:a.txt");
  rmSync(join(snapshot.repository.stateDir, "snapshots/objects", blob.slice(0, 2), blob.slice(2)));
  await expect(filesHolding(snapshot, "a")).rejects.toThrow("unable to read");
  expect(await readSnapshotFile(await take(repo), "a.txt")).toBe("a\n");
});

test("reads nothing but files inside the snapshot", async () => {
  const repo = gitRepo({ "folder/a.txt": "text" });
  symlinkSync("folder/a.txt", join(repo.root, "inside"));
  symlinkSync(join(tempDir({ secret: "x" }), "secret"), join(repo.root, "outside"));
  const snapshot = await take(repo);
  expect(await readSnapshotFile(snapshot, "./inside")).toBe("text");
  for (const path of ["outside", "folder", "missing", "../a", ""]) {
    expect(await readSnapshotFile(snapshot, path)).toBeUndefined();
  }
  expect(await openSnapshot(snapshot.repository, "../../HEAD")).toBeUndefined();
});

test("pruning removes what has expired and keeps the rest", async () => {
  const repo = gitRepo({ "a.txt": "old" });
  const old = await take(repo);
  repo.write({ "a.txt": "new" });
  const recent = await take(repo);
  const { repository } = recent;
  writeFiles(repository.stateDir, { "results/old.json": "", "node_modules/checkouts/old/a.txt": "" });
  const aged = [`snapshots/refs/snapshots/${old.tree}`, "results/old.json", "node_modules/checkouts/old"];
  execFileSync("touch", ["-t", "202001010000", ...aged], { cwd: repository.stateDir });

  await pruneSnapshots(repository);
  expect(aged.filter((path) => existsSync(join(repository.stateDir, path)))).toEqual([]);
  expect(await openSnapshot(repository, old.tree)).toBeUndefined();
  expect(await readSnapshotFile(recent, "a.txt")).toBe("new");

  await pruneSnapshots(repository, { olderThanDays: 0 });
  expect(await readSnapshotFile(recent, "a.txt")).toBeUndefined();
  expect(await readSnapshotFile(await take(repo), "a.txt")).toBe("new");
});
