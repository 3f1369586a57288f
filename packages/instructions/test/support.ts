import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { findRepository } from "@crossexamine/verifier";
import { checkInstructions, openProject, planRepair } from "../src/index.ts";

export const projectIn = async (root) => openProject((await findRepository(root)) ?? root);

export const checkIn = async (root, options = {}) => (await checkInstructions(await projectIn(root), options)).cases;

/** Checks files in a plain folder, which is quicker to make than a repository. */
export const check = async (files, options = {}) =>
  (await checkInstructions(await openProject(tempDir(files)), options)).cases;

export const withVerdict = (cases, wanted) => cases.filter(({ verdict }) => verdict === wanted);

export const placesOf = (cases, verdict = "refuted") =>
  withVerdict(cases, verdict).map(({ claim }) => `${claim.source.file}:${claim.source.line}`);

export const messagesOf = (cases, verdict = "refuted") =>
  withVerdict(cases, verdict).map(({ reason }) => reason.message);

export function link(root, links) {
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(target, join(root, path));
  }
}

export const pnpmProject = (manifest = {}) => ({
  "package.json": { name: "shop", ...manifest },
  "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
});

/** A repository with one commit for each set of files. Null deletes a file. */
export function repoWith(...commits) {
  const repo = gitRepo();
  for (const files of commits) {
    const entries = Object.entries(files);
    for (const [path] of entries.filter(([, text]) => text === null)) repo.git("rm", "-q", path);
    repo.commit(Object.fromEntries(entries.filter(([, text]) => text !== null)));
  }
  return repo;
}

/** The lines that `cx fix` would write. */
export const repairsIn = async (root) => (await planRepair(await projectIn(root))).patch.edits.map(({ text }) => text);
