import { delimiter } from "node:path";
import type { Installation } from "../install/installation.ts";
import { toolchainVariables } from "./known-toolchains.ts";

/** Tests can depend on these, and none is a secret. `CI` is passed on but never forced: it makes tools stricter. */
const behaviourVariables = ["LANG", "LC_ALL", "LC_CTYPE", "TZ", "CI", "USER", "LOGNAME"];
const compilerVariables = ["GOFLAGS", "CGO_ENABLED", "RUSTFLAGS"];

/** Make package managers use what is there, and not wait for a network that is not. */
const offlineVariables = {
  CARGO_NET_OFFLINE: "true",
  COREPACK_ENABLE_NETWORK: "0",
  GOPROXY: "off",
  MISE_OFFLINE: "1",
  RUSTUP_AUTO_INSTALL: "0",
  UV_OFFLINE: "1",
  npm_config_offline: "true",
};

const quietVariables = { npm_config_update_notifier: "false", pnpm_config_verify_deps_before_run: "false" };

/** The variables that mean something only on this machine, unless they are set to a place that the sandbox shows. */
export const hostVariablesBut = (shown: Record<string, string> = {}): string[] =>
  [...toolchainVariables, "HOME", "TMPDIR"].filter((name) => !(name in shown));

export function valuesOf(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value !== undefined && names.includes(name) ? [[name, value]] : [],
    ),
  );
}

interface Needs {
  root: string;
  allowNetwork: boolean;
  passEnv: readonly string[];
  hasVirtualEnv: boolean;
  pythonPath: string[];
  installation?: Installation;
}

const leadingTo = ({ env, programFolders }: Installation) => ({
  ...env,
  PATH: [...programFolders, process.env.PATH].join(delimiter),
});

/** A run starts from an empty environment and gets only this. */
export function environmentFor(needs: Needs): Record<string, string> {
  return {
    ...valuesOf([...toolchainVariables, ...behaviourVariables, ...compilerVariables]),
    ...quietVariables,
    ...(needs.allowNetwork ? {} : offlineVariables),
    ...(needs.hasVirtualEnv && { UV_NO_SYNC: "1" }),
    ...(needs.pythonPath.length > 0 && { PYTHONPATH: needs.pythonPath.join(":") }),
    MISE_TRUSTED_CONFIG_PATHS: needs.root,
    ...valuesOf(needs.passEnv),
    ...(needs.installation && leadingTo(needs.installation)),
  };
}
