import { readFileSync } from "node:fs";
import { join } from "node:path";

// Never make a fixture again: each stands for all that users have stored in its format. A new format gets a new one.

const top = (path) => join(import.meta.dirname, "../..", path);

export const fixture = (name) => readFileSync(join(import.meta.dirname, "fixtures", name));

/** By format version. The Cases in each were written by cx itself, for a scripted model and agent. */
export const ledgers = {
  1: readFileSync(top("packages/ledger/test/fixtures/format-1.sqlite")),
  2: fixture("format-2.sqlite"),
  3: fixture("format-3.sqlite"),
  4: fixture("format-4.sqlite"),
  5: fixture("format-5.sqlite"),
};

export const bundle = {
  file: top("packages/prover/test/fixtures/format-1.zip"),
  key: top("packages/prover/test/fixtures/format-1.pub.pem"),
};
