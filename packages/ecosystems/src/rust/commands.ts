import { words } from "../commands/arguments.ts";
import { byPrefix, compiled } from "../commands/by-prefix.ts";
import { anyProgram, downloadsWith } from "../commands/general-hazards.ts";
import type { Commands } from "../contract/commands.ts";

const cargo = {
  filters: words("-p --package --test --bin --example --exclude --skip -E"),
  narrowing: words("--lib --bins --doc --tests --ignored"),
  valued: words(
    "--features -F --target --target-dir --profile --manifest-path -j --jobs --test-threads --color -D -W -A",
  ),
  startsMore: (args: readonly string[]) => args.some((arg) => arg.startsWith("--config")),
};

export const commands: Commands = {
  tools: [
    byPrefix("cargo test", { ...cargo, kinds: ["test"], implies: compiled, unless: words("--no-run --list") }),
    byPrefix("cargo nextest run", { ...cargo, kinds: ["test"], implies: compiled }),
    byPrefix("cargo build", { ...cargo, kinds: compiled }),
    byPrefix("cargo check", { ...cargo, kinds: compiled.toReversed() }),
    byPrefix("cargo clippy", { ...cargo, kinds: ["lint"], implies: compiled }),
    byPrefix("cargo fmt", { ...cargo, kinds: ["lint"], formatter: true, needs: ["--check"], silent: true }),
  ],
  // This reads `cargo +nightly test`.
  launchers: [
    { program: /^cargo$/, inner: ([first, ...rest]) => (first?.startsWith("+") ? ["cargo", ...rest] : undefined) },
  ],
  formatters: ["rustfmt"],
  spokenRunners: ["cargo"],
  mentions: { test: ["nextest"], typecheck: ["cargo check"], lint: ["clippy"] },
  onlyRead: { cargo: /^(?:tree|metadata|test .*--list)\b/ },
  onlyFormats: /^(?:cargo fmt|rustfmt)\b/,
  hazards: {
    never_ends: [/\bcargo watch\b/],
    rewrites: [/\bcargo (?:\+\w+ )?fmt\b(?![^&|;\n]{0,1000}--(?:check|diff))/],
  },
  hazardHints: { downloads: [downloadsWith("cargo"), anyProgram("rustup")] },
  choosesProgram: /RUSTC/,
};
