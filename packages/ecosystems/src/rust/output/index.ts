import type { Output } from "../../contract/output.ts";
import { readCargoTest } from "./cargo-test.ts";
import { readNextest } from "./nextest.ts";
import { readRustc } from "./rustc.ts";
import { readRustfmt } from "./rustfmt.ts";

export const output: Output = {
  endsWithFailure: ["cargo test"],
  readers: [readCargoTest, readNextest, readRustc, readRustfmt],
  lacks: {
    tool: [/linker `\w+` not found|rustup could not|requires rustc \d/],
    dependency: [/no matching package named|can't find crate|failed to (?:get|load source for) .*dependency/],
    variable: [/\bNotPresent\b/],
    usage: [/could not find `Cargo\.toml`/],
  },
  // Rust prints this after every panic, and it speaks of an environment variable.
  harmless: /run with `RUST_BACKTRACE=/,
};
