import { ecosystems, gathered } from "../catalogue.ts";
import { alwaysIgnored } from "../names.ts";

const ownNames = gathered(({ toolchain: each }) =>
  [each?.packageFolders, each?.ignoredWithoutGit, each?.cacheNames].flatMap((names) => names ?? []),
);

/** Whether an ignored file or folder of this name holds installed packages or a cache, and nothing of the user's. */
export const isInstalledOrCached = (name: string): boolean =>
  [...alwaysIgnored, ...ownNames()].includes(name) || /^(?:coverage|\..*cache|\.DS_Store)$/.test(name);

/** The folders, relative to the root, that hold the programs which were installed for the project in `folder`. */
export const projectProgramFolders = (folder: string, root: string): string[] =>
  ecosystems().flatMap(({ toolchain }) => toolchain?.projectPrograms?.(folder, root) ?? []);
