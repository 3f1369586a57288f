import type { ToolReader } from "../contract/output.ts";
import { statement, testSummary } from "../output/counts.ts";
import { matches } from "../output/lines.ts";

const closingLine = /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/;
const listedTest = /^\s+\d+ - (\S+) \(([A-Z][\w ]*)\)(?:\s.*)?$/;

export const readCtest: ToolReader = (lines, found) => {
  const listed = [...matches(lines, listedTest)];
  const skipped = listed.filter(([, , how]) => how === "Skipped").length;
  for (const [at, failures = "0", all] of matches(lines, closingLine)) {
    const [failed, total] = [Number(failures), Number(all)];
    const passed = Math.max(0, total - failed - skipped);
    found.summary(at, testSummary("ctest", { complete: true, passed, failed, skipped, otherCounts: [total] }));
  }
  for (const [at] of matches(lines, /^No tests were found!!!$/)) found.summary(at, statement("ctest", "test", "empty"));
  for (const [at, name = "", how = ""] of listed) {
    if (/^(?:Skipped|Disabled|Not Run)$/.test(how)) continue;
    const cause = how === "Timeout" ? "timeout" : /^(?:Failed|Subprocess aborted)$/.test(how) ? "error" : "crash";
    found.failure(at, { name, message: how, cause });
  }
};
