import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isOddName } from "@crossexamine/core/internal";
import { type Project, placeTestIn, runnerFor, type TestFile } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { isInstalled } from "../install/installation.ts";
import { listEntries, readSnapshotFile, type TreeEntry } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";

/** A larger file may take longer to hash than git takes to start. */
const mostHashedBytes = 4 * 1024 * 1024;

/** The file in the working tree, if that has just the entry's content. Reading it there starts no process. */
async function readIfSame(root: string, { mode, id, path }: TreeEntry): Promise<string | undefined> {
  const stats = mode.startsWith("100") ? statOf(join(root, path)) : undefined;
  if (!stats?.isFile() || stats.size > mostHashedBytes) return undefined;
  const bytes = await readFile(join(root, path)).catch(() => Buffer.alloc(0));
  const hash = createHash(id.length === 40 ? "sha1" : "sha256");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === id ? bytes.toString() : undefined;
}

const opened = new WeakMap<Snapshot, Promise<Project>>();

/** A snapshot's files in the form that `@crossexamine/ecosystems` reads. Each file is read at most once. */
export function openProject(snapshot: Snapshot): Promise<Project> {
  const project = opened.get(snapshot) ?? readProject(snapshot);
  opened.set(snapshot, project);
  project.catch(() => opened.delete(snapshot));
  return project;
}

async function readProject(snapshot: Snapshot): Promise<Project> {
  const { root } = snapshot.repository;
  const entries = new Map(
    (await listEntries(snapshot)).flatMap((entry) => (isOddName(entry.path) ? [] : [[entry.path, entry]])),
  );
  const texts = new Map<string, Promise<string | undefined>>();
  const textOf = async (entry: TreeEntry) => (await readIfSame(root, entry)) ?? readSnapshotFile(snapshot, entry.path);
  const read = async (path: string) => {
    const entry = entries.get(path);
    if (entry && !texts.has(path)) texts.set(path, textOf(entry));
    return texts.get(path);
  };
  return { root, paths: new Set(entries.keys()), read, isInstalled: (path) => isInstalled(snapshot, path) };
}

/** The runner for a test file, by its language and the project's settings. */
export const detectRunner = async (snapshot: Snapshot, test: TestFile): Promise<string | undefined> =>
  runnerFor(await openProject(snapshot), test);

/** A place for a test file from outside the repository: among the project's tests, where its imports work. */
export const placeTest = async (snapshot: Snapshot, test: TestFile): Promise<TestFile> =>
  placeTestIn(await openProject(snapshot), test);
