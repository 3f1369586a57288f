import { join } from "node:path";
import { settingsFiles } from "../../run/known-toolchains.ts";
import { harmlessSettings } from "../../run/tool-settings.ts";
import { matching, present, type Strategy } from "../strategy.ts";

const home = ".cx-cargo";

export const cargo: Strategy = {
  manifests: ["Cargo.toml"],
  separators: ["Cargo.lock"],
  async recipeFor(site) {
    const lockfiles = present(site, "Cargo.lock");
    const settings = await harmlessSettings();
    // The user's mirror, under whose name Cargo files the crates.
    const config = settingsFiles()
      .cargo.map((path) => settings.get(path))
      .find(Boolean);
    return {
      strategy: lockfiles.length > 0 ? "cargo" : "cargo without a lockfile",
      markers: [...matching(site, /(?:^|\/)Cargo\.toml$/), ...lockfiles],
      lockfiles,
      inputs: present(site, ".cargo/config.toml", ".cargo/config"),
      files: { [join(home, "config.toml")]: config ?? "" },
      steps: [{ ways: [["cargo", "fetch"]] }],
      products: [home, "Cargo.lock"],
      env: { CARGO_HOME: join(site.folder, home) },
      // Without a lockfile, the newest crates may need a newer compiler than the user has.
      installEnv: { CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback" },
    };
  },
};
