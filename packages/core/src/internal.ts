// For Crossexamine's own packages. It may change in any release.

export { anyOf } from "./any-of.ts";
export { anySignal } from "./any-signal.ts";
export { runsCode } from "./check.ts";
export { decodeForSearch, encodeLike } from "./encoding.ts";
export { escapeRegExp } from "./escape-regexp.ts";
export { bytesOfNames, decodeNames, isOddName } from "./file-names.ts";
export { instructionPaths, instructionPlaces, instructionSigns } from "./instruction-files.ts";
export { once } from "./once.ts";
export { isEnvFile, isTemplate } from "./secrets/files.ts";
export { rememberSecrets } from "./secrets/known.ts";
export { knownValueTest } from "./secrets/mask.ts";
export { type FileValue, valuesInFile } from "./secrets/values.ts";
