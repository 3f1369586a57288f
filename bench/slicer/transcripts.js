import { closeSync, fsyncSync, openSync, readdirSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";

const fixtures = join(import.meta.dirname, "../../packages/slicer/test/fixtures");

/** The session from which a format's large transcripts are made. */
function sampleOf(format) {
  const names = readdirSync(join(fixtures, format)).sort();
  const name = names.find((each) => /^(?:bounce|session|history)\.(?:jsonl|md)$/.test(each));
  return join(fixtures, format, name);
}

/** Writes a recorded session over and over, to at least `size` bytes. */
export function writeTranscript(path, format, size) {
  // Copies repeat their times, so pi's prompts would all seem to have been typed during the first turn.
  const text = readFileSync(sampleOf(format), "utf8");
  const recorded = Buffer.from(format === "pi" ? text.replace(/(?<="timestamp":)1/g, "9") : text);
  const batch = Buffer.concat(Array.from({ length: Math.ceil(50e3 / recorded.length) }, () => recorded));
  const file = openSync(path, "w");
  let written = 0;
  while (written < size) written += writeSync(file, batch);
  // Otherwise the disk would still be busy with this file while it is timed.
  fsyncSync(file);
  closeSync(file);
  return path;
}
