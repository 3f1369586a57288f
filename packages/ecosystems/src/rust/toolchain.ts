import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Toolchain } from "../contract/toolchain.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { harmlessToml } from "../host/settings.ts";

const cargoHome = () => pathVariable("CARGO_HOME") ?? userFolder.home(".cargo");

const isTarget = (path: string) => basename(path) === "target" && existsSync(join(dirname(path), "Cargo.toml"));

/** Cargo files its cache under the name of the configured mirror, so it needs its settings even offline. */
export const cargoSettings = (): Map<string, string> =>
  harmlessToml(
    [join(cargoHome(), "config.toml"), join(cargoHome(), "config")],
    ["source", "registries", "alias", "profile", "target", "build"],
  );

export const toolchain: Toolchain = {
  programs: ["cargo"],
  variables: ["RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME"],
  optionVariables: ["RUSTFLAGS"],
  systemSecrets: ["/usr/local/cargo/credentials.toml"],
  homes: () => [
    { folder: pathVariable("RUSTUP_HOME") ?? userFolder.home(".rustup") },
    { folder: cargoHome(), parts: ["bin", "registry", "git"] },
  ],
  settings: async () => cargoSettings(),
  ignoredWithoutGit: ["target"],
  cacheNames: ["target"],
  kindOfIgnored: (path, source) => (source === path && isTarget(path) ? "buildCaches" : undefined),
  needs: ({ allowNetwork, buildCaches }) => ({
    env: allowNetwork ? undefined : { CARGO_NET_OFFLINE: "true", RUSTUP_AUTO_INSTALL: "0" },
    // Cargo rebuilds every dependency when the path of its home changes.
    lastingHomes: buildCaches.some(({ source }) => isTarget(source)) ? { CARGO_HOME: cargoHome() } : undefined,
  }),
};
