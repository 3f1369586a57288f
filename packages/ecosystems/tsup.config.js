import { library } from "../../tooling/tsup.library.js";

export default library([
  "src/index.ts",
  "src/junit.ts",
  "src/checks.ts",
  "src/coverage.ts",
  "src/kit.ts",
  "src/names.ts",
  "src/reach.ts",
  "src/shell/quote.ts",
  "src/testing.ts",
]);
