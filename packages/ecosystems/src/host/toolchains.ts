import { basename } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import { derived, gathered } from "../catalogue.ts";
import type { IgnoredKind, RunContext, RunNeeds, Toolchain } from "../contract/toolchain.ts";
import { isOutputName } from "../files/build-output.ts";

const each = gathered(({ toolchain }) => toolchain);

type ListName = {
  [Name in keyof Toolchain]-?: Toolchain[Name] extends string[] | undefined ? Name : never;
}[keyof Toolchain];

const list = (name: ListName): string[] => each().flatMap((toolchain) => toolchain[name] ?? []);

const packageFolder = derived(() => new RegExp(`(?:^|/)(?:${list("packageFolders").map(escapeRegExp).join("|")})/`));

/** Whether a path, or a line that names one, leads into a folder of installed packages. */
export const isInstalledPackage = (path: string): boolean => packageFolder().test(path);

function needs(run: RunContext): Required<RunNeeds> {
  const all = each().flatMap((toolchain) => toolchain.needs?.(run) ?? []);
  const table = (name: "env" | "activation" | "standInHomes") =>
    Object.fromEntries(all.flatMap((one) => Object.entries(one[name] ?? {})));
  const paths = (name: "programs" | "readOnly" | "watched" | "scratchVariables") =>
    all.flatMap((one) => one[name] ?? []);
  return {
    env: table("env"),
    activation: table("activation"),
    standInHomes: table("standInHomes"),
    ownHomes: Object.fromEntries(all.flatMap(({ ownHomes = {} }) => Object.entries(ownHomes))),
    programs: paths("programs"),
    readOnly: paths("readOnly"),
    watched: paths("watched"),
    scratchVariables: paths("scratchVariables"),
    judgesByTime: all.some(({ judgesByTime }) => judgesByTime),
  };
}

function kindOfIgnored(path: string, source: string): IgnoredKind | undefined {
  if (each().some((toolchain) => toolchain.remakes?.(path))) return undefined;
  const known = each()
    .map((toolchain) => toolchain.kindOfIgnored?.(path, source))
    .find(Boolean);
  return known ?? (source === path && isOutputName(basename(path)) ? "output" : undefined);
}

/** Whether a program that the command names looks up this path in the home folder, whatever it is asked to do. */
function isOwnLookup(argv: readonly string[], path: string): boolean {
  const named = new Set(argv.flatMap((word) => word.split(/\W/)));
  const lookups = each().flatMap(({ ownLookups }) => ownLookups ?? []);
  return lookups.some(
    ({ programs, starts }) =>
      programs.some((name) => named.has(name)) && starts.some((start) => path.startsWith(start)),
  );
}

/** Every ecosystem's `Toolchain` as one. A command may start any tool, so each run gets them all. */
export const toolchains = {
  list,
  isOwnLookup,
  needs,
  kindOfIgnored,
  isBuildFolder: (folder: string) => each().some((toolchain) => toolchain.isBuildFolder?.(folder)),
  homes: () => each().flatMap((toolchain) => toolchain.homes?.() ?? []),
  async settings(): Promise<Map<string, string>> {
    const all = await Promise.all(each().map((toolchain) => toolchain.settings?.()));
    return new Map(all.flatMap((settings) => [...(settings ?? [])]));
  },
  packageLists: (folder: string) => each().flatMap((toolchain) => toolchain.packageLists?.(folder) ?? []),
  filesWithPaths: (folder: string) => each().flatMap((toolchain) => toolchain.filesWithPaths?.(folder) ?? []),
  trials: () => each().flatMap(({ trials = [] }) => trials),
  underSeatbelt: (temporaryFolder: string): Record<string, string> =>
    Object.assign({}, ...each().map((toolchain) => toolchain.underSeatbelt?.(temporaryFolder))),
  changesWithUse: (path: string) => each().some((toolchain) => toolchain.changesWithUse?.(path)),
};
