import { readFileSync, writeFileSync } from "node:fs";
import { Case, Claim, Evidence, Study } from "@crossexamine/core";
import { reasonsByTopic } from "@crossexamine/core/reasons";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { buildReport, renderReport } from "../src/index.ts";
import { Report, Tally } from "../src/schema.ts";
import { everyCase, study } from "./samples.ts";
import { publishedSchema, reportValidator } from "./validators.ts";

// After changing a Case or a report, run this test with CX_UPDATE_SCHEMAS=1, then the formatter.
test("the published JSON Schema of a report is current", () => {
  const metadata = z.registry();
  for (const [id, schema] of Object.entries({ Case, Claim, Evidence, Study, Tally })) metadata.add(schema, { id });
  // As input, objects may have further fields, which later releases are free to add.
  const generated = {
    title: "Crossexamine report",
    ...z.toJSONSchema(Report, { target: "draft-7", io: "input", metadata, override }),
  };
  if (process.env.CX_UPDATE_SCHEMAS) writeFileSync(publishedSchema, `${JSON.stringify(generated, null, 2)}\n`);
  expect(JSON.parse(readFileSync(publishedSchema, "utf8"))).toEqual(generated);
});

const aboutCodes = {
  description:
    "The examples are every code of this release, and docs/reasons.md explains them. Later releases add more.",
  examples: Object.values(reasonsByTopic).flatMap(Object.keys).sort(),
};

/** Lists the reason codes, and drops the bounds of a safe integer, which would stand at every count. */
function override({ zodSchema, jsonSchema }) {
  if (zodSchema === Case.shape.reason.shape.code) Object.assign(jsonSchema, aboutCodes);
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
}

test("it takes a report with every field, and refuses an unknown verdict", () => {
  const faultsOf = reportValidator();
  const report = JSON.parse(renderReport(buildReport(everyCase, { totals: true, studies: [study] }), "json"));
  expect(faultsOf(report)).toEqual([]);
  report.cases[0].verdict = "guilty";
  expect(faultsOf(report)).toMatchObject([{ instancePath: "/cases/0/verdict" }]);
});
