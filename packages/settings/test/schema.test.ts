import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { repositorySchema, userSchema } from "../src/schema.ts";

// After changing a schema, run this test with CX_UPDATE_SCHEMAS=1, then the formatter.
test.for([
  ["repository", repositorySchema],
  ["user", userSchema],
])("the published JSON Schema of the %s's settings is current", ([name, schema]) => {
  const file = new URL(`../schema/${name}.schema.json`, import.meta.url);
  const generated = {
    title: `Crossexamine ${name} settings`,
    allowComments: true,
    allowTrailingCommas: true,
    ...z.toJSONSchema(schema(), { target: "draft-7" }),
  };
  if (process.env.CX_UPDATE_SCHEMAS) writeFileSync(file, `${JSON.stringify(generated, null, 2)}\n`);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(generated);
});
