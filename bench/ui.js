import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLedger } from "../packages/ledger/dist/index.js";
import { median } from "./shared/median.js";

const cx = join(import.meta.dirname, "../apps/cli/bin/cx.js");
const [cases, batch, runs] = [100_000, 2000, 7];
const yearMs = 365 * 86_400_000;

const agents = ["claude-code", "codex", "gemini-cli", "opencode", "copilot"];
const verdicts = ["proven", "proven", "proven", "proven", "refuted", "insufficient_evidence", "warning"];
const kinds = ["tests_pass", "build_passes", "lint_passes"];

const caseAt = (index, now) => ({
  id: index.toString(16).padStart(12, "0"),
  createdAt: new Date(now - yearMs * (1 - index / cases)).toISOString(),
  claim: { kind: kinds[index % kinds.length], text: `All checks of module ${index} pass.` },
  verdict: verdicts[index % verdicts.length],
  reason: { code: `reason_${index % 11}`, message: "The agent's last run of this check shows it." },
  evidence: [
    {
      ...{ type: "recorded", check: { type: "record" }, command: "npm test", exitCode: 0 },
      ...{ outcome: "passed", caveats: [], output: "ok - adds two numbers\n".repeat(40) },
    },
  ],
  origin: { via: "hook", agent: agents[index % agents.length] },
});

function fill(folder) {
  const [ledger, now] = [openLedger(folder), Date.now()];
  for (let start = 0; start < cases; start += batch) {
    ledger.append(Array.from({ length: batch }, (_, offset) => caseAt(start + offset, now)));
  }
  ledger.close();
}

const listed = "verdicts=refuted,warning,blocked,proven,insufficient_evidence,overridden";

/** The requests that the page makes for each. */
const actions = {
  "open the ledger": ["facets", "chart", `cases?${listed}`],
  "search for one Case": ["chart?text=module+777+", `cases?${listed}&text=module+777+`],
  "filter by agent": ["chart?agent=codex", `cases?${listed}&agent=codex`],
  "turn to the last page": [`cases?${listed}&offset=${cases - 50}`],
  "open a Case": ["cases/00000000c350"],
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
  fill(join(home, "crossexamine"));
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
