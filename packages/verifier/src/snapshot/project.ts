import { type Project, placeTestIn, runnerFor, type TestFile } from "@crossexamine/ecosystems";
import { isInstalled } from "../install/installation.ts";
import { listSnapshotFiles, readSnapshotFile } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";

/** A snapshot's files in the form that `@crossexamine/ecosystems` reads. Each file is read at most once. */
export async function openProject(snapshot: Snapshot): Promise<Project> {
  const paths = new Set(await listSnapshotFiles(snapshot));
  const texts = new Map<string, Promise<string | undefined>>();
  const read = async (path: string) => {
    if (!paths.has(path)) return undefined;
    if (!texts.has(path)) texts.set(path, readSnapshotFile(snapshot, path));
    return texts.get(path);
  };
  return { root: snapshot.repository.root, paths, read, isInstalled: (path) => isInstalled(snapshot, path) };
}

/** The runner for a test file, by its language and the project's settings. */
export const detectRunner = async (snapshot: Snapshot, test: TestFile): Promise<string | undefined> =>
  runnerFor(await openProject(snapshot), test);

/** A place for a test file from outside the repository: among the project's tests, where its imports work. */
export const placeTest = async (snapshot: Snapshot, test: TestFile): Promise<TestFile> =>
  placeTestIn(await openProject(snapshot), test);
