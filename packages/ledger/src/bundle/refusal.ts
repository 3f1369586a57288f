type RefusalCode =
  | "too_large"
  | "malformed"
  | "unsafe_path"
  | "wrong_key"
  | "bad_signature"
  | "changed"
  | "unknown_version"
  | "inconsistent";

/** A bundle failed verification. `code` is stable and meant for programs. */
export class BundleRefusal extends Error {
  override readonly name = "BundleRefusal";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
