import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Toolchain } from "../contract/toolchain.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { caches } from "./caches.ts";
import { cargoHome, cargoSettings } from "./settings.ts";

export const toolchain: Toolchain = {
  programs: ["cargo"],
  ownLookups: { programs: words("cargo"), starts: words(".gitconfig .config/git .terminfo") },
  variables: ["RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME"],
  optionVariables: ["RUSTFLAGS"],
  trials: [{ program: "rustc", what: "compile Rust", script: "echo 'fn main() {}' >r.rs && rustc r.rs && ./r" }],
  systemSecrets: ["/usr/local/cargo/credentials.toml"],
  homes: () => [
    { folder: pathVariable("RUSTUP_HOME") ?? userFolder.home(".rustup") },
    { folder: cargoHome(), parts: ["bin", "registry", "git"] },
  ],
  settings: async () => cargoSettings(),
  ignoredWithoutGit: ["target"],
  cacheNames: ["target"],
  kindOfIgnored(path, source) {
    if (source !== path || !existsSync(join(dirname(path), "Cargo.toml"))) return undefined;
    // Libraries often ignore their lockfile. Without it, each run would choose the versions anew.
    if (basename(path) === "Cargo.lock") return "dependencies";
    return basename(path) === "target" ? "buildCaches" : undefined;
  },
  needs: ({ allowNetwork }) => ({
    env: allowNetwork ? undefined : { CARGO_NET_OFFLINE: "true", RUSTUP_AUTO_INSTALL: "0" },
    // The real one holds credentials, and Cargo locks files in it.
    standInHomes: { CARGO_HOME: cargoHome() },
  }),
  caches,
};
