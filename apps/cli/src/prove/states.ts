import { InputError } from "@crossexamine/core";
import { type Range, rangeBetween, type State, workingTree } from "@crossexamine/prover";
import { ownSettings } from "@crossexamine/supervisor/trust";
import { snapshotOfFolder, withFolderRepository } from "@crossexamine/verifier";
import type { Control } from "../control.ts";
import { type OpenRepository, withOpenRepository } from "../open-repository.ts";
import { trialSettingsFor } from "../sandbox.ts";
import type { ProveRequest } from "./request.ts";

export interface States {
  opened: Omit<OpenRepository, "state">;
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
    const trialSettings: OpenRepository["trialSettings"] = (author) =>
      trialSettingsFor(repository, settings, author, request);
    // The ledger lies in a git folder, and the folders that were given must stay as they are.
    const opened = { repository, local: undefined, settings, setups: [], notes: [], trialSettings };
    return work({ opened, buggy, fixed, roots: [repository.root, buggyDir] });
  });
}

/** By default, the working tree is the fixed state for the user's own test, and the buggy state for a report. */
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
  return withOpenRepository({ ...request, revisions: [good, names.buggy, names.fixed] }, async (opened) => {
    const buggy = await opened.state(names.buggy);
    const fixed = names.fixed === undefined ? undefined : await opened.state(names.fixed);
    const range = good === undefined ? undefined : await rangeBetween(good, buggy, opened.state);
    return work({ opened, buggy, fixed, range });
  });
}
