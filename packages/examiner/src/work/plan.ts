import { basename, dirname } from "node:path";
import { isWithin } from "@crossexamine/core";
import { instructionPaths } from "@crossexamine/core/internal";
import { foldersUp, isManifest, isProse, type ProjectFiles } from "@crossexamine/ecosystems";
import type { ProjectCheck, ProjectChecks } from "@crossexamine/ecosystems/checks";
import { openProject } from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";
import { changesAnything } from "../record/actions.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";

/** The changes to be examined, and the checks that they reach. */
export interface Plan extends ProjectChecks {
  changes: AgentChanges;
  /** After a conflict, `changes` are those to one side, and these to the other. */
  otherSide?: AgentChanges;
  /** The test checks of packages that the changes add. They are among `checks`. */
  added: ProjectCheck[];
}

/** The instruction files that govern the changed files. */
async function instructionsFor(paths: string[], files: ProjectFiles) {
  const folders = [...new Set(paths.flatMap((path) => foldersUp(path)))];
  const places = folders.flatMap((folder) =>
    instructionPaths.map((name) => (folder === "." ? name : `${folder}/${name}`)),
  );
  const names = new Set(instructionPaths.map((name) => basename(name)));
  const found = [...files.paths].filter(
    (path) => path.split("/").some((part) => names.has(part)) && places.some((place) => isWithin(path, place)),
  );
  return Promise.all(found.map(async (path) => ({ path, text: (await files.read(path)) ?? "" })));
}

/** The checks that the changes reach, as `files` declare them. */
export async function checksIn(
  files: ProjectFiles,
  { own }: AgentChanges,
  { tree }: LiveInquiry,
): Promise<ProjectChecks> {
  const { findProjectChecks, installedIn } = await import("@crossexamine/ecosystems/checks");
  const paths = own.map(({ path }) => path);
  const added = own.flatMap(({ path, status }) => (status === "added" ? path : []));
  return findProjectChecks(files, {
    installed: installedIn(tree.repository.root),
    configured: tree.checks,
    dropped: tree.droppedChecks,
    change: { paths, added, after: await tree.files() },
    instructions: await instructionsFor(paths, files),
  });
}

/** The tests of the packages that the changes add. */
async function addedTests(before: ProjectChecks, changes: AgentChanges, inquiry: LiveInquiry): Promise<ProjectCheck[]> {
  const manifests = changes.own.flatMap(({ path, status }) => (status === "added" && isManifest(path) ? path : []));
  if (manifests.length === 0) return [];
  const known = new Set(before.checks.map(({ name }) => name));
  const { checks } = await checksIn(await inquiry.tree.files(), changes, inquiry);
  const isNew = ({ name, check }: ProjectCheck) =>
    !known.has(name) && manifests.some((path) => dirname(path) === check.cwd);
  return checks.filter((each) => each.check.kind === "test" && isNew(each));
}

/** Reads what to run from the state before the work, which the agent cannot edit. Undefined if only prose changed. */
export async function planWork(inquiry: LiveInquiry): Promise<Plan | undefined> {
  if (inquiry.turn && !inquiry.actions.some(changesAnything)) return undefined;
  const [found, baseline] = [await inquiry.changes(), await inquiry.tree.baseline()];
  const [changes, otherSide] = found?.sides ?? [found];
  if (!changes || !baseline || changes.own.every(({ path }) => isProse(path))) return undefined;
  const before = await checksIn(await openProject(baseline), changes, inquiry);
  const added = otherSide ? [] : await addedTests(before, changes, inquiry);
  return { ...before, checks: [...before.checks, ...added], changes, otherSide, added };
}
