export { readPrivateKey, readPublicKey } from "./keys.ts";
export type { Manifest } from "./manifest.ts";
export { type Bundle, readBundle } from "./read.ts";
export { BundleRefusal } from "./refusal.ts";
