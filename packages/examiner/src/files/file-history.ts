import { endsWithPath, mentionsFile, tidyPath } from "../paths.ts";
import { type Action, actionsAfter, changesAnything } from "../record/actions.ts";
import { statusOf } from "../record/step-status.ts";

/** The last thing that the record shows about a file. */
export type FileState =
  | { state: "present" | "absent"; path: string }
  /** An edit of it was refused, and nothing afterwards could have made up for that. */
  | { state: "refused" }
  | { state: "unclear" }
  | { state: "untouched" };

function succeeded({ event, shell }: Action): boolean {
  if (event.type === "edit") return event.status === "applied";
  if (!shell) return false;
  // A command that writes one file and is followed by others says so if it fails.
  const quiet =
    shell.step.mask === "followed" &&
    shell.event.exitCode === 0 &&
    !/no such file|denied|cannot|fatal/i.test(shell.event.output);
  return statusOf(shell) === 0 || quiet;
}

/** A refused update of a file says nothing about whether it was created or deleted. */
const wasRefused = (event: Action["event"], isIt: (path: string) => boolean) =>
  event.type === "edit" &&
  event.status === "failed" &&
  event.files.some(({ path, change }) => isIt(path) && change !== "update");

const mayWriteAnywhere = ({ effect, shell }: Action) => effect.unknown || Boolean(shell?.step.redirectsTo.length);

export function lastSeen(claimed: string, actions: Action[]): FileState {
  const name = tidyPath(claimed);
  const isIt = (path: string) => endsWithPath(tidyPath(path), name) || endsWithPath(name, tidyPath(path));
  const isInside = (path: string) => `/${path}`.includes(`/${name}/`);
  const holdsIt = (path: string) =>
    name
      .split("/")
      .slice(0, -1)
      .some((folder) => endsWithPath(tidyPath(path), folder));

  for (const action of actions.toReversed()) {
    const { event, effect, shell } = action;
    const written = effect.writes.find((path) => isIt(path) || isInside(path));
    const deleted = effect.deletes.find(isIt);
    if (written && succeeded(action)) return { state: "present", path: written };
    if (deleted && succeeded(action)) return { state: "absent", path: deleted };

    const named = shell !== undefined && changesAnything(action) && mentionsFile(shell.event.command, name);
    if (written || deleted || named || effect.deletes.some(holdsIt)) return { state: "unclear" };
    if (wasRefused(event, isIt)) {
      const later = actionsAfter(actions, (other) => other === action);
      return { state: later.some(mayWriteAnywhere) ? "unclear" : "refused" };
    }
  }
  return { state: "untouched" };
}
