export { extractClaims } from "./extract.ts";
export { isAsserted } from "./modality.ts";
export { readStatements, type Statement } from "./reading/statements.ts";
