export const size = 100_000;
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

export function fillLedger(ledger) {
  for (let first = 0; first < size; first += batch) {
    ledger.append(Array.from({ length: batch }, (_, index) => caseNumber(first + index)));
  }
}
