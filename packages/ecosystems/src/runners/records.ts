import { readFileSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Executed, type Observable, Observation, type TestError } from "@crossexamine/core";
import * as z from "zod/mini";
import type { Assignment, Observed, RunnerReport } from "../contract/tests.ts";
import { statOf } from "../host/disk.ts";
import { nameSeparator } from "./names.ts";
import { filesReadBy } from "./text-tools.ts";

const largestReport = 64 * 1024 * 1024;
const longestMessage = 1000;

/** The test can write to this folder too, so a link or a pipe in a report's place is not read. */
export function readOutputFile(outputDir: string, name: string): string {
  const path = join(outputDir, name);
  const stats = statOf(path);
  return stats?.isFile() && stats.size <= largestReport ? readFileSync(path, "utf8") : "";
}

export function parseJson<T>(text: string, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export const parseJsonLines = <T>(text: string, schema: z.ZodMiniType<T>): T[] =>
  text.split("\n").flatMap((line) => (line.startsWith("{") ? (parseJson(line, schema) ?? []) : []));

export const tidyMessage = (text: string): string => stripVTControlCharacters(text).trim().slice(0, longestMessage);

const dependencyPath = /(?:^|\/)(?:node_modules|site-packages|vendor)\//;

/** The first of the frames that lies in the repository's own code. */
export function locate(frames: { path: string; line: number }[], root: string): TestError["location"] {
  return frames
    .filter(({ path }) => isAbsolute(path))
    .map(({ path, line }) => ({ path: relative(root, path), line }))
    .find(({ path }) => !path.startsWith("../") && !dependencyPath.test(path));
}

const stackFrame =
  /^[ \t]*at (?:.{0,300}? \(|async )?(?:file:\/\/)?(\/[^?\n]{0,1000}?)(?:\?[^:\n]{0,300})?:(\d{1,9}):\d+\)?$/gm;

export const framesOfStack = (stack: string) =>
  [...stripVTControlCharacters(stack).matchAll(stackFrame)].map(([, path = "", line]) => ({
    path: path.replace(/(?:%[\dA-F]{2})+/g, (escaped) => Buffer.from(escaped.replaceAll("%", ""), "hex").toString()),
    line: Number(line),
  }));

const ReportedError = z.object({
  kind: z.enum(["assertion", "exception", "timeout"]),
  name: z.string(),
  message: z.string(),
  /** Innermost first, as a list or as V8 prints them. */
  frames: z.optional(z.array(z.object({ path: z.string(), line: z.int() }))),
  stack: z.optional(z.string()),
});

/** What our reporters write, one to a line, so that all up to a crash is kept. */
const ReportRecord = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("test"),
    names: z.array(z.string()),
    status: z.enum(["passed", "failed", "skipped", "expected_failure"]),
    phase: z.optional(z.enum(["call", "hook", "subtest"])),
    error: z.optional(ReportedError),
  }),
  z.object({ type: z.literal("problem"), message: z.string() }),
  z.object({ type: z.literal("end") }),
]);

function toTestError({ kind, name, message, frames, stack = "" }: z.infer<typeof ReportedError>, root: string) {
  return { kind, name, message: tidyMessage(message), location: locate(frames ?? framesOfStack(stack), root) };
}

export function readReport({ outputDir }: Assignment, { root }: { root: string }): RunnerReport {
  const report: RunnerReport = { complete: false, problems: [], tests: [] };
  for (const record of parseJsonLines(readOutputFile(outputDir, "report.jsonl"), ReportRecord)) {
    report.complete = record.type === "end";
    if (record.type === "problem") report.problems.push(tidyMessage(record.message));
    if (record.type !== "test") continue;
    const { names, status, phase, error } = record;
    report.tests.push({ name: names.join(nameSeparator), status, phase, error: error && toTestError(error, root) });
  }
  return report;
}

/** What our observers write. `blind` says that a process was started which they could not follow. */
const ObserverRecord = z.discriminatedUnion("type", [
  z.extend(Observation, { type: z.literal("observation") }),
  z.extend(Executed, { type: z.literal("executed") }),
  z.object({ type: z.literal("command"), argv: z.array(z.string()), cwd: z.string() }),
  z.object({ type: z.enum(["watching", "blind"]) }),
]);

export function readObserved({ outputDir, watch }: Assignment, observable: readonly Observable[]): Observed {
  const records = parseJsonLines(readOutputFile(outputDir, "observed.jsonl"), ObserverRecord);
  const has = (type: string) => records.some((record) => record.type === type);
  const distinct = [...new Map(records.map((record) => [JSON.stringify(record), record])).values()];
  const reads = distinct
    .flatMap((record) => (record.type === "command" ? filesReadBy(record.argv, record.cwd) : []))
    .filter((path) => watch?.code.includes(path))
    .map((subject) => ({ kind: "source_read" as const, subject }));
  return {
    observes: has("watching") ? observable.filter((what) => what !== "execution" || !has("blind")) : [],
    observations: [
      ...distinct.flatMap((record) => (record.type === "observation" ? Observation.parse(record) : [])),
      ...reads,
    ],
    executed: distinct.flatMap((record) => (record.type === "executed" ? Executed.parse(record) : [])),
  };
}

/** How our scripts learn their task: a file beside them, and a variable that follows a relocated copy. */
export function briefing({ project, test, only, watch, outputDir, testPaths }: Assignment) {
  const task = { test: test.path, only, watch, outputDir, testPaths };
  return { scripts: { "task.json": JSON.stringify(task) }, env: { CROSSEXAMINE_ROOT: project.root } };
}
