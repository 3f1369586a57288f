// Finding a project's checks. It is an entry of its own, so that no other path loads its parsers.
export { findProjectChecks } from "./checks/find.ts";
export { installedIn } from "./checks/installed.ts";
export type * from "./checks/types.ts";
export { withInstalledTools } from "./checks/with-installed-tools.ts";
export { hadBuildsOf, withBuildsOf } from "./reruns/prepared.ts";
