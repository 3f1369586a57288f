import { join } from "node:path";
import type { TestError, TestResult } from "@crossexamine/core";
import type { FinishedRun, Project, RunnerReport } from "../../contract/tests.ts";
import { foldersUp } from "../../files/project.ts";
import { nameSeparator } from "../../runners/names.ts";
import { tidyMessage } from "../../runners/records.ts";

const resultLine = /^test (\S+)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b/gm;
const startLine = /^running \d+ tests?$/gm;
const summaryLine = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored;/gm;
const failureSection = /^---- (\S+) stdout ----\n([\s\S]*?)(?=^---- \S+ stdout ----$|^failures:$)/gm;
const panic =
  /^thread '.{0,1000}'(?: \(\d+\))? panicked at (.{1,1000}):(\d{1,9}):\d+:\n([\s\S]*?)(?=^note: |^stack backtrace:|^thread '|$(?![\s\S]))/gm;

const statuses: Record<string, TestResult["status"]> = { ok: "passed", FAILED: "failed", ignored: "skipped" };

function errorOf(section: string, pathOf: (file: string) => string | undefined): TestError {
  const [, file = "", line, text = section] = [...section.matchAll(panic)].at(-1) ?? [];
  const path = pathOf(file);
  const location = path === undefined ? undefined : { path, line: Number(line) };
  const kind = /^assertion |did not panic as expected/.test(text.trim()) ? "assertion" : "exception";
  return { kind, name: "panic", message: tidyMessage(text), location };
}

/** Stable Rust has no structured report, so the harness's lines are believed only if its own totals agree. */
export function readLibtest({ stdout, stderr, exitCode, cwd }: FinishedRun, project: Project): RunnerReport {
  // Paths start at the workspace's root, which may be any folder above the crate.
  const pathOf = (file: string) =>
    foldersUp(cwd)
      .map((folder) => join(folder, file))
      .find((path) => project.paths.has(path));
  const sections = new Map([...stdout.matchAll(failureSection)].map(([, name, text = ""]) => [name, text]));
  const tests = [...stdout.matchAll(resultLine)].map(([, id = "", word = ""]): TestResult => {
    const [name, status = "skipped"] = [id.replaceAll("::", nameSeparator), statuses[word]];
    return status === "failed"
      ? { name, status, phase: "call", error: errorOf(sections.get(id) ?? "", pathOf) }
      : { name, status };
  });

  const summaries = [...stdout.matchAll(summaryLine)];
  const counted = summaries.flatMap((summary) => summary.slice(1)).reduce((sum, count) => sum + Number(count), 0);
  const started = stdout.match(startLine)?.length ?? 0;
  const errors = stderr.match(/^error\b.*/gm) ?? [stderr];
  return {
    complete: started > 0 && summaries.length === started && counted === tests.length,
    problems: started === 0 && exitCode !== 0 ? errors.slice(0, 5).map(tidyMessage) : [],
    tests,
  };
}
