import { createPublicKey } from "node:crypto";
import { type Case, InputError } from "@crossexamine/core";
import { isTestPath } from "@crossexamine/ecosystems";
import {
  BundleRefusal,
  type BundleRequest,
  bundleLimits,
  type Manifest,
  readBundle,
  type TreeFile,
  writeBundle,
} from "@crossexamine/ledger/bundle";
import { exportSnapshot, learnSecrets, secretFilesOf } from "@crossexamine/verifier";
import type { States } from "../replay/stored-states.ts";

async function exportStates(states: States): Promise<Map<string, TreeFile[]>> {
  const trees = new Map<string, TreeFile[]>();
  for (const [tree, snapshot] of states) {
    if (snapshot.tree !== tree) {
      throw new InputError(
        `The snapshot ${tree.slice(0, 12)} has expired, and its commit does not hold the very same files`,
        "Run `cx replay --rerun`, and bundle the new Case.",
      );
    }
    trees.set(tree, await exportSnapshot(snapshot, bundleLimits.archiveBytes));
  }
  return trees;
}

async function secretFilesIn(states: States): Promise<Set<string>> {
  const snapshots = [...states.values()];
  await Promise.all(snapshots.map(({ repository }) => learnSecrets(repository)));
  return new Set((await Promise.all(snapshots.map(secretFilesOf))).flatMap((paths) => [...paths]));
}

/** A signed bundle of a Case and its states. It is read back first, so none is handed out that would not verify. */
export async function createBundle(
  stored: Case,
  { states, ...request }: { states: States } & Omit<BundleRequest, "case" | "trees" | "secretFiles" | "isTest">,
): Promise<{ archive: Uint8Array; manifest: Manifest }> {
  const trees = await exportStates(states);
  const paths = new Set([...trees.values()].flat().map(({ path }) => path));
  const unknown = request.include?.find((path) => !paths.has(path));
  if (unknown !== undefined) {
    throw new InputError(`No state of the Case has a file ${unknown}`, "Give its path from the repository's root.");
  }
  const secretFiles = await secretFilesIn(states);
  const tests = stored.evidence.flatMap((piece) => (piece.type === "flip" ? piece.check.test.path : []));
  const secretTest = tests.find((path) => secretFiles.has(path) && !request.include?.includes(path));
  if (secretTest !== undefined) {
    throw new InputError(`The Case's test, ${secretTest}, is a secret file`, "To publish it, name it with --include.");
  }
  try {
    const archive = writeBundle({ ...request, case: stored, trees, secretFiles, isTest: isTestPath });
    return { archive, manifest: readBundle(archive, createPublicKey(request.key)).manifest };
  } catch (cause) {
    if (!(cause instanceof BundleRefusal)) throw cause;
    const remedy =
      cause.code === "too_large"
        ? "Prove the bug on a smaller part of the project, with --buggy-dir and --fixed-dir."
        : "Rename any file whose name is not plain UTF-8, and check the claim afresh.";
    throw new InputError(`The Case cannot be bundled. ${cause.message}`, remedy, { cause });
  }
}
