import { byPrefix, compiled } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

/** A further word after `zig build` names one of the project's own steps, which may do anything. */
const startsMore = (args: readonly string[]) => args.some((arg) => !arg.startsWith("-"));

export const zig: Ecosystem = {
  name: "zig",
  source: { extensions: ["zig"], lineComment: "//", readsEnvironment: /\bgetEnv(?:VarOwned|Map)\b/ },
  commands: {
    tools: [
      byPrefix(["zig build test", "zig test"], { kinds: ["test"], implies: compiled, silent: true, startsMore }),
      byPrefix("zig build", { kinds: compiled, silent: true, startsMore }),
    ],
  },
  manifests: { names: ["build.zig"] },
};
