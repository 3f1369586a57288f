import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import { readText } from "../files/project.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { lockfile } from "./manifests.ts";
import { dependenciesIn, mixFile } from "./mix-file.ts";

const namesOf = (name: string) => (name === "phoenix_live_view" ? [name, "LiveView", "Phoenix LiveView"] : [name]);
const withBars = (requirement = "") => requirement.replaceAll(" or ", " || ");

const declaredIn = (text: string): DeclaredVersion[] => [
  ...toolchainRequired(["Elixir"], withBars(/^ *elixir: "([^"]+)"/m.exec(text)?.[1])),
  ...dependenciesIn(text).flatMap(({ name, requirement }) => versionsRequired(namesOf(name), withBars(requirement))),
];

const lockedIn = (text: string): DeclaredVersion[] =>
  [...text.matchAll(/^ *"(\w+)": \{:hex, :\w+, "([^"]+)"/gm)].flatMap(([, name = "", version]) =>
    versionsRequired(namesOf(name), version),
  );

export const facts: Facts = {
  inheritance: /^\s*use (?!GenServer|Supervisor|Application|Agent)/,
  definitions: [
    /^\s*def(?:module|protocol) (?:\w+\.)*(?<name>[A-Z]\w*)/,
    /^\s*(?:def(?:p|macrop?|guardp?|delegate)?|@(?:typep?|opaque|callback)) (?<name>\w+)/,
    /^\s*(?:field|belongs_to|has_many|has_one|embeds_one|embeds_many)[ (]:(?<name>\w+)/,
  ],
  defaults: [
    /\bSystem\.get_env\("(?<name>\w+)"(?:, |\) \|\| )(?<value>"[^"]*")/,
    /^\s*@(?!(?:module|type)?doc|impl|tag)(?<name>\w+) (?<value>[\d_.]+|"[^"#]*")$/,
  ],
  languageNames: /child_spec|code_change|handle_(?:call|cast|info|continue)/,
  toolVariables: /(?:MIX|HEX|ERL|ELIXIR|RELEASE|REBAR)_\w+/,
  versions: {
    names: [mixFile, lockfile],
    async versionsIn(project, path) {
      const text = (await readText(project, ".", path)) ?? "";
      return path.endsWith(lockfile) ? lockedIn(text) : declaredIn(text);
    },
  },
};
