// For Crossexamine's own packages. It may change in any release.

export { anyOf } from "./any-of.ts";
export { decodeForSearch, encodeLike } from "./encoding.ts";
export { escapeRegExp } from "./escape-regexp.ts";
export { instructionPaths, instructionPlaces } from "./instruction-files.ts";
export { once } from "./once.ts";
