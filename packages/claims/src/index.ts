export { extractClaims } from "./extract.ts";
