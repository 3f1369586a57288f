import { SnapshotError } from "./snapshot.ts";
import type { Survey } from "./working-files.ts";

export const megabyte = 1024 * 1024;
export const caps = {
  files: 200_000,
  fileBytes: 256 * megabyte,
  newBytes: 1024 * megabyte,
  /** No smaller file is ever left out. */
  largeFileBytes: 16 * megabyte,
};

const inMegabytes = (bytes: number) => `${Math.ceil(bytes / megabyte)} MB`;

function heaviestFolder(weights: Iterable<[string, number]>): string {
  const totals = new Map<string, number>();
  for (const [path, weight] of weights) {
    const [top = path] = path.split("/");
    totals.set(top, (totals.get(top) ?? 0) + weight);
  }
  return [...totals].reduce((heaviest, next) => (next[1] > heaviest[1] ? next : heaviest))[0];
}

function tooLarge(problem: string, culprit: string): SnapshotError {
  const remedy = `If the project's checks do not need ${culprit}, add it to .gitignore and stop tracking it.`;
  return new SnapshotError(`The working tree is too large for a snapshot: ${problem}.`, remedy);
}

/** Refuses, before anything is read or stored, what leaving out the large files cannot mend. */
export function enforceSizeCaps({ fresh, count }: Survey, indexed: string[]): void {
  const small = [...fresh].flatMap(([path, { size }]): [string, number][] =>
    size < caps.largeFileBytes ? [[path, size]] : [],
  );
  const newBytes = small.reduce((total, [, size]) => total + size, 0);
  if (newBytes > caps.newBytes) {
    const problem = `new files hold ${inMegabytes(newBytes)}, and the cap is ${inMegabytes(caps.newBytes)}`;
    throw tooLarge(problem, heaviestFolder(small));
  }
  if (count > caps.files) {
    const culprit = heaviestFolder([...fresh.keys(), ...indexed].map((path) => [path, 1]));
    throw tooLarge(`it has ${count} files, and the cap is ${caps.files}`, culprit);
  }
}
