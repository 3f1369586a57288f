import { words } from "../commands/arguments.ts";
import { byPrefix, launcher, testFolders, usual } from "../commands/by-prefix.ts";
import { downloadsWith } from "../commands/general-hazards.ts";
import { callOfOneTask, namesMoreTasks } from "../commands/task-calls.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { readMinitest } from "./minitest.ts";
import { readRspec } from "./output.ts";

export const ruby: Ecosystem = {
  name: "ruby",
  checks: async () => (await import("./checks.ts")).checks,
  source: {
    extensions: ["rb"],
    lineComment: "#",
    suppressions: [
      { kinds: ["lint"], pattern: /# ?(?:rubocop|standard):(?:disable|enable|todo)\b.*/g },
      {
        kinds: ["test"],
        pattern: /(?<![\w.])x(?=(?:it|describe|context) ["'])|(?<=^ {1,20})skip(?: ["'][^"'\n]{0,200}["'])?$/gm,
      },
    ],
    importLine: /^require(?:_relative)?\b/,
    testLines: { declares: /\bdef test|^\s*it ["']|\b(?:it|test|specify)\(/ },
    testFiles: /[^/]{0,255}_(?:test|spec)\.rb/,
    readsEnvironment: /\bENV(?:\[|\.fetch\b)/,
  },
  commands: {
    tools: [
      byPrefix("rspec", { kinds: ["test"], filters: words("-e --example --tag"), whole: testFolders }),
      byPrefix("rails test", { kinds: ["test"], filters: words("-n --name"), whole: testFolders }),
      byPrefix("rubocop", { ...usual.linter, rewriting: words("-a -A --autocorrect") }),
    ],
    launchers: [launcher("bundle exec")],
    scripts: { interpreters: ["ruby"], extensions: ["rb"], oneTest: /(?:_test|(?:^|\/)test_\w{1,200})\.rb$/ },
    hazardHints: { downloads: [downloadsWith("bundle|gem")] },
    mentions: { test: ["rspec"], lint: ["rubocop"] },
  },
  taskRunners: [
    { name: "rake", programs: ["rake"], readCall: (_, args) => callOfOneTask(args), startsMore: namesMoreTasks },
  ],
  output: {
    readers: [readRspec, readMinitest],
    // Rake stops at the first task that fails, and says so last.
    endedWell: (argv, output) =>
      argv.slice(0, 3).includes("rake") && !/rake aborted|^\(See full trace|^Tasks: TOP/m.test(output),
    lacks: { dependency: [/cannot load such file -- (?!\/)|GemNotFound|could not find gem/] },
  },
  manifests: { names: ["Gemfile"], lockfiles: ["Gemfile.lock"] },
  toolchain: {
    variables: ["RBENV_ROOT", "RBENV_VERSION"],
    installationParts: ["rbenv.d"],
    homes: () => [
      {
        folder: pathVariable("RBENV_ROOT") ?? userFolder.home(".rbenv"),
        parts: words("bin libexec rbenv.d shims version versions"),
      },
    ],
  },
  vocabulary: {
    programs: { common: ["bundle", "rails", "ruby", "rspec"], interpreters: ["ruby"], readers: ["rspec", "rubocop"] },
    files: { code: ["erb", "rake"], names: ["Rakefile", ".ruby-version"] },
  },
};
