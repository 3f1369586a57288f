export { limits as bundleLimits } from "./archive.ts";
export { type State as BundleState, statesOf } from "./contents.ts";
export { ensureSigningKey, keyIdOf, publicKeyIn, readPrivateKey, readPublicKey } from "./keys.ts";
export type { Manifest, Omission } from "./manifest.ts";
export { type Bundle, readBundle } from "./read.ts";
export { BundleRefusal } from "./refusal.ts";
export type { TreeFile } from "./tree.ts";
export { type BundleRequest, writeBundle } from "./write.ts";
