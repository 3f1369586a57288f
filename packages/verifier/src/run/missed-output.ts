import { basename } from "node:path";
import type { Obstacle, Reading } from "@crossexamine/core";
import { type Build, isInstalledPackage, isTestPath } from "@crossexamine/ecosystems";
import { filesHolding } from "../snapshot/search.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** How bundlers, Node, Python and compilers say that a module is not there. */
const unresolved = /failed to resolve|cannot find (?:module|package)|no module named|no required module/i;
/** A check that builds first names its output as it clears and writes it. */
const buildLog = /\d ?(?:[kKM]i?[bB]|B)\b|\b(?:[Cc]leaning|[Cc]reated)\b/;

/** A run that failed. */
export interface RedRun {
  text: string;
  reading: Reading;
  /** The output that was withheld, and that the command then built itself. */
  selfBuilt: string[];
}

function namesOutput(text: string): (path: string) => boolean {
  // The stack frames of dependencies are full of `dist/` and `lib/`.
  const lines = text
    .split("\n")
    .filter((line) => !isInstalledPackage(line) && !line.includes("node:internal") && !buildLog.test(line));
  return (path) => lines.some((line) => line.includes(`${basename(path)}/`) || line.includes(`/${path}`));
}

/** A test may start the output as a program, and fail without naming it. */
async function isNamedByTests(snapshot: Snapshot, path: string): Promise<boolean> {
  const spellings = [`${basename(path)}/`, `"${basename(path)}"`, `'${basename(path)}'`];
  const holders = await Promise.all(spellings.map((text) => filesHolding(snapshot, text)));
  return holders.flat().some(isTestPath);
}

/** The builds without which the run may have failed. */
export async function buildsMissedBy({ text, reading, selfBuilt }: RedRun, builds: Build[], snapshot: Snapshot) {
  if (builds.length === 0 || unresolved.test(text)) return builds;
  const isNamed = namesOutput(text);
  const lacksFile = reading.obstacles.some(({ kind }) => kind === "file" || kind === "dependency");
  const wasMissed = async ({ makes, need }: Build) => {
    if (makes.length === 0) return lacksFile;
    const absent = makes.filter((path) => !selfBuilt.includes(path));
    if (absent.length > 0 && (need || absent.some(isNamed))) return true;
    return (await Promise.all(absent.map((path) => isNamedByTests(snapshot, path)))).includes(true);
  };
  const missed = await Promise.all(builds.map(wasMissed));
  return builds.filter((_, index) => missed[index]);
}

/** A failure that may come from withheld build output is not the code's. `unbuilt` was needed, and its build failed. */
export function withheldOutput({ text, selfBuilt }: RedRun, stale: string[], unbuilt: string[]): Obstacle[] {
  const absent = stale.filter((path) => !selfBuilt.includes(path));
  const missed =
    unbuilt.find((path) => absent.includes(path)) ??
    absent.find(namesOutput(text)) ??
    (unresolved.test(text) ? absent[0] : undefined);
  return missed ? [{ kind: "file", line: `${missed} was left out: it was not built from these sources.` }] : [];
}
