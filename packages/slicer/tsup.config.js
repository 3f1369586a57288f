import { library } from "../../tooling/tsup.library.js";
import { thirdPartyNotices } from "../../tooling/tsup.notices.js";

export default {
  ...library(["src/index.ts", "src/testing.ts"]),
  // The small Zstandard decoder is bundled, so that the package installs nothing else.
  esbuildPlugins: [thirdPartyNotices("dist/THIRD-PARTY-NOTICES.txt", "This library bundles the following packages.")],
};
