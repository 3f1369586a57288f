import { copyFileSync, mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import {
  changedPaths,
  findRepository,
  graftSnapshot,
  listSnapshotFiles,
  readSnapshotFile,
  snapshotOfIndex,
  snapshotOfRevision,
  takeSnapshot,
} from "../../src/index.ts";
import { openInBulk } from "../../src/internal.ts";

async function changesSinceHead({ root }) {
  const repository = await findRepository(root);
  return changedPaths(await snapshotOfRevision(repository, "HEAD"), await takeSnapshot(repository));
}

test("a revision's snapshot is its tree, whatever is checked out", async () => {
  const repo = gitRepo({ "a.txt": "first", "b.txt": "same", "c.txt": "clean" }, "a:b é");
  repo.commit({ "a.txt": "second" });
  repo.write({ "c.txt": "edited" });
  const snapshot = await snapshotOfRevision(await findRepository(repo.root), "HEAD~1");
  expect(snapshot.tree).toBe(repo.git("rev-parse", "HEAD~1^{tree}"));
  expect(await readSnapshotFile(snapshot, "a.txt")).toBe("first");
});

test.for(["nonsense", "--all", "HEAD:a.txt", "HEAD..HEAD", ""])("%j is refused as a revision", async (revision) => {
  const repository = await findRepository(gitRepo({ "a.txt": "" }).root);
  await expect(snapshotOfRevision(repository, revision)).rejects.toMatchObject({ name: "InputError" });
});

test("an unedited file that git stores encoded is taken from the disk", async () => {
  const repo = gitRepo({ ".gitattributes": "*.txt filter=cipher\n" });
  repo.git("config", "filter.cipher.clean", "tr a-z A-Z");
  repo.write({ "a.txt": "plain" });
  utimesSync(join(repo.root, "a.txt"), 1000, 1000);
  repo.commit();
  expect(repo.git("show", "HEAD:a.txt")).toBe("PLAIN");
  expect(await changesSinceHead(repo)).toEqual([]);
});

test("files outside a sparse checkout do not look deleted", async () => {
  const repo = gitRepo({ "in/a.txt": "", "out/b.txt": "" });
  repo.git("sparse-checkout", "set", "--cone", "--sparse-index", "in");
  expect(await changesSinceHead(repo)).toEqual([]);
});

test("a submodule's files do not look added, and an overlooked edit is seen", async () => {
  const repo = gitRepo({ "a.txt": "old" });
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", gitRepo({ "lib.js": "" }).root, "sub");
  repo.commit();
  repo.git("update-index", "--assume-unchanged", "a.txt");
  repo.write({ "a.txt": "new" });
  expect(await changesSinceHead(repo)).toEqual([{ path: "a.txt", status: "modified" }]);
});

test("the index's snapshot holds only what is staged", async () => {
  const repo = gitRepo();
  repo.write({ "a.txt": "staged" });
  repo.git("add", "a.txt");
  repo.write({ "a.txt": "edited again", "untracked.txt": "", "announced.txt": "x" });
  repo.git("add", "--intent-to-add", "announced.txt");
  const snapshot = await snapshotOfIndex(await findRepository(repo.root));
  expect(await listSnapshotFiles(snapshot)).toEqual(["a.txt"]);
  expect(await readSnapshotFile(snapshot, "a.txt")).toBe("staged");
});

test("a temporary index is read in place of the real one", async () => {
  const repo = gitRepo({ "a.txt": "committed" });
  repo.write({ "a.txt": "about to be committed" });
  repo.git("add", "a.txt");
  copyFileSync(join(repo.root, ".git/index"), join(repo.root, ".git/next-index"));
  repo.git("read-tree", "HEAD");
  const snapshot = await snapshotOfIndex(await findRepository(repo.root), { indexFile: ".git/next-index" });
  expect(await readSnapshotFile(snapshot, "a.txt")).toBe("about to be committed");
});

// Other systems refuse such a name.
test.runIf(process.platform === "linux")("a file whose name is not UTF-8 is held like any other", async () => {
  const repo = gitRepo({ "é😀\uFFFD.txt": "" });
  const odd = (name) => Buffer.concat([Buffer.from(`${repo.root}/`), Buffer.from(name, "latin1")]);
  mkdirSync(odd("d\xed\xb2\x80"));
  for (const name of ["caf\xe8", "caf\xe9", "d\xed\xb2\x80/a"]) writeFileSync(odd(name), "old");
  repo.commit({ "b.txt": "" });
  const repository = await findRepository(repo.root);
  const before = await takeSnapshot(repository);
  expect(before.tree).toBe(repo.git("rev-parse", "HEAD^{tree}"));
  expect(await listSnapshotFiles(before)).toEqual(["b.txt", "é😀\uFFFD.txt"]);
  expect(await (await openInBulk(before)).read("caf\uDCE9")).toBe("old");

  writeFileSync(odd("caf\xe9"), "newer");
  rmSync(odd("caf\xe8"));
  expect(await changesSinceHead(repo)).toEqual([
    { path: "caf\uDCE8", status: "deleted" },
    { path: "caf\uDCE9", status: "modified" },
  ]);
  const undone = await graftSnapshot(await takeSnapshot(repository), before, ["caf\uDCE8", "caf\uDCE9"]);
  expect(undone.tree).toBe(before.tree);
});
