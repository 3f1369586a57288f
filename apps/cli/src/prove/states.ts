import { InputError } from "@crossexamine/core";
import { type State, workingTree } from "@crossexamine/prover";
import { type Range, rangeBetween } from "@crossexamine/prover/internal";
import { snapshotOfFolder, withFolderRepository } from "@crossexamine/verifier/internal";
import { type Control, type Scene, withScene } from "../scene.ts";
import { ownSettings, trialSettingsFor } from "../workspace.ts";
import type { ProveRequest } from "./request.ts";

export interface States {
  scene: Omit<Scene, "state">;
  buggy: State;
  fixed?: State;
  range?: Range;
  /** The folders in which a test on disk keeps its place. */
  roots?: string[];
}

type Work<Result> = (states: States) => Promise<Result>;

function withFolders<Result>(buggyDir: string, request: ProveRequest & Control, work: Work<Result>) {
  const { fixedDir } = request;
  return withFolderRepository(fixedDir ?? buggyDir, async (repository) => {
    const buggy = { snapshot: await snapshotOfFolder(repository, buggyDir) };
    const fixed = fixedDir === undefined ? undefined : { snapshot: await snapshotOfFolder(repository, fixedDir) };
    const read = ownSettings();
    const settings = { ...read, timeoutSeconds: request.timeout ?? read.timeoutSeconds };
    const trialSettings: Scene["trialSettings"] = (author) => trialSettingsFor(repository, settings, author, request);
    // The ledger lies in a git folder, and the folders that were given must stay as they are.
    const scene = { repository, home: undefined, settings, setups: [], notes: [], trialSettings };
    return work({ scene, buggy, fixed, roots: [repository.root, buggyDir] });
  });
}

/** A test of the user's is meant for a fix on disk, and a report for a bug on disk. */
function namesOf({ test, buggy, fixed, good }: ProveRequest): { buggy: string; fixed?: string } {
  if (test === undefined || good !== undefined) return { buggy: buggy ?? workingTree, fixed };
  if (buggy !== undefined) return { buggy, fixed: fixed ?? workingTree };
  throw new InputError("No buggy state was named", "Give --buggy a revision, or --buggy-dir a folder.");
}

export function withStates<Result>(request: ProveRequest & Control, work: Work<Result>): Promise<Result> {
  const { buggyDir, fixedDir, good } = request;
  if (buggyDir !== undefined) return withFolders(buggyDir, request, work);
  if (fixedDir !== undefined) throw new InputError("--fixed-dir was given alone", "Add --buggy-dir.");
  const names = namesOf(request);
  return withScene({ ...request, revisions: [good, names.buggy, names.fixed] }, async (scene) => {
    const buggy = await scene.state(names.buggy);
    const fixed = names.fixed === undefined ? undefined : await scene.state(names.fixed);
    const range = good === undefined ? undefined : await rangeBetween(good, buggy, scene.state);
    return work({ scene, buggy, fixed, range });
  });
}
