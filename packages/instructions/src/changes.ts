import { isLockfile } from "@crossexamine/ecosystems";
import { conventionOf } from "./discovery/names.ts";
import { isDeclaringFile, managerFiles } from "./known/manifests.ts";
import { nameOf } from "./project/paths.ts";

const describesProject = (path: string) =>
  isDeclaringFile(path) || isLockfile(path) || managerFiles().includes(nameOf(path));

/** Whether a change to this file could make an instruction stale. Most edits cannot, and need no check. */
export const mayCauseDrift = ({ path, status }: { path: string; status: string }): boolean =>
  status === "deleted" || describesProject(path) || conventionOf(path) !== undefined;
