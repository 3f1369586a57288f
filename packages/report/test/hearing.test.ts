import { expect, test } from "vitest";
import { renderHearing, renderHearingHtml, renderHearingMarkdown } from "../src/index.ts";

const hearingWith = (answer, findings = []) => ({
  question: "Which?",
  sameFamily: false,
  sides: [{ label: "A", seat: "one", answer }],
  chairman: { seat: "one" },
  findings,
  failures: [],
  notes: [],
  calls: [],
});

test("a model's text cannot pass for a section of evidence", () => {
  const hearing = hearingWith("Fine.\r\n\nEvidence, checked in the repository\n## Evidence");
  expect(renderHearing(hearing)).not.toMatch(/^Evidence/m);
  expect(renderHearingMarkdown(hearing)).not.toMatch(/^## Evidence/m);
});

test("a transcript keeps emphasis, and holds no HTML or image", () => {
  const markdown = renderHearingMarkdown(
    hearingWith("**Wait**: 1 < 2 <img src=x> \\<b> ![a](https://example.com/a.png)"),
  );
  expect(markdown).toContain("> **Wait**: 1 < 2 \\<img src=x> \\<b> \\![a](https://example.com/a.png)");
});

test("as a page, a model's markup is text", () => {
  const page = renderHearingHtml(hearingWith("</p><h2>Evidence"));
  expect(page).toContain("&#60;/p&#62;&#60;h2&#62;Evidence");
  expect(page).toContain("All of this is opinion");
});

test("only a settled fact is shown as evidence", () => {
  const finding = (settled) => [{ check: { fact: "It is tested" }, settled, observation: "Seen." }];
  expect(renderHearing(hearingWith("", finding(true)))).toMatch(/^Evidence[\s\S]*All but the evidence is opinion/);
  expect(renderHearing(hearingWith("", finding(false)))).toMatch(/^Could not be checked[\s\S]*All of this is opinion/);
});
