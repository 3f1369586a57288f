import { join } from "node:path";
import { pathVariable, userFolder } from "../host/folders.ts";
import { harmlessToml } from "../host/settings.ts";

export const cargoHome = (): string => pathVariable("CARGO_HOME") ?? userFolder.home(".cargo");

/** Cargo files its cache under the name of the configured mirror, so it needs its settings even offline. */
export const cargoSettings = (): Map<string, string> =>
  harmlessToml(
    [join(cargoHome(), "config.toml"), join(cargoHome(), "config")],
    ["source", "registries", "alias", "profile", "target", "build"],
  );
