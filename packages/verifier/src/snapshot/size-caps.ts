import { SnapshotError } from "./snapshot.ts";
import type { Survey } from "./working-files.ts";

const megabyte = 1024 * 1024;
const caps = { files: 200_000, fileBytes: 256 * megabyte, newBytes: 1024 * megabyte };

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

/** Refuses before anything is read or stored. */
export function enforceSizeCaps({ fresh, kept }: Survey): void {
  let newBytes = 0;
  for (const [path, bytes] of fresh) {
    if (bytes > caps.fileBytes) {
      throw tooLarge(`${path} has ${inMegabytes(bytes)}, and the cap is ${inMegabytes(caps.fileBytes)}`, path);
    }
    newBytes += bytes;
  }
  if (newBytes > caps.newBytes) {
    const problem = `new files hold ${inMegabytes(newBytes)}, and the cap is ${inMegabytes(caps.newBytes)}`;
    throw tooLarge(problem, heaviestFolder(fresh));
  }
  const files = fresh.size + kept.size;
  if (files > caps.files) {
    const culprit = heaviestFolder([...fresh.keys(), ...kept].map((path) => [path, 1]));
    throw tooLarge(`it has ${files} files, and the cap is ${caps.files}`, culprit);
  }
}
