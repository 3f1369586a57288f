import {
  derived,
  type Ecosystem,
  ecosystems,
  type PackageManager,
  type TaskFiles,
  type TaskInventory,
} from "@crossexamine/ecosystems";
import { isAlwaysIgnored, namePattern } from "./files.ts";

/** An ecosystem that cannot read its dependencies has no such files, so nothing is said about them. */
const dependencyFileNames = ({ manifests }: Ecosystem): string[] =>
  manifests?.dependencyFiles?.names ?? (manifests?.packageIn ? manifests.names : []);

const owners = derived((all) => ({
  any: namePattern(all.flatMap(dependencyFileNames)),
  each: all.map((ecosystem) => ({ ecosystem, pattern: namePattern(dependencyFileNames(ecosystem)) })),
}));

/** The ecosystem whose dependencies this file lists. */
export const ownerOf = (file: string): Ecosystem | undefined =>
  owners().any.test(file) && !isAlwaysIgnored(file)
    ? owners().each.find(({ pattern }) => pattern.test(file))?.ecosystem
    : undefined;

/** A task runner whose calls can be checked. */
export interface CheckedRunner {
  ecosystem: Ecosystem;
  programs: string[];
  files: TaskFiles;
  inventory: TaskInventory;
}

const checkedRunners = derived((all): CheckedRunner[] =>
  all.flatMap((ecosystem) =>
    (ecosystem.taskRunners ?? []).flatMap(({ programs, files }) =>
      files?.inventory ? { ecosystem, programs, files, inventory: files.inventory } : [],
    ),
  ),
);

export const checkedRunnerOf = (program: string): CheckedRunner | undefined =>
  checkedRunners().find(({ programs }) => programs.includes(program));

/** The names of the files that declare dependencies or tasks, in which `*` stands for any text. */
export const declaringFiles = (): string[] => [
  ...ecosystems().flatMap(dependencyFileNames),
  ...checkedRunners().flatMap(({ files, inventory }) => [...files.names, ...(inventory.includes ?? [])]),
];

const declaringPath = derived(() => namePattern(declaringFiles()));
export const isDeclaringFile = (path: string): boolean => declaringPath().test(path);

export interface KnownManager extends PackageManager {
  ecosystem: Ecosystem;
}

export const managers = derived((all): KnownManager[] =>
  all.flatMap((ecosystem) => (ecosystem.manifests?.managers ?? []).map((manager) => ({ ...manager, ecosystem }))),
);

export const managerNamed = (name: string): KnownManager | undefined => managers().find((each) => each.name === name);

/** The names of the files that show which package manager a project has chosen. */
export const managerFiles = (): string[] => managers().flatMap(({ files }) => files);
