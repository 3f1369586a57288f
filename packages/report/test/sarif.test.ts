import { expect, test } from "vitest";
import { buildReport, renderReport } from "../src/index.ts";
import { everyCase, falsePass, finding, instruction, leftOver, study, warning } from "./samples.ts";
import { sarifValidator } from "./validators.ts";

const logOf = (cases) =>
  JSON.parse(renderReport(buildReport(cases, { studies: [study] }), "sarif", { version: "1.2.3" }));
const resultsOf = (cases) => logOf(cases).runs[0].results;

test("the log is valid SARIF 2.1.0, and each result has its rule", () => {
  const faultsOf = sarifValidator();
  const log = logOf([...everyCase, instruction("refuted", 0, "é #?%\\\ud800:.md")]);
  expect([faultsOf(log), faultsOf(logOf([]))]).toEqual([[], []]);
  const [{ tool, results }] = log.runs;
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));

  results[0].level = "grave";
  expect(faultsOf(log)).not.toEqual([]);
});

test.for([
  ["a regression", finding("unintended"), "error src/re%20fund.js:4"],
  ["an unclear change", finding("unclear"), "warning src/re%20fund.js:4"],
  ["an intended change", finding("intended"), "note src/re%20fund.js:4"],
  ["a stale instruction", instruction("refuted"), "error AGENTS.md:7"],
  ["one outside the repository", instruction("refuted", 7, "~/.claude/CLAUDE.md"), "error .:1"],
  ["text that should be gone", leftOver, "error src/tax.js:9"],
  ["a failing test", falsePass, "error test/refund.test.js:1"],
  ["a warning with no file", warning, "warning .:1"],
])("%s has a level and a place", ([, shown, expected]) => {
  const [{ level, locations }] = resultsOf([shown]);
  const { artifactLocation, region } = locations[0].physicalLocation;
  expect(`${level} ${artifactLocation.uri}:${region.startLine}`).toBe(expected);
});

test("a fingerprint outlives a run, a moved line and a seat's wording, and tells twins apart", () => {
  const printsOf = (cases) =>
    resultsOf(cases).map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
  const reworded = { ...finding("unintended"), id: "5".repeat(12) };
  reworded.claim.text = "In other words";
  const before = printsOf([instruction("refuted", 7), finding("unintended")]);
  expect(printsOf([{ ...instruction("refuted", 20), id: "6".repeat(12) }, reworded])).toEqual(before);
  expect(
    new Set(printsOf([instruction("refuted", 7), instruction("refuted", 8), instruction("refuted", 7, "CLAUDE.md")]))
      .size,
  ).toBe(3);
});

test("a quote makes no link and no placeholder", () => {
  const [{ message }] = resultsOf([{ ...warning, claim: { kind: "pushed", text: "[a](b) {0}" } }]);
  expect(message.text).toContain("\\[a\\](b) {{0}}");
});
