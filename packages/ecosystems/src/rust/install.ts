import { join } from "node:path";
import type { Installer } from "../contract/install.ts";
import { matching, present } from "../files/project.ts";
import { cargoSettings } from "./settings.ts";

const home = ".cx-cargo";

export const installer: Installer = {
  registries: () => ({
    addresses: /CARGO_(?:HTTP_PROXY|REGISTRIES_\w+_(?:INDEX|PROTOCOL))/,
    paths: /CARGO_HTTP_CAINFO/,
  }),
  manifests: ["Cargo.toml"],
  separators: ["Cargo.lock"],
  async recipeFor(site) {
    const lockfiles = present(site, "Cargo.lock");
    // These name the user's mirror, under whose name Cargo files the crates.
    const config = [...cargoSettings().values()].find(Boolean);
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
