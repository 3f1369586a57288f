import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test, vi } from "vitest";
import { findRepository, readSnapshotFile, takeSnapshot, withFolderRepository } from "../../src/index.ts";
import { exportSnapshot } from "../../src/snapshot/transfer.ts";

/** The files that git was asked to read and store. */
const stored = vi.hoisted(() => []);
vi.mock("../../src/git/run-git.ts", async (original) => {
  const real = await original();
  const runGit = (args, call) => {
    if (args.includes("--add")) stored.push(...real.splitRecords(call.input));
    return real.runGit(args, call);
  };
  return { ...real, runGit };
});

/** Enough files for the user's index to be worth starting from. */
const many = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`many/${n}`, `file ${n}\n`]));

const usersFiles = (root) =>
  execFileSync("sh", ["-c", "find .git -name crossexamine -prune -o -type f -exec cksum {} +"], {
    cwd: root,
  }).toString();

/** Compares a first snapshot with one that had no index to start from, and returns the files that it had to store. */
async function expectRealBytes({ root }) {
  const before = usersFiles(root);
  stored.length = 0;
  const snapshot = await takeSnapshot(await findRepository(root));
  const read = stored.toSorted();
  expect(usersFiles(root)).toBe(before);
  const plain = await withFolderRepository(root, takeSnapshot);
  expect(snapshot.tree).toBe(plain.tree);
  for (const { path, mode, content } of await exportSnapshot(snapshot, 1e6)) {
    if (mode !== "120000") expect(content.equals(readFileSync(join(root, path))), path).toBe(true);
  }
  return read;
}

test("stores only the files that git has not read as they are", async () => {
  const repo = gitRepo({ ...many, edited: "1", staged: "1", gone: "1", mode: "1", assumed: "1", skipped: "1" });
  repo.git("update-index", "--assume-unchanged", "assumed");
  repo.git("update-index", "--skip-worktree", "skipped");
  repo.write({ edited: "2", staged: "2", assumed: "2", skipped: "2", announced: "2", untracked: "2" });
  repo.git("add", "staged");
  repo.git("add", "--intent-to-add", "announced");
  repo.git("config", "core.fileMode", "false");
  chmodSync(join(repo.root, "mode"), 0o755);
  rmSync(join(repo.root, "gone"));
  expect(await expectRealBytes(repo)).toEqual(["announced", "assumed", "edited", "mode", "skipped", "untracked"]);
});

test("takes no blob that a filter, an encoding or line endings have made", async () => {
  const rules = "*.rot filter=rot\n*.id ident\n*.ebc working-tree-encoding=IBM037\n*.bat eol=crlf\n";
  const repo = gitRepo({ ...many, "a.id": `$Id: ${"0".repeat(40)} $\n`, "a.bat": "one\n" });
  const marker = join(tempDir(), "ran");
  for (const way of ["clean", "smudge"]) repo.git("config", `filter.rot.${way}`, `touch '${marker}'; tr a-z n-za-m`);
  repo.git("config", "core.autocrlf", "input");
  repo.write({ ".gitattributes": rules, "a.rot": "secret\n", "a.ebc": Buffer.of(0x81), "dos.txt": "one\r\n" });
  repo.git("add", ".gitattributes", "a.rot", "a.ebc", "dos.txt");
  for (const path of ["a.id", "a.bat"]) rmSync(join(repo.root, path));
  repo.git("checkout", "a.id", "a.bat");
  // The setting that converted this file is gone, and git still takes it for unchanged.
  repo.git("config", "core.autocrlf", "false");
  rmSync(marker);
  expect(await expectRealBytes(repo)).toEqual(["a.bat", "a.ebc", "a.id", "a.rot", "dos.txt"]);
  expect(existsSync(marker)).toBe(false);
});

test("sees an edit of the same size that was made in the second of the index, with its time set back", async () => {
  const repo = gitRepo(many);
  const [file, second] = [join(repo.root, "racy"), new Date("2020-01-01")];
  const write = (text) => {
    writeFileSync(file, text);
    utimesSync(file, second, second);
  };
  write("1");
  repo.git("add", "racy");
  write("2");
  utimesSync(join(repo.root, ".git/index"), second, second);
  expect(await expectRealBytes(repo)).toEqual(["racy"]);
});

test.for([
  ["a split index", ["config", "core.splitIndex", "true"], ["update-index", "--split-index"]],
  [
    "an index of version 4 with a cache",
    ["config", "feature.manyFiles", "true"],
    ["update-index", "--index-version=4"],
    ["status"],
  ],
  ["a sparse index", ["sparse-checkout", "set", "--sparse-index", "many"]],
  ["packed objects", ["gc"]],
])("starts from %s", async ([, ...commands]) => {
  const repo = gitRepo({ ...many, "other/a": "a" });
  for (const command of commands) repo.git(...command);
  expect(await expectRealBytes(repo)).toEqual([]);
});

test("stores nothing of a copied repository, whose times all differ", async () => {
  const root = join(tempDir(), "copy");
  cpSync(gitRepo(many).root, root, { recursive: true });
  expect(await expectRealBytes({ root })).toEqual([]);
});

test("copes with a conflict, a submodule, a lost blob and a folder that became a link", async () => {
  const repo = gitRepo({ ...many, both: "base", lost: "lost", "folder/a": "a", "real/a": "a" });
  repo.git("branch", "side");
  repo.commit({ both: "ours" });
  repo.git("switch", "side");
  repo.commit({ both: "theirs" });
  expect(() => repo.git("merge", "main")).toThrow();
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", gitRepo({ lib: "lib" }).root, "sub");
  const blob = repo.git("rev-parse", "HEAD:lost");
  rmSync(join(repo.root, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  rmSync(join(repo.root, "folder"), { recursive: true });
  symlinkSync("real", join(repo.root, "folder"));
  expect(await expectRealBytes(repo)).toEqual(["both", "folder", "lost", "sub/lib"]);
});

test("survives the loss of all the user's objects", async () => {
  const repo = gitRepo(many);
  repo.git("gc");
  const snapshot = await takeSnapshot(await findRepository(repo.root));
  rmSync(join(repo.root, ".git/objects/pack"), { recursive: true });
  expect(await readSnapshotFile(snapshot, "many/7")).toBe("file 7\n");
});
