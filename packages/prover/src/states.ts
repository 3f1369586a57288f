import { readFileSync, realpathSync, statSync } from "node:fs";
import { normalize, relative, resolve } from "node:path";
import { InputError, isWithin } from "@crossexamine/core";
import {
  placeTest,
  type Repository,
  readSnapshotFile,
  type Snapshot,
  snapshotOfRevision,
  type TestFile,
  takeSnapshot,
} from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";

/** The name of the state that the files on disk are in, uncommitted changes included. */
export const workingTree = "WORKTREE";

export interface State {
  snapshot: Snapshot;
  commit?: string;
}

/** A revision, or the working tree. */
export async function resolveState(repository: Repository, name: string): Promise<State> {
  if (name === workingTree || name === ".") return { snapshot: await takeSnapshot(repository) };
  const snapshot = await snapshotOfRevision(repository, name);
  const found = await git(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]);
  return { snapshot, commit: found.ok ? found.stdout.trim() : undefined };
}

const largestTest = 4 * 1024 * 1024;

const isInRepository = (path: string) => isWithin(path, ".");

function readFromDisk(file: string): string {
  if (statSync(file).size <= largestTest) return readFileSync(file, "utf8");
  throw new InputError(`${file} is too large for a test file.`, "Move the test into a file of under 4 MB.");
}

/**
 * Finds a test file in a state, or else on disk. A file on disk keeps its place if it lies in one of `roots`, and
 * otherwise goes among the project's tests. A relative name may start at `cwd` or at the repository's root.
 */
export async function readTest(
  name: string,
  state: Snapshot,
  from: { cwd: string; roots?: string[] },
): Promise<TestFile> {
  const { cwd, roots = [state.repository.root] } = from;
  const places = [cwd, ...roots].map((folder) => resolve(folder, name));
  const onDisk = places.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const pathsOf = (file: string) => roots.map((root) => relative(realpathSync(root), file)).filter(isInRepository);
  const ownPaths = onDisk ? pathsOf(realpathSync(onDisk)) : [];

  for (const path of [...pathsOf(resolve(cwd, name)), ...[normalize(name)].filter(isInRepository), ...ownPaths]) {
    const content = await readSnapshotFile(state, path);
    if (content !== undefined) return { path, content };
  }
  if (!onDisk) {
    throw new InputError(
      `There is no test file ${name}, neither in the fixed state nor on disk.`,
      "Check the path given to --test.",
    );
  }
  const content = readFromDisk(onDisk);
  return ownPaths[0] ? { path: ownPaths[0], content } : placeTest(state, { path: onDisk, content });
}
