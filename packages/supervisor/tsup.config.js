import { library } from "../../tooling/tsup.library.js";

export default library([
  "src/index.ts",
  "src/events.ts",
  "src/plugins/index.ts",
  "src/seats/index.ts",
  "src/trust/index.ts",
]);
