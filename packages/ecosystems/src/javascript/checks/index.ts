import { words } from "../../commands/arguments.ts";
import type { CheckSupport, CheckTool } from "../../contract/checks.ts";
import { findFile, foldersUp } from "../../files/project.ts";

import { lockfiles, readPackageJson } from "../package-json.ts";
import { commandsBehind } from "./commands-behind.ts";

const code = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;
const biomeFiles = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|jsonc?|css|graphql)$/;
const prettierFiles = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|json[c5]?|[sp]?css|less|html|mdx?|ya?ml|graphql|hbs)$/;

const biome: Omit<CheckTool, "commands"> = {
  writes: words("--write --fix --apply --apply-unsafe --unsafe"),
  adds: ["--max-diagnostics=5000"],
  drops: words("--reporter= --staged --changed --since="),
  reads: biomeFiles,
  settings: /biome\.jsonc?/,
};

const tools: CheckTool[] = [
  {
    commands: ["biome check", "biome ci"],
    ...biome,
    includes: ["biome check", "biome ci", "biome lint", "biome format"],
  },
  { commands: ["biome lint"], ...biome },
  { commands: ["biome format"], ...biome, kind: "format" },
  {
    commands: ["prettier"],
    writes: ["--write", "-w"],
    reports: ["--check", "-c"],
    drops: words("-l --list-different --log-level= --loglevel="),
    reads: prettierFiles,
    settings: /\.prettier(?:rc.*|ignore)|prettier\.config\.\w+|\.editorconfig/,
  },
  { commands: ["oxfmt", "deno fmt"], kind: "format", reports: ["--check"], drops: ["--write"], reads: prettierFiles },
  { commands: ["dprint check"], kind: "format", reads: prettierFiles, settings: /\.?dprint\.jsonc?/ },
  {
    commands: ["eslint", "next lint"],
    writes: ["--fix"],
    drops: words("--format= -f= --output-file= -o="),
    settings: /\.eslint(?:rc.*|ignore)|eslint\.config\.\w+/,
  },
  { commands: ["oxlint"], writes: ["--fix"], drops: words("--format= -f="), settings: /\.oxlintrc\.jsonc?/ },
  { commands: ["standard", "xo"], kind: "lint", writes: ["--fix"] },
  { commands: ["stylelint"], writes: ["--fix"], reads: /\.(?:s?css|less|vue)$/, settings: /\.?stylelint.*/ },
  {
    commands: ["markdownlint", "markdownlint-cli2"],
    kind: "lint",
    writes: ["--fix"],
    reads: /\.md$/,
    settings: /\.markdownlint.*/,
  },
  { commands: words("knip publint attw depcruise"), kind: "other" },
  { commands: ["astro check", "nuxt typecheck", "nuxi typecheck"], kind: "typecheck" },
  {
    commands: ["tsc", "tsgo", "vue-tsc"],
    settings: /[tj]sconfig.*\.json/,
    produces: (args) => !args.includes("--noEmit"),
  },
  {
    commands: ["vitest", "jest", "playwright test"],
    drops: ["--shard="],
    settings: /(?:playwright\.config|vitest\.workspace)\.\w+/,
  },
  { commands: ["vitest related"], kind: "test", adds: ["--run"] },
  { commands: ["mocha"], settings: /\.mocharc\.\w+/ },
  { commands: ["bun test"], settings: /bunfig\.toml/ },
  { commands: ["react-scripts test"], kind: "test", env: { CI: "true" } },
];

export const checks: CheckSupport = {
  tools,
  hooks: {
    prettier: { command: "prettier --write --ignore-unknown", files: prettierFiles },
    eslint: { command: "eslint", files: code },
    oxlint: { command: "oxlint", files: code },
    markdownlint: { command: "markdownlint", files: /\.md$/ },
    ...Object.fromEntries(
      words("check ci lint format").map((verb) => [
        `biome-${verb}`,
        { command: `biome ${verb} --no-errors-on-unmatched`, files: biomeFiles },
      ]),
    ),
  },
  actions: {
    "creyd/prettier_action": ({ prettier_options = "--check ." }) => ({ script: `prettier ${prettier_options}` }),
    "actionsx/prettier": ({ args = "--check ." }) => ({ script: `prettier ${args}` }),
    "reviewdog/action-eslint": ({ eslint_flags = ".", workdir }) => ({
      script: `eslint ${eslint_flags}`,
      folder: workdir,
    }),
    "mongolyy/reviewdog-action-biome": ({ biome_flags = ".", workdir }) => ({
      script: `biome ci ${biome_flags}`,
      folder: workdir,
    }),
  },
  parsers: [
    {
      language: "JavaScript",
      files: /\.[cm]?js$/,
      // Node rejects JSX, decorators and types, which a bundler accepts. So it is asked only if a laxer grammar objects too.
      async commandFor(path, text, _, parse) {
        const files = await Promise.all([path, `${path}.tsx`].map((name) => parse(name, text)));
        if (text.includes("@flow") || files.includes(undefined)) return undefined;
        const isFaulty = files.every((file) => file?.root.find({ rule: { kind: "ERROR" } }));
        const isPlain = !files[0]?.root.find({
          rule: { any: words("ERROR jsx_element jsx_self_closing_element decorator").map((kind) => ({ kind })) },
        });
        if (!isFaulty && !isPlain) return "sound";
        // A file without a package that says so may be a module or a script.
        const asModule = `node --input-type=module --check <"$0"`;
        return ["sh", "-c", `node --input-type=commonjs --check <"$0" 2>/dev/null || ${asModule}`];
      },
    },
  ],
  programFolders: () => ["node_modules/.bin"],
  fetchers: ["npx", "bunx", "pnpx", "bun x", "pnpm dlx", "yarn dlx", "npm exec"],
  commandsBehind,
  spans: async ([program]) => program !== "tsc",
  async lacksDependencies(project, folder, hasPath) {
    if (folder === "." || !findFile(project, folder, ...lockfiles)) return false;
    const manifest = await readPackageJson(project, folder);
    const has = (name: string) => foldersUp(folder).some((above) => hasPath(`${above}/node_modules/${name}`));
    const needed = Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies });
    return !["node_modules", ".pnp.cjs"].some((name) => hasPath(`${folder}/${name}`)) && !needed.every(has);
  },
};
