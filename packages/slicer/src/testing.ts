import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import * as checks from "./conformance/checks.ts";
import { type Trial, withTrial } from "./conformance/trial.ts";
import { defineFormat, type Format } from "./format.ts";

export interface Sample extends checks.Expected {
  /** A clean transcript, as text. One with several turns tests the most. */
  path: string | URL;
}

export interface ConformanceCheck {
  name: string;
  /** Rejects if the format fails the check. */
  run(): Promise<void>;
}

/** What every format must do, as checks for any test framework to run. `seed` picks where samples are cut. */
export function conformanceChecks(format: Format, samples: Sample[], { seed = 1 } = {}): ConformanceCheck[] {
  defineFormat(format);
  if (samples.length === 0) throw new RangeError(`Give at least one sample of the ${format.name} format.`);
  return samples.flatMap((sample) => {
    const path = sample.path instanceof URL ? fileURLToPath(sample.path) : sample.path;
    const all: Record<string, (trial: Trial) => Promise<void>> = {
      "is detected, and reads alike from both ends": (trial) => checks.readsSample(trial, sample),
      "declines other files": checks.declinesOtherFiles,
      ...checks.textChecks,
      ...(checks.isJsonLines(readFileSync(path)) ? checks.jsonLinesChecks : {}),
      "survives truncation": (trial) => checks.survivesTruncation(trial, seed),
    };
    return Object.entries(all).map(([name, check]) => ({
      name: `${format.name}, ${basename(path)}: ${name}`,
      run: () => withTrial(format, path, check),
    }));
  });
}
