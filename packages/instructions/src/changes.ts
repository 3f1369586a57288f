import { conventionOf } from "./discovery/names.ts";

const manifest =
  /(?:^|\/)(?:package\.json|[\w.-]*lock\w*(?:\.\w+)?|[\w.-]*requirements[\w.-]*|go\.mod|\w*[mM]akefile|\.?[jJ]ustfile)$|\.(?:toml|mk)$/;

/** Whether a change to this file could make an instruction stale. Most edits cannot, and need no check. */
export const mayCauseDrift = ({ path, status }: { path: string; status: string }): boolean =>
  status === "deleted" || manifest.test(path) || conventionOf(path) !== undefined;
