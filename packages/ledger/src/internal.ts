// For Crossexamine's own packages. It may change in any release.

export { limits as bundleLimits } from "./bundle/archive.ts";
export { statesOf } from "./bundle/contents.ts";
export { ensureSigningKey, keyIdOf } from "./bundle/keys.ts";
export type { Omission } from "./bundle/manifest.ts";
export type { TreeFile } from "./bundle/tree.ts";
export { type BundleRequest, writeBundle } from "./bundle/write.ts";
export { isLedgerLocked } from "./faults.ts";
