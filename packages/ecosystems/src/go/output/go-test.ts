import type { Summary } from "@crossexamine/core";
import type { Collector, ToolReader } from "../../contract/output.ts";
import { statement, testSummary } from "../../output/counts.ts";
import { blockAfter, pattern } from "../../output/lines.ts";
import { explainGoLog } from "./go-log.ts";

const packageEnding = /(?:\d+\.\d+s|\(cached\)|\[no test files\]|\[(?:build|setup) failed\])/;
const packageLine = pattern(/^(ok|FAIL|\?)\s+(\S+)\s+/, packageEnding, /(?:\s+coverage: .*| \[no tests to run\])?$/);
const resultLine = /^( *)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const speakerLine = /^=== (?:RUN|CONT|NAME|PAUSE) +(\S*)$|^=== NAME$/;
const logEnd = /^ *--- (?:PASS|FAIL|SKIP): |^=== |^(?:ok|FAIL|PASS)\b/;

interface Result {
  at: number;
  name: string;
  status: string;
}

/** What has been seen of the package whose closing line is still to come. */
class PackageRun {
  results: Result[] = [];
  /** With -v a test's log comes before its result, after a line that says who is speaking. */
  logs = new Map<string, number[]>();
  panicAt: number | undefined;
}

export const readGoTest: ToolReader = (lines, found) => {
  let run = new PackageRun();
  let log: number[] | undefined;
  let failedPackages = 0;

  for (const [at, line] of lines.entries()) {
    const speaker = speakerLine.exec(line);
    const [, indent = "", status, name = ""] = resultLine.exec(line) ?? [];
    const [, word, unit = ""] = packageLine.exec(line) ?? [];
    if (speaker) {
      log = run.logs.get(speaker[1] ?? "") ?? [];
      run.logs.set(speaker[1] ?? "", log);
    } else if (status && (indent === "" || name.includes("/"))) {
      run.results.push({ at, name, status });
      log = undefined;
    } else if (word) {
      found.summary(at, summarise(run, word, unit, line));
      readFailures(lines, run, found, word === "FAIL" ? unit : undefined);
      if (word === "FAIL") failedPackages++;
      [run, log] = [new PackageRun(), undefined];
    } else if (line === "FAIL" && closesRun(lines, at, failedPackages)) {
      found.summary(at, statement("go test", "test", "failed"));
      failedPackages = 0;
    } else {
      if (/^(?:panic|fatal error): /.test(line)) run.panicAt ??= at;
      log?.push(at);
    }
  }
  readFailures(lines, run, found);
};

/** A test binary prints a bare FAIL just before its package's line, and `go test` prints another at the very end. */
function closesRun(lines: readonly string[], at: number, failedPackages: number): boolean {
  const next = lines[at + 1] ?? "";
  if (/^FAIL\s|^exit status|^coverage: /.test(next)) return false;
  return failedPackages > 0 || packageLine.test(lines[at - 1] ?? "");
}

function summarise({ results }: PackageRun, word: string, unit: string, line: string): Summary {
  const quiet = word === "?" || line.endsWith("[no tests to run]") ? "empty" : "passed";
  const bare = { ...statement("go test", "test", word === "FAIL" ? "failed" : quiet, false), unit };
  // Without -v only failures are listed.
  if (results.every(({ status }) => status === "FAIL")) return bare;

  const topLevel = results.filter(({ name }) => !name.includes("/"));
  const parents = parentsOf(results);
  const leaves = results.filter(({ name }) => !parents.has(name));
  const count = (among: Result[], status: string) => among.filter((result) => result.status === status).length;
  const [passed, failed, skipped] = [count(topLevel, "PASS"), count(topLevel, "FAIL"), count(topLevel, "SKIP")];
  const withSubtests = count(results, "PASS");
  const otherCounts = [withSubtests, withSubtests - passed, count(leaves, "PASS"), topLevel.length, results.length];
  const summary = testSummary("go test", { complete: false, unit, passed, failed, skipped, otherCounts });
  return summary.outcome === "empty" && skipped > 0 && word === "ok" ? summary : { ...summary, outcome: bare.outcome };
}

function parentsOf(results: readonly Result[]): Set<string> {
  return new Set(results.flatMap(({ name }) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))));
}

function readFailures(lines: readonly string[], run: PackageRun, found: Collector, failedUnit?: string): void {
  const failed = run.results.filter(({ status }) => status === "FAIL");
  const parents = parentsOf(failed);
  for (const { at, name } of failed) {
    if (parents.has(name)) continue;
    const before = (run.logs.get(name) ?? []).map((line) => lines[line] ?? "");
    found.failure(at, { name, ...explainGoLog([...before, ...blockAfter(lines, at, logEnd)]) });
    run.logs.delete(name);
  }
  for (const { name, status } of run.results) {
    if (status === "FAIL" || parents.has(name)) continue;
    for (const line of run.logs.get(name) ?? []) found.passingLog(line);
    run.logs.delete(name);
  }
  if (failedUnit !== undefined && failed.length === 0 && run.panicAt !== undefined) {
    found.failure(run.panicAt, { name: failedUnit, ...explainGoLog([lines[run.panicAt] ?? ""]) });
  }
}
