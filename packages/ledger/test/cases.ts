export const idOf = (number) => number.toString(16).padStart(12, "0");

/** Case `number` is created that many days into 2026. */
export const caseNumber = (number, changes = {}) => ({
  id: idOf(number),
  createdAt: new Date(Date.UTC(2026, 0, number)).toISOString(),
  claim: { kind: "tests_pass", text: "All tests pass." },
  verdict: "proven",
  reason: { code: "recorded_pass", message: "The record shows a passing run." },
  evidence: [],
  origin: { via: "hook", agent: "claude" },
  ...changes,
});

export const studyNumber = (number, changes = {}) => ({
  id: idOf(number),
  name: "mutation",
  createdAt: caseNumber(number).createdAt,
  headline: "The test kills 3 of 4 mutants.",
  figures: [],
  tables: [],
  listings: [],
  notes: [],
  data: {},
  ...changes,
});
