import { words } from "../commands/arguments.ts";
import { byPrefix, launcher, type PrefixRules, testFolders, usual } from "../commands/by-prefix.ts";
import { anyProgram, downloadsWith } from "../commands/general-hazards.ts";
import type { Commands } from "../contract/commands.ts";

const filters = words(`-t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns
  --testMatch --project --selectProjects --ignoreProjects --shard --grep -g --fgrep --grep-invert --exclude --ignore --dir`);
const nodeFilters = words("--test-name-pattern --test-skip-pattern --test-shard");

const tests: PrefixRules = {
  kinds: ["test"],
  filters,
  narrowing: words("--changed --onlyChanged --onlyFailures --findRelatedTests --last-failed"),
  valued: words(
    "--config -c --reporter --reporters --maxWorkers --workers --pool --testTimeout --timeout --require -r",
  ),
  whole: ["run", ...testFolders],
  unless: words("--listTests --list --ui"),
  rewriting: ["-u"],
};

const nodeTests: PrefixRules = {
  kinds: ["test"],
  needs: ["--test"],
  flagsComeFirst: true,
  filters: nodeFilters,
  narrowing: ["--test-only"],
  valued: words("--test-reporter --import --require -r --loader --experimental-loader --env-file --conditions -C"),
  whole: testFolders,
  unless: words("-e --eval -p --print"),
};

export const commands: Commands = {
  tools: [
    byPrefix(["node", "tsx"], nodeTests),
    byPrefix(["vitest", "jest", "ava", "borp", "bun test", "playwright test"], tests),
    byPrefix("mocha", { ...tests, rewriting: [] }),
    byPrefix("deno test", { ...tests, filters: words("--filter --ignore"), unless: ["--no-run"] }),
    byPrefix("deno fmt", usual.formatter),
    byPrefix(["tsc", "tsgo", "vue-tsc"], {
      kinds: ["typecheck"],
      silent: true,
      valued: words("-p --project --pretty"),
      unless: words("--init --showConfig --noCheck --listFilesOnly"),
    }),
    byPrefix(["svelte-check", "deno check"], usual.typeChecker),
    byPrefix(["eslint", "stylelint", "markdownlint"], { ...usual.linter, silent: true }),
    byPrefix(
      ["oxlint", "biome check", "biome lint", "biome ci", "ultracite check", "deno lint", "next lint"],
      usual.linter,
    ),
    byPrefix("prettier", { ...usual.formatter, valued: ["--config"], needs: words("--check -c") }),
    byPrefix(["vite build", "next build", "astro build", "tsup", "webpack"], { kinds: ["build"] }),
  ],
  launchers: [
    launcher("npx", "-p --package"),
    ...["bunx", "npm exec", "pnpm exec", "yarn exec", "bun x"].map((command) => launcher(command)),
    { program: /^(?:pnpm|yarn|bun)$/, inner: (args) => (["turbo", "nx"].includes(args[0] ?? "") ? args : undefined) },
  ],
  formatters: ["prettier"],
  spokenRunners: words("npm pnpm yarn bun deno vite turbo nx"),
  mentions: {
    test: words("vitest jest mocha"),
    typecheck: words("vue-tsc tsc tsgo svelte-check"),
    lint: words("eslint oxlint stylelint biome markdownlint"),
    build: words("webpack tsup esbuild"),
  },
  passedOn: {
    filters: [...filters, ...nodeFilters],
    narrowing: words("--changed --onlyChanged"),
    valued: words("--reporter --maxWorkers --timeout"),
    whole: ["run"],
    rewriting: ["-u"],
  },
  scripts: { interpreters: ["node"], extensions: words("js cjs mjs"), oneTest: /[^/]\.test\.[cm]?js$/ },
  onlyRead: {
    npm: /^(ls|list|view|info|outdated|why|whoami)\b/,
    pnpm: /^(ls|list|view|info|outdated|why|(?:audit|knip)(?!.*--fix))\b/,
    yarn: /^(list|info|outdated|why)\b/,
    node: /^(?:--check|-c|-v$)/,
  },
  onlyFormats: /^(?:prettier|biome format|deno fmt)\b/,
  readProse: ["prettier", "markdownlint"],
  hazards: {
    never_ends: [
      /\b(?:tsc|jest|mocha|vitest|rollup|webpack|ava)\b[^&|;\n]{0,1000} -w(?! *\d)\b/,
      /\b(?:ng test|karma start)\b(?![^&|;\n]{0,1000}--(?:watch[= ]false|no-watch|single-run))/,
      /\b(?:nodemon|vitest watch|(?:vitest|next|vite) dev|cypress open)\b/,
    ],
    rewrites: [/\bprettier\b[^&|;\n]{0,1000} -w\b|\b(?:jest|vitest)\b[^&|;\n]{0,1000} -u\b/],
    releases: [/(?<![\w./-])(?:semantic-release|gh-pages)(?![\w./-])/],
    installs: [/\b(?:npm|pnpm|yarn|bun) (?:install|ci)\b/],
  },
  hazardHints: {
    destroys: [anyProgram("rimraf")],
    releases: [anyProgram("release-it np vsce")],
    reads_credentials: [/^(?:npm|pnpm|yarn) (?:login|token|whoami|config (?:get|list))\b/],
    downloads: [downloadsWith("npm|pnpm|yarn|bun|playwright"), anyProgram("corepack"), /^yarn$/],
    never_ends: [
      anyProgram("http-server live-server"),
      /^vite(?: -.*)?$|^(?:next|nuxt|react-scripts|expo) start/,
      /^(?:npm|pnpm|yarn|bun) (?:run )?(?:start|\S*:(?:watch|dev))(?: |$)/,
    ],
  },
  credentialFiles: [".npmrc"],
  choosesProgram: /NPM_CONFIG_\w+/,
};
