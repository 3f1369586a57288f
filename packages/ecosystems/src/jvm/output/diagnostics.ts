import type { Collector } from "../../contract/output.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockAfter, matches } from "../../output/lines.ts";

const javac = /^(?: {2})?(\S+\.java):\d+: error: (.*)$/;
const throughMaven = /^\[ERROR\] (\S+\.(?:java|kt)): ?[[(]\d+(?:, ?\d+)?[\])](?: error:)? (?!\(\w+\) \w+: )(.*)$/;
const kotlinc = /^(?:\[ERROR\] |e: )(?:file:\/\/)?(\S+\.kts?):\d+:\d+:? (.*)$/;

/** The line that names what a message such as "cannot find symbol" is about. */
const symbol = /^(?:\[ERROR\])? +(symbol: .*)$/;
const nextMessage = /^\S*\s*\S+\.(?:java|kt):|^\[INFO\]/;

/** Reads the compilers' errors. */
export function readCompilerErrors(lines: readonly string[], found: Collector): void {
  for (const form of [javac, throughMaven, kotlinc]) {
    for (const [at, file = "", message = ""] of matches(lines, form)) {
      const details = blockAfter(lines, at, nextMessage, 3).flatMap((line) => symbol.exec(line)?.[1] ?? []);
      found.failure(at, diagnostic(file, undefined, [message, ...details].join("\n")));
      if (form === javac) found.source(at + 1);
    }
  }
}

const checkstyleInMaven = /^\[(?:ERROR|WARNING)\] (\S+\.java):\[\d+(?:,\d+)?\] \(\w+\) (\w+): (.*)$/;
const checkstyle = /^\[ERROR\] (\S+\.java):\d+(?::\d+)?: (.*) \[(\w+)\]$/;
const pmdInMaven = /^\[\w+\] PMD Failure: ([\w.$]+):\d+ Rule:(\w+) Priority:\d (.*)$/;
const pmd = /^(\S+\.java):\d+:\t(\w+):\t(.*)$/;

/** Reads the linters' complaints. They also print those that they only warn of, so call this only if one has failed. */
export function readLintErrors(lines: readonly string[], found: Collector): void {
  for (const form of [checkstyleInMaven, pmdInMaven, pmd]) {
    for (const [at, file = "", rule, message = ""] of matches(lines, form)) {
      found.failure(at, diagnostic(file, rule, message));
    }
  }
  for (const [at, file = "", message = "", rule] of matches(lines, checkstyle)) {
    found.failure(at, diagnostic(file, rule, message));
  }
}
