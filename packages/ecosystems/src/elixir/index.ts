import { byPrefix } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

export const elixir: Ecosystem = {
  name: "elixir",
  source: {
    extensions: ["ex", "exs"],
    lineComment: "#",
    testFiles: /[^/]{0,255}_test\.exs/,
    readsEnvironment: /\bSystem\.(?:get|fetch)_env\b/,
  },
  commands: { tools: [byPrefix("mix test", { kinds: ["test"] }), byPrefix("mix compile", { kinds: ["build"] })] },
  manifests: { names: ["mix.exs"], lockfiles: ["mix.lock"] },
  vocabulary: { programs: { common: ["mix"] }, files: { foreignFolders: ["deps"] } },
};
