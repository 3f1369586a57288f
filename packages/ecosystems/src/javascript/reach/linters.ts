import { allValues, words } from "../../commands/arguments.ts";
import type { ReachTool } from "../../contract/reach.ts";
import { selectFiles, splitArguments } from "../../reach/operands.ts";

const prettierFlags = {
  valued: words("--config --ignore-path --plugin --log-level --cache-location --cache-strategy --end-of-line"),
  bare: words("--check -c --list-different -l --cache --ignore-unknown -u"),
};

const prettier: ReachTool = {
  commands: ["prettier"],
  dependsOn: "file",
  settings: /(?:^|\/)(?:\.prettierrc\.\w+|prettier\.config\.\w+|tailwind\.config\.\w+)$/,
  select: (call) =>
    splitArguments(call.args, prettierFlags)?.operands.length
      ? selectFiles(call, prettierFlags, /./, ["--ignore-unknown", "--no-error-on-unmatched-pattern"])
      : undefined,
};

const eslintFlags = {
  valued: words(
    "--config -c --max-warnings --ext --cache-location --cache-strategy --rule --ignore-pattern --format -f",
  ),
  bare: words("--cache --quiet --color --report-unused-disable-directives"),
};

const flatSettings = /(?:^|\/)eslint\.config\.\w+$/;

/** These rules find fault with a file because of what others do not import. */
const looksAtImporters = /no-unused-modules|unused-exports/;

const eslint: ReachTool = {
  commands: ["eslint"],
  // A shared configuration does not show whether a rule knows types or follows imports.
  dependsOn: "imports",
  settings: /(?:^|\/)(?:eslint\.config\.\w+|\.eslintrc[.\w]*)$/,
  select(call) {
    const allowsSome = allValues(call.args, ["--max-warnings"]).some((most) => Number(most) > 0);
    if (allowsSome || looksAtImporters.test(call.settings)) return undefined;
    if ([...call.project.paths].some((path) => flatSettings.test(path)))
      return selectFiles(call, eslintFlags, /\.(?:[cm]?[jt]sx?|vue|svelte|astro|mdx?)$/, ["--no-warn-ignored"]);
    // With the older settings, a file that is named is linted whatever its extension.
    const selection = selectFiles(call, eslintFlags, /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/);
    return selection && { ...selection, mayOverreport: true };
  },
};

const biomeFlags = {
  valued: words("--config-path --max-diagnostics --diagnostic-level --reporter"),
  bare: words("--error-on-warnings --verbose"),
};

const biome = (commands: string[], dependsOn: ReachTool["dependsOn"]): ReachTool => ({
  commands,
  dependsOn,
  select: (call) => selectFiles(call, biomeFlags, /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/, ["--no-errors-on-unmatched"]),
});

export const linters = [
  prettier,
  eslint,
  biome(["biome format"], "file"),
  biome(["biome check", "biome ci", "biome lint"], "imports"),
];
