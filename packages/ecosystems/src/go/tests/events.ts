import { join } from "node:path";
import type { TestError, TestResult } from "@crossexamine/core";
import * as z from "zod/mini";
import type { FinishedRun, RunnerReport } from "../../contract/tests.ts";
import { nameSeparator } from "../../runners/names.ts";
import { locate, parseJsonLines, tidyMessage } from "../../runners/records.ts";

const Event = z.object({ Action: z.string(), Test: z.optional(z.string()), Output: z.optional(z.string()) });

const statuses: Record<string, TestResult["status"]> = { pass: "passed", fail: "failed", skip: "skipped" };
const framing = /^[ \t]*(?:=== [A-Z]+|--- (?:PASS|FAIL|SKIP):) .*\n/gm;
const panicLine = /^(?:panic|fatal error): (.*?)(?: \[recovered.*\])?$/m;
const panicFrame = /^\t(\/.*\.go):(\d{1,9})/gm;
const logLine = /^[ \t]+([^\s:]+\.go):(\d{1,9}): ?/m;

export const panicFrames = (text: string) =>
  [...text.matchAll(panicFrame)].map(([, path = "", line]) => ({ path, line: Number(line) }));

function errorOf(output: string, root: string, folder: string): TestError {
  const panic = panicLine.exec(output)?.[1];
  if (panic !== undefined) {
    return {
      kind: "exception",
      name: "panic",
      message: tidyMessage(panic),
      location: locate(panicFrames(output), root),
    };
  }
  const [, file, line] = logLine.exec(output) ?? [];
  const location = file ? { path: join(folder, file), line: Number(line) } : undefined;
  return { kind: "assertion", name: "failure", message: tidyMessage(output.replace(logLine, "")), location };
}

/** Reads `go test -json`. Only the package's own last event shows that the run came to its end. */
export function readEvents(run: FinishedRun, folder: string): RunnerReport & { panicked: boolean } {
  const events = parseJsonLines(run.stdout, Event);
  const outputs = new Map<string, string>();
  const ended = new Map<string, TestResult["status"]>();
  for (const { Action, Test = "", Output = "" } of events) {
    const key = Action === "build-output" ? Action : Test;
    outputs.set(key, (outputs.get(key) ?? "") + Output);
    const status = Object.hasOwn(statuses, Action) && statuses[Action];
    if (status) ended.set(Test, status);
  }
  const complete = ended.delete("") && /^(?:PASS|FAIL)\b/m.test(outputs.get("") ?? "");

  const failed = [...ended.keys()].filter((name) => ended.get(name) === "failed");
  // A subtest's panic is printed after its parents have been reported, and so under another name.
  const panicOutput = [...outputs.values()].find((output) => panicLine.test(output) && panicFrames(output).length > 0);
  const lastTop = failed.at(-1)?.split("/")[0];
  const panicking = panicOutput && failed.findLast((name) => name.split("/")[0] === lastTop && !hasFailedChild(name));
  function hasFailedChild(name: string): boolean {
    return failed.some((other) => other.startsWith(`${name}/`));
  }

  const tests = [...ended].map(([id, status]): TestResult => {
    const name = id.replaceAll("/", nameSeparator);
    if (status !== "failed") return { name, status };
    if (hasFailedChild(id)) return { name, status, phase: "subtest" };
    const output = (id === panicking ? panicOutput : outputs.get(id)) ?? "";
    return { name, status, phase: "call", error: errorOf(output.replace(framing, ""), run.root, folder) };
  });
  const problem = outputs.get("build-output") ?? (run.stderr || outputs.get("") || "");
  const problems = tests.length === 0 && run.exitCode !== 0 ? [tidyMessage(problem.replace(/^#.*\n/gm, ""))] : [];
  return { complete, problems, tests, panicked: !!panicking };
}

/** The text that `go test` would have printed without `-json`. */
export const plainOutput = ({ stdout, stderr }: FinishedRun): string =>
  parseJsonLines(stdout, Event).reduce((text, { Output = "" }) => text + Output, "") + stderr;
