import { copyFile, lstat, mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { CheckKind } from "@crossexamine/core";
import { maskFolder, type RepositoryView } from "@crossexamine/nominator";
import {
  learnSecrets,
  listSnapshotFiles,
  type Repository,
  type SandboxChoice,
  type Snapshot,
  secretFilesOf,
  takeSnapshot,
} from "@crossexamine/verifier";

/** The repository that a question is asked in, and how its checks may be run. */
export interface Workspace {
  repository: Repository;
  /** Command lines from the repository's settings. */
  checks: Partial<Record<CheckKind, string>>;
  /** Called only if something must be run. A plain copy is not accepted. */
  sandbox(): Promise<SandboxChoice>;
  run: { deadlineMs: number; allowNetwork?: boolean; passEnv?: string[] };
}

/** The state of the repository that a hearing is about. */
export interface Project {
  workspace: Workspace;
  snapshot: Snapshot;
  paths: ReadonlySet<string>;
  /** No seat may learn what these hold. */
  secretFiles: ReadonlySet<string>;
  view: RepositoryView;
}

const largestCopiedBytes = 1024 * 1024;
const copiesAtOnce = 32;

async function copyPlainFile(source: string, target: string): Promise<void> {
  const stats = await lstat(source).catch(() => undefined);
  if (!stats?.isFile() || stats.size > largestCopiedBytes) return;
  await mkdir(dirname(target), { recursive: true });
  await copyFile(source, target);
}

/** Takes a snapshot. What seats read is a masked copy of its files, made in `scratch` when one first looks. */
export async function openProject(
  workspace: Workspace,
  scratch: string,
  { secrets, signal }: { secrets: readonly string[]; signal?: AbortSignal },
): Promise<Project> {
  const snapshot = await takeSnapshot(workspace.repository, { signal });
  const [all, secretFiles] = await Promise.all([
    listSnapshotFiles(snapshot),
    secretFilesOf(snapshot),
    learnSecrets(workspace.repository),
  ]);
  const shown = all.filter((path) => !secretFiles.has(path));
  let copied: Promise<string> | undefined;

  async function copy(): Promise<string> {
    for (let start = 0; start < shown.length; start += copiesAtOnce) {
      const batch = shown.slice(start, start + copiesAtOnce);
      await Promise.all(batch.map((path) => copyPlainFile(join(workspace.repository.root, path), join(scratch, path))));
    }
    await maskFolder(scratch, secrets);
    return scratch;
  }

  function folder(): Promise<string> {
    copied ??= copy();
    return copied;
  }

  const read = async (path: string) => readFile(join(await folder(), path), "utf8").catch(() => undefined);
  const paths = new Set(all);
  return { workspace, snapshot, paths, secretFiles, view: { files: { paths, read }, folder } };
}
