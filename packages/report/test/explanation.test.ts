import { explainReason } from "@crossexamine/core/reasons";
import { expect, test } from "vitest";
import { buildReport, renderReport, renderTerminal } from "../src/index.ts";

const reportWith = (code) =>
  buildReport([
    {
      id: "3fa85f641c2e",
      createdAt: "2026-01-01T00:00:00.000Z",
      claim: { kind: "file_created", text: "Created `tax.js`." },
      verdict: "refuted",
      reason: { code, message: "tax.js does not exist." },
      evidence: [],
      origin: { via: "examine" },
    },
  ]);

const views = {
  "the verbose terminal": (report) => renderTerminal(report, { verbose: true }),
  Markdown: (report) => renderReport(report, "md"),
  HTML: (report) => renderReport(report, "html"),
  SARIF: (report) => renderReport(report, "sarif"),
};

test.each(Object.keys(views))("%s explains a known reason, and shows an unknown one as it is", (name) => {
  const { meaning, remedy } = explainReason("file_missing");
  const known = views[name](reportWith("file_missing"));
  expect(known).toContain(meaning);
  expect(known).toContain(remedy);
  for (const code of ["of_a_later_release", "constructor"]) {
    const unknown = views[name](reportWith(code));
    expect(unknown).toContain("does not exist.");
    expect(unknown).not.toMatch(/meaning|what to do|remedy/i);
  }
});
