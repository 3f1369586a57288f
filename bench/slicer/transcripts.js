import { closeSync, fsyncSync, openSync, readdirSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";

const fixtures = join(import.meta.dirname, "../../packages/slicer/test/fixtures");

/** The session from which a format's large transcripts are made, if it has one. */
export function sampleOf(format) {
  const names = readdirSync(join(fixtures, format)).sort();
  const name = names.find((each) => /^(?:bounce|session|history)\.(?:jsonl|md)$/.test(each));
  return name && join(fixtures, format, name);
}

/** Writes a session's header, then the rest of it over and over, to at least `size` bytes. */
export function writeTranscript(path, format, size) {
  const recorded = readFileSync(sampleOf(format));
  const header = recorded.subarray(0, recorded.indexOf("\n") + 1);
  const turns = recorded.subarray(header.length);
  const batch = Buffer.concat(Array.from({ length: Math.ceil(50e3 / turns.length) }, () => turns));
  const file = openSync(path, "w");
  let written = writeSync(file, header);
  while (written < size) written += writeSync(file, batch);
  // Otherwise the disk would still be busy with this file while it is timed.
  fsyncSync(file);
  closeSync(file);
  return path;
}
