import { describe, expect, test } from "vitest";
import { buildReport, isReport, renderReport } from "../src/index.ts";
import { detective, everyCase, study } from "./samples.ts";

const formats = ["json", "md", "html", "sarif"];
const reports = {
  "no Case": buildReport([]),
  "every kind of Case": buildReport(everyCase, { title: "# A title", notes: ["A note"], totals: true }),
  "a study": buildReport([], { studies: [study] }),
};

describe.each(Object.entries(reports))("a report of %s", (_, report) => {
  test.each(formats)("is recognised as %s, and as no other format", (format) => {
    const text = renderReport(report, format);
    expect(formats.filter((each) => isReport(text, each))).toEqual([format]);
  });
});

test.each([
  "## Crossexamine\n\nRun `cx check` before you commit.\n",
  `${renderReport(reports["every kind of Case"], "md")}\n## My notes\n\nAsk about this.\n`,
  `# Agents\n\n${renderReport(reports["no Case"], "md")}`,
  '{ "schemaVersion": 1, "cases": [] }',
  '{ "runs": [{ "tool": { "driver": { "name": "CodeQL" } } }] }',
  "<!doctype html>\n<title>Crossexamine: my notes</title>",
])("a person's own file is no report: %#", (text) => {
  expect(formats.filter((format) => isReport(text, format))).toEqual([]);
});

test("Markdown gives a test whole or not at all", () => {
  const shown = (content) => {
    const flip = detective.evidence.find(({ type }) => type === "flip");
    const evidence = [{ ...flip, check: { ...flip.check, test: { path: "a.test.js", content } } }];
    return renderReport(buildReport([{ ...detective, evidence }]), "md");
  };
  const long = `${"# one(\t);  \n".repeat(200)}\`\`\`\nconst wide = "${"w".repeat(500)}";\n`;
  expect(shown(long)).toContain(`\n${long}\`\`\`\`\n`);
  expect(isReport(shown(long), "md")).toBe(true);
  expect(shown(long.repeat(10))).not.toContain("one(");
});
