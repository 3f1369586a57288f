import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import AjvDraft04 from "ajv-draft-04";
import addFormats from "ajv-formats";

export const publishedSchema = new URL("../schema/report.schema.json", import.meta.url);

/** Returns a function that lists what is wrong with a document. */
function validator(file) {
  const schema = JSON.parse(readFileSync(file, "utf8"));
  const ajv = new (schema.$schema.includes("draft-04") ? AjvDraft04 : Ajv)({ strict: false, unicodeRegExp: false });
  const validate = addFormats(ajv).compile(schema);
  return (document) => (validate(document) ? [] : validate.errors);
}

export const reportValidator = () => validator(publishedSchema);

export const sarifValidator = () =>
  validator(createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
