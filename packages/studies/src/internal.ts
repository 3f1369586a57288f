// For Crossexamine's own packages. It may change in any release.

export { locateRepository } from "./eval/locate.ts";
export { parseShard } from "./shards/index.ts";
