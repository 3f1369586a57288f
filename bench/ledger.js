import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLedger } from "../packages/ledger/dist/index.js";
import { median } from "./shared/median.js";

const size = 100_000;
const batch = 5000;
const verdicts = ["proven", "proven", "proven", "insufficient_evidence", "insufficient_evidence", "refuted", "warning"];
const agents = ["claude-code", "codex", "gemini-cli"];

/** One every five minutes, for about a year. */
const caseNumber = (number) => ({
  id: number.toString(16).padStart(12, "0"),
  createdAt: new Date(Date.UTC(2026, 0, 1) + number * 300_000).toISOString(),
  claim: { kind: number % 4 ? "tests_pass" : "lint_passes", text: `All ${number} checks pass.` },
  verdict: verdicts[number % verdicts.length],
  reason: { code: `reason_${number % 11}`, message: "The record shows how the check ended." },
  evidence: [
    {
      type: "recorded",
      check: { type: "record" },
      command: "npm test",
      exitCode: 0,
      outcome: "passed",
      caveats: [],
      output: "ok 1 - adds two numbers\n".repeat(40),
    },
  ],
  origin: { via: "hook", agent: agents[number % agents.length], session: `session-${Math.floor(number / 50)}` },
});

function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export default function measure() {
  const folder = mkdtempSync(join(tmpdir(), "cxbench-"));
  const ledger = openLedger(folder);
  try {
    for (let first = 0; first < size; first += batch) {
      ledger.append(Array.from({ length: batch }, (_, index) => caseNumber(first + index)));
    }
    const readingAll = timeOf(() => {
      for (const _ of ledger.scan());
    });
    const queries = [
      ["the first 50 summaries", 100, () => ledger.summaries({ limit: 50 })],
      ["the last 50 summaries", 100, () => ledger.summaries({ limit: 50, offset: size - 50 })],
      ["a search that finds nothing", 10, () => ledger.summaries({ limit: 50, text: "nowhere" })],
      ["stats", 10, () => ledger.stats()],
      ["stats of a search", 10, () => ledger.stats({ text: "All 99" })],
      ["the timeline", 10, () => ledger.timeline()],
    ];
    return [
      { name: "reading all of 100,000 Cases", value: readingAll, unit: "ms" },
      ...queries.flatMap(([name, atLeast, query]) => {
        const typical = median(Array.from({ length: 5 }, () => timeOf(query)));
        return [
          { name, value: typical, unit: "ms" },
          { name: "  times quicker than reading all", value: readingAll / typical, unit: "x", target: { atLeast } },
        ];
      }),
    ];
  } finally {
    ledger.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
