import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";
import { rubocopFixes } from "./commands.ts";

const files = /\.rb$/;
const rubyFiles = /\.(?:rb|rake|gemspec|ru)$|(?:^|\/)(?:Gem|Rake)file$/;

export const checks: CheckSupport = {
  tools: [
    { commands: ["rspec"], drops: words("--fail-fast --profile") },
    {
      commands: ["rubocop"],
      writes: rubocopFixes,
      drops: words("--format= -f= --out= -o= --fail-fast -F --server"),
      reads: rubyFiles,
      settings: /\.rubocop.*\.yml/,
    },
    {
      commands: ["standardrb"],
      writes: words("--fix --fix-unsafely"),
      drops: words("--format= -f="),
      reads: rubyFiles,
      settings: /\.standard.*\.yml/,
    },
    { commands: ["srb tc", "srb typecheck", "steep check"], reads: /\.rb[is]?$|(?:^|\/)(?:Steepfile|sorbet\/config)$/ },
  ],
  async adapt(argv) {
    // Rails takes a test task after others, and loads the test database's schema by itself.
    const at = argv.findIndex((word) => /(?:^|\/)rails$/.test(word));
    const rest = argv.slice(at + 1).filter((word) => word !== "db:test:prepare" && word !== "test:system");
    const isAdapted = at !== -1 && String(rest) === "test" && argv.length > at + 2;
    return isAdapted ? [...argv.slice(0, at + 1), ...rest] : undefined;
  },
  // The plain Gemfile of another folder, such as one for the linters, is a bundle that the user installs too.
  picksDependencies:
    /^BUNDLE_GEMFILE=(?![^=]{1,300}\/Gemfile$)|^BUNDLE_GEMFILE=gemfiles\/|^(?:BUNDLE_(?:PATH|WITH|WITHOUT|ONLY|DEPLOYMENT|FROZEN)|RAILS|(?:RAILS|RACK|ACTIVE_?[A-Z]{1,20})_VERSION)=/,
  hooks: { rubocop: { command: "rubocop --force-exclusion", files } },
  parsers: [{ language: "Ruby", files, commandFor: async () => ["ruby", "-c"] }],
  // Each Gemfile is a bundle of its own, with tests of its own. RuboCop reads every folder below.
  spans: async ([program]) => program === "rubocop" || program === "standardrb",
};
