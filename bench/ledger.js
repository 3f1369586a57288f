import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLedger } from "../packages/ledger/dist/index.js";
import { fillLedger, size } from "./shared/large-ledger.js";
import { median } from "./shared/median.js";

function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export default function measure() {
  const folder = mkdtempSync(join(tmpdir(), "cxbench-"));
  const ledger = openLedger(folder);
  try {
    fillLedger(ledger);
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
