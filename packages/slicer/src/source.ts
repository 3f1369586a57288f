import { resolve } from "node:path";
import { type Detected, detect } from "./detect.ts";
import type { Problem } from "./errors.ts";
import type { Format, ReadContext } from "./format.ts";
import { isFile, isPacked, openFile, splitFragment, using } from "./io/files.ts";
import type { OpenFile } from "./io/lines.ts";
import type { Extra } from "./model.ts";

/** Where a transcript's bytes are. */
export interface Location {
  path: string;
  /** `path` without its fragment. */
  file: string;
  fragment: string | undefined;
  /** False for a string or a stream, whose `path` is only a name. */
  onDisk: boolean;
  /** The caller closes the handle. */
  open(): Promise<OpenFile>;
}

export interface ReadSettings extends Pick<ReadContext, "asSubagent"> {
  bouncePrefixes: readonly string[];
  extras: ReadonlySet<Extra>;
  onProblem(problem: Problem): void;
}

/** A transcript of known format, and how to read it. */
export interface Source extends Location, Detected, ReadSettings {}

/** Agents compress old transcripts, so a path that was noted earlier also leads to its compressed copy. */
export async function locate(path: string): Promise<Location> {
  const { file: named, fragment } = await splitFragment(path);
  const wasPacked = !(await isFile(named)) && (await isFile(`${named}.zst`));
  const file = wasPacked ? `${named}.zst` : named;
  let unpacked: Promise<OpenFile> | undefined;
  const absolute = resolve(file);
  const open = () => {
    if (!isPacked(file)) return openFile(absolute);
    // A compressed file does not grow, so it is unpacked once.
    unpacked ??= openFile(absolute);
    return unpacked;
  };
  return { path: resolve(path), file: absolute, fragment, onDisk: true, open };
}

export async function sourceAt(
  location: Location,
  settings: ReadSettings,
  formats: readonly Format[],
  named: Format | undefined,
): Promise<Source> {
  const { format, header } = await using(await location.open(), (file) => detect(location, file, formats, named));
  return { ...settings, ...location, format, header };
}
