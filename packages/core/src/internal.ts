// For Crossexamine's own packages. It may change in any release.

export { anyOf } from "./any-of.ts";
export { checkKinds } from "./check.ts";
export { instructionClaimKinds } from "./claim.ts";
export { decodeForSearch, encodeLike } from "./encoding.ts";
export { codeOf, ExplainedError, messageOf, withRemedy } from "./errors.ts";
export { escapeRegExp } from "./escape-regexp.ts";
export { instructionPaths, instructionPlaces } from "./instruction-files.ts";
export { isWithin } from "./is-within.ts";
export { maskAll, maskStudy } from "./mask.ts";
export { once } from "./once.ts";
export { isolations } from "./process.ts";
export { ruling } from "./ruling.ts";
export { stamp } from "./stamp.ts";
export { gateNames, observationKinds, sides } from "./trial.ts";
