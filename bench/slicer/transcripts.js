import { closeSync, fsyncSync, openSync, readFileSync, writeSync } from "node:fs";

/** Writes a recorded session's first line, then the rest of it over and over, to at least `size` bytes. */
export function writeTranscript(path, format, size) {
  const recorded = readFileSync(new URL(`../../packages/slicer/test/fixtures/${format}/bounce.jsonl`, import.meta.url));
  const header = recorded.subarray(0, recorded.indexOf("\n") + 1);
  const turns = recorded.subarray(header.length);
  const file = openSync(path, "w");
  let written = writeSync(file, header);
  while (written < size) written += writeSync(file, turns);
  // Otherwise the disk would still be busy with this file while it is timed.
  fsyncSync(file);
  closeSync(file);
  return path;
}
