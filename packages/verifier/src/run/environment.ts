import { delimiter } from "node:path";
import { toolchains } from "@crossexamine/ecosystems";
import type { Installation } from "../snapshot/snapshot.ts";

export const baseFolderVariables = ["XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"];

/** These say where toolchains are, or which version to use. */
const toolchainVariables = () => ["PATH", ...baseFolderVariables, ...toolchains.list("variables")];

/** Tests can depend on these, and none is a secret. `CI` is passed on but never forced: it makes tools stricter. */
const behaviourVariables = ["LANG", "LC_ALL", "LC_CTYPE", "TZ", "CI", "USER", "LOGNAME"];
/** The variables that mean something only on this machine, unless they are set to a place that the sandbox shows. */
export const hostVariablesBut = (shown: Record<string, string> = {}): string[] =>
  [...toolchainVariables(), "HOME", "TMPDIR"].filter((name) => !(name in shown));

export function valuesOf(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value !== undefined && names.includes(name) ? [[name, value]] : [],
    ),
  );
}

const leadingTo = ({ env, programFolders }: Installation) => ({
  ...env,
  PATH: [...programFolders, process.env.PATH].join(delimiter),
});

/** A run starts from an empty environment and gets only this. */
export function environmentFor(
  needed: Record<string, string>,
  passEnv: readonly string[] = [],
  installation?: Installation,
): Record<string, string> {
  return {
    ...valuesOf([...toolchainVariables(), ...behaviourVariables, ...toolchains.list("optionVariables")]),
    ...needed,
    ...valuesOf(passEnv),
    ...(installation && leadingTo(installation)),
  };
}
