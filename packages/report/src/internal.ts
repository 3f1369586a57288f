// For Crossexamine's own packages. It may change in any release.
export { verdictLabels } from "./describe.ts";
export { renderRequest } from "./request.ts";
export { plural, table } from "./text.ts";
export { withoutEchoes } from "./work.ts";
