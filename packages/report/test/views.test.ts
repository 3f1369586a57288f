import { Case } from "@crossexamine/core";
import { expect, test } from "vitest";
import { buildReport, renderReport, renderTerminal } from "../src/index.ts";
import {
  detective,
  dropped,
  everyCase,
  falsePass,
  finding,
  leftOver,
  reproduction,
  study,
  suspicion,
} from "./samples.ts";

/** Each view that people read, without its markup. */
const readable = {
  terminal: (report) => renderTerminal(report),
  md: (report) => renderReport(report, "md").replace(/[`*]/g, ""),
  html: (report) =>
    renderReport(report, "html")
      .replace(/<style>[^<]*|<[^>]*>/g, "")
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
};
const views = Object.keys(readable);
const shownIn = (view, cases, options) => readable[view](buildReport(cases, options));
const missing = (text, wanted) => wanted.filter((words) => !text.includes(words));

test("the samples are valid Cases", () => expect(everyCase.map((each) => Case.parse(each))).toEqual(everyCase));

test("every format has the same totals", () => {
  const report = buildReport(everyCase, { studies: [study] });
  const summary = { claims: 10, proven: 3, changes: 1, refuted: 3, warnings: 1, unchecked: 3 };
  expect(JSON.parse(renderReport(report, "json")).summary).toEqual(summary);
  const [run] = JSON.parse(renderReport(report, "sarif")).runs;
  expect(run.properties.summary).toEqual(summary);
  expect(run.results).toHaveLength(summary.refuted + summary.warnings + summary.changes);

  const short = [{ settledOnly: true }, { maxBytes: 400 }].map((options) => renderReport(report, "md", options));
  for (const text of [...views.map((view) => readable[view](report)), ...short]) {
    expect(text).toContain("10 claims: 3 proven (1 behaviour change), 3 refuted, 1 warning, 3 unchecked.");
  }
});

test.for(views)("%s shows the Detective's search, with its hypotheses as opinion", (view) => {
  const wanted = [
    "Seat local (coder): 2 attempts, 3 calls, 4,500 tokens.",
    "the seat's opinion, not evidence",
    "A fee is taken twice · src/refund.js:4",
    "No test fails on the buggy state.",
    "admitted",
    "equal(refund(10), 10);",
    "first fails at commit 3333333333: Round the fee",
    "were installed (npm ci from package-lock.json, 3.0 s)",
    "reproduced, not proven",
  ];
  expect(missing(shownIn(view, [detective, reproduction]), wanted)).toEqual([]);
});

test.for(views)("%s words a finding as bad news about a head and a base", (view) => {
  const text = shownIn(view, [finding("unintended")]);
  const wanted = [
    "regression",
    "src/re fund.js:4",
    "fails on the head and passes on the base",
    "head 1111111111, base 2222222222",
    "equal(refund(10), 10);",
    "cx replay cccccccccccc --rerun",
  ];
  expect(missing(text, wanted)).toEqual([]);
  expect(text).not.toMatch(/buggy|fixed|the fix|✓ proven|A fee is taken twice/);
  for (const label of ["intended", "unclear"]) expect(shownIn(view, [finding(label)])).not.toContain("regression");
});

test.for(views)("%s shows a second seat's Check, and a study", (view) => {
  const wanted = ["asked:", "src/tax.js:9: oldFee(x)", "suggestion of seat second (judge)", "counter()"];
  expect(missing(shownIn(view, [leftOver]), wanted)).toEqual([]);
  const alone = shownIn(view, [], { studies: [study] });
  expect(missing(alone, [study.headline, "its budget ran out", "75%", "line 4", "+new", ...study.notes])).toEqual([]);
  expect(alone).not.toContain("0 claims");
});

test("what a seat only suspected or made up is shown nowhere, unless the terminal is asked", () => {
  const report = buildReport([suspicion, dropped, finding("unclear")]);
  const texts = [renderTerminal(report), ...["md", "html", "sarif"].map((format) => renderReport(report, format))];
  expect(texts.join()).not.toMatch(/Maybe it leaks|Words nobody said|A fee is taken twice|the first try/);
  expect(renderTerminal(report, { verbose: true })).toMatch(
    /suspected a seat says: "Maybe it leaks.*dropped +a seat says:/s,
  );
});

test("with a headline and nothing to show, the terminal prints one line", () => {
  const options = { title: "Review", headline: "Nothing was proven." };
  expect(shownIn("terminal", [suspicion], options)).toBe("Nothing was proven.\n");
  expect(shownIn("terminal", [finding("unclear")], options)).toMatch(/^Review\n\n! behaviour change /);
});

test("Markdown for a comment holds only what was proven or refuted, the worst first", () => {
  const text = renderReport(buildReport(everyCase, { notes: ["A note."], studies: [study] }), "md", {
    settledOnly: true,
  });
  expect(text.match(/(?<=^### )[^:]*/gm)).toEqual(["regression", "refuted", "refuted", "refuted", "proven"]);
  expect(text).not.toMatch(/A note|Hypotheses|suspicion/);
});

test("Markdown fits a GitHub comment, and gives up proofs before refutations", () => {
  const text = renderReport(buildReport([...Array(800).fill(detective), falsePass]), "md");
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(60_000);
  expect(text).toContain("### refuted: `All tests pass.`");
  const [, leftOut] = /For lack of room: (\d+) left out/.exec(text);
  expect(Number(leftOut) + text.match(/^### /gm).length).toBe(801);
});
