import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLedger } from "../packages/ledger/dist/index.js";
import { fillLedger, size } from "./shared/large-ledger.js";
import { median } from "./shared/median.js";

const cx = join(import.meta.dirname, "../apps/cli/bin/cx.js");
const runs = 7;

const listed = "verdicts=refuted,warning,blocked,proven,insufficient_evidence,overridden";

/** The requests that the page makes for each. */
const actions = {
  "open the ledger": ["facets", "chart", `cases?${listed}`],
  "search for one Case": ["chart?text=all+777+checks", `cases?${listed}&text=all+777+checks`],
  "filter by agent": ["chart?agent=codex", `cases?${listed}&agent=codex`],
  "turn to the last page": [`cases?${listed}&offset=${size - 50}`],
  "open a Case": ["cases/000000000309"],
};

async function timeOf(address, paths) {
  const headers = { authorization: `Bearer ${address.hash.split("=")[1]}` };
  const start = performance.now();
  for (const path of paths) {
    const response = await fetch(`${address.origin}/api/${path}`, { headers });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
  }
  return performance.now() - start;
}

export default async function measure() {
  const home = mkdtempSync(join(tmpdir(), "cx-bench-"));
  const ledger = openLedger(join(home, "crossexamine"));
  fillLedger(ledger);
  ledger.close();
  const env = { PATH: process.env.PATH, HOME: home, XDG_STATE_HOME: home };
  const server = spawn(process.execPath, [cx, "ui", "--no-open"], { cwd: home, env });
  try {
    const address = new URL(String(await once(server.stdout, "data")));
    const results = [];
    for (const [action, paths] of Object.entries(actions)) {
      const times = [];
      for (let run = 0; run < runs; run++) times.push(await timeOf(address, paths));
      results.push({ name: `cx ui at 100,000 Cases: ${action}`, value: median(times), unit: "ms" });
    }
    return results;
  } finally {
    server.kill();
    rmSync(home, { recursive: true, force: true });
  }
}
