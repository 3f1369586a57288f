import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

export const vocabulary: Vocabulary = {
  programs: { common: words("mix iex elixir"), interpreters: ["elixir"] },
  files: { names: words(".formatter.exs .credo.exs .iex.exs"), localFolders: ["_build"], foreignFolders: ["deps"] },
  packages: {
    wellKnown: words("ecto oban absinthe credo dialyxir httpoison ex_machina mox excoveralls phoenix_live_view"),
    installedAs: { ecto: "ecto_sql" },
    labels: ["Elixir", "Hex"],
  },
};
