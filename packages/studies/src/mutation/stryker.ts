import type { Editor } from "@crossexamine/ecosystems";
import type { Tried } from "../mutants/results.ts";
import type { MutantResult, Suite } from "../mutants/suite.ts";

/** Stryker counts a `Timeout` as detected. It is not counted here, and the report must give the same score. */
const statuses: Record<MutantResult["status"], string> = {
  killed: "Killed",
  survived: "Survived",
  flaky: "Ignored",
  timeout: "Ignored",
  broken: "RuntimeError",
  pending: "Pending",
};

function positionIn(text: string, offset: number) {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Writes the report in the schema of mutation-testing-elements, which Stryker's viewer and dashboard read. */
export function strykerReport(
  tried: readonly (Tried & { reached?: boolean })[],
  { test, green }: Suite,
  editor: Editor,
) {
  const files: Record<string, { language: string; source: string; mutants: object[] }> = {};
  for (const [index, { mutant, status, reason, killedBy, reached }] of tried.entries()) {
    const { path, source, edit, operator } = mutant;
    files[path] ??= { language: editor.highlightAs(path), source, mutants: [] };
    files[path].mutants.push({
      id: String(index + 1),
      mutatorName: operator,
      replacement: edit.text,
      location: { start: positionIn(source, edit.start), end: positionIn(source, edit.end) },
      status: status === "survived" && reached === false ? "NoCoverage" : statuses[status],
      statusReason: reason,
      killedBy: killedBy?.map((name) => String(green.indexOf(name) + 1)),
    });
  }
  return {
    schemaVersion: "2",
    thresholds: { high: 80, low: 60 },
    framework: { name: "Crossexamine" },
    files,
    testFiles: { [test.path]: { tests: green.map((name, index) => ({ id: String(index + 1), name })) } },
  };
}
