import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import type { Repository } from "@crossexamine/verifier";
import { git, runGit } from "@crossexamine/verifier/internal";
import { pathspecsFor } from "../known/files.ts";
import { declaringFiles, isDeclaringFile } from "../known/manifests.ts";
import { grouped, unique } from "../text.ts";
import { batched, remembered } from "./batch.ts";
import { FileIndex } from "./file-index.ts";
import { byCommit, type Commit, markedFormat, parseObjects, parseRevisions, type Revision } from "./revisions.ts";

/** What one commit did to one manifest. */
export interface ManifestChange {
  commit: Commit;
  file: string;
  removed: string[];
  added: string[];
}

/** What git remembers. In a shallow clone that is less, and outside a repository it is nothing. */
export interface History {
  isShallow: boolean;
  /** Whether it is whole, and long enough that a thing which was once here would show in it. */
  isLong(): Promise<boolean>;
  /** Every change to every file, newest first. All other answers come from this one walk. */
  revisions(): Promise<Revision[]>;
  revisionsOf(path: string): Promise<Revision[]>;
  /** The files that git does not track yet. */
  untracked(): Promise<string[]>;
  /** Every file that was ever deleted or renamed, and the last commit to do so under a path. */
  removals(): Promise<{ index: FileIndex; commitOf(path: string): Commit }>;
  /** The new name of each file that a commit renamed. */
  renamesIn(commit: Commit): Promise<ReadonlyMap<string, string>>;
  /** The changes that took a line with this word out of a manifest, newest first. */
  manifestChanges(word: string): Promise<ManifestChange[]>;
  /** The content with this id, as one character for each byte. That is enough to search it, and spares decoding. */
  bytesOf(id: string): Promise<string>;
  textOf(id: string): Promise<string>;
  /** A file as it was just before a commit; empty if there was none. */
  textBefore(commit: Commit, file: string): Promise<string>;
  textAt(commit: string, file: string): Promise<string>;
}

const commitsRead = 10_000;
const manifestCommitsRead = 2000;
const fewestCommitsToTell = 5;
const raw = ["--raw", "--no-abbrev", "--no-renames", "-z"];

function parseChanges(output: string): ManifestChange[] {
  return byCommit(output).flatMap(({ commit, body }) =>
    body.split(/^diff --git .*\n/m).map((patch) => ({
      commit,
      file: /^--- (.+?)\t?$/m.exec(patch)?.[1] ?? "",
      removed: [...patch.matchAll(/^-(?!-- )(.*)/gm)].map(([, line = ""]) => line),
      added: [...patch.matchAll(/^\+(?!\+\+ )(.*)/gm)].map(([, line = ""]) => line),
    })),
  );
}

export function historyOf(repository: Repository | undefined, signal?: AbortSignal): History {
  async function ask(args: string[], options: { input?: string; encoding?: "latin1" } = {}): Promise<string> {
    if (!repository) return "";
    // Only a call that compares the content of working files needs the extra process that switches filters off.
    const readsWorkingFiles = args[0] === "diff-index" && (args.includes("--patch") || args.includes("--find-renames"));
    const guarded = readsWorkingFiles || args[0] === "log";
    const call = { ...options, signal };
    return (await (guarded ? git(repository, args, call) : runGit(args, { cwd: repository.root, ...call }))).stdout;
  }

  const revisions = once(async () => {
    const log = ["log", markedFormat, `--max-count=${commitsRead}`, ...raw, "HEAD", "--"];
    return parseRevisions((await Promise.all([ask(["diff-index", "HEAD", ...raw, "--"]), ask(log)])).join(""));
  });
  const byPath = once(async () => grouped(await revisions(), ({ path }) => path));

  const removals = once(async () => {
    const commits = new Map<string, Commit>();
    for (const { path, status, commit } of await revisions()) {
      if (status === "D" && !commits.has(path)) commits.set(path, commit);
    }
    const commitOf = (path: string) =>
      commits.has(path) ? commits.get(path) : [...commits].find(([file]) => isWithin(file, path))?.[1];
    return { index: new FileIndex(commits.keys()), commitOf };
  });

  const renamesIn = remembered(async (commit) => {
    const compare = commit ? ["diff-tree", "-r", "--no-commit-id", commit] : ["diff-index", "HEAD"];
    const output = await ask([...compare, "--find-renames", "--diff-filter=R", "--name-status", "-z", "--"]);
    return new Map([...output.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, from = "", to = ""]) => [from, to]));
  });

  const allManifestChanges = once(async () => {
    const patches = ["--patch", "--unified=0", "--no-prefix", "--no-renames", "--", ...pathspecsFor(declaringFiles())];
    const isManifest = remembered(isDeclaringFile);
    const commits = unique(
      (await revisions()).flatMap(({ path, before, commit }) => (before && isManifest(path) ? [commit] : [])),
    );
    const input = commits
      .flatMap((commit) => (commit ? `${commit}\n` : []))
      .slice(0, manifestCommitsRead)
      .join("");
    const outputs = await Promise.all([
      commits.includes(undefined) ? ask(["diff-index", "HEAD", ...patches]) : "",
      input && ask(["log", markedFormat, "--no-walk=unsorted", "--stdin", ...patches], { input }),
    ]);
    return parseChanges(outputs.join("")).map((change) => ({ change, lost: change.removed.join("\n").toLowerCase() }));
  });
  const manifestChanges = remembered(async (word) =>
    (await allManifestChanges()).filter(({ lost }) => lost.includes(word)).map(({ change }) => change),
  );

  const isShallow = repository !== undefined && existsSync(join(repository.commonDir, "shallow"));
  const isLong = once(async () => {
    if (!repository || isShallow) return false;
    const count = await ask(["rev-list", "--count", `--max-count=${fewestCommitsToTell}`, "HEAD", "--"]);
    return Number(count) >= fewestCommitsToTell;
  });

  const bytesOf = batched(async (asked) => {
    const names = asked.filter((name) => !name.includes("\n"));
    const output = await ask(["cat-file", "--batch", "--buffer"], {
      input: `${names.join("\n")}\n`,
      encoding: "latin1",
    });
    const objects = parseObjects(output, names);
    return (name) => objects.get(name) ?? "";
  });
  const textOf = remembered(async (name) => Buffer.from(await bytesOf(name), "latin1").toString());

  return {
    isShallow,
    isLong,
    revisions,
    revisionsOf: async (path) => (await byPath()).get(path) ?? [],
    untracked: once(async () =>
      (await ask(["ls-files", "-z", "--others", "--exclude-standard"])).split("\0").slice(0, -1),
    ),
    removals,
    renamesIn: (commit) => renamesIn(commit ?? ""),
    manifestChanges: (word) => manifestChanges(word.toLowerCase()),
    bytesOf,
    textOf,
    textAt: (commit, file) => textOf(`${commit}:${file}`),
    textBefore: (commit, file) => textOf(`${commit ? `${commit}^` : "HEAD"}:${file}`),
  };
}

export const describeCommit = (commit: Commit): string =>
  commit ? `commit ${commit.slice(0, 7)}` : "an uncommitted change";
