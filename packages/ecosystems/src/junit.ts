// An entry of its own, so that only a runner that reads such reports loads the XML parser.
export { type JUnitCase, readJUnitReport } from "./output/junit.ts";
