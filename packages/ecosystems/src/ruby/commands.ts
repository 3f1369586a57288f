import { words } from "../commands/arguments.ts";
import { byPrefix, launcher, type PrefixRules, testFolders, usual } from "../commands/by-prefix.ts";
import { downloadsWith } from "../commands/general-hazards.ts";
import type { Commands } from "../contract/commands.ts";

export const rspecValues = words(
  "-f --format -o --out -r --require -I -O --options --order --seed --failure-exit-code",
);
export const rubocopValues = words("-c --config -f --format -o --out -r --require --plugin --fail-level --cache");
export const rubocopFixes = words(
  "-a -A -x --autocorrect --autocorrect-all --auto-correct --auto-correct-all --fix-layout",
);

const rspec: PrefixRules = {
  kinds: ["test"],
  filters: words("-e --example -E --example-matches -t --tag -P --pattern --exclude-pattern --default-path"),
  narrowing: words("--only-failures -n --next-failure"),
  valued: rspecValues,
  whole: [...testFolders, "./spec", "./spec/"],
  unless: words("--dry-run --init --bisect -v"),
};

const railsTest: PrefixRules = {
  kinds: ["test"],
  filters: words("-n --name -i --include --exclude"),
  valued: words("-s --seed -e --environment"),
  whole: testFolders,
};

const linter: PrefixRules = {
  kinds: ["lint"],
  whole: words("lib lib/"),
  valued: rubocopValues,
  filters: words("--only --except"),
  narrowing: words("-l --lint"),
  rewriting: [...rubocopFixes, "--fix-unsafely"],
  unless: words("-v -V -L --list-target-files --show-cops --auto-gen-config --generate-todo --init --lsp --stdin"),
};

export const commands: Commands = {
  tools: [
    byPrefix(["rspec", "parallel_rspec"], rspec),
    byPrefix(["rails test", "rails t", "rails test:all", "rails test:db"], railsTest),
    ...words("models controllers integration system jobs mailers helpers").map((part) =>
      byPrefix(`rails test:${part}`, { ...railsTest, defaultOperand: `test/${part}` }),
    ),
    byPrefix(["rubocop", "standardrb"], linter),
    byPrefix(["srb tc", "srb typecheck", "steep check"], { ...usual.typeChecker, rewriting: ["-a", "--autocorrect"] }),
  ],
  launchers: [launcher("bundle exec", "--gemfile"), launcher("rbenv exec"), launcher("ruby -S")],
  scripts: { interpreters: ["ruby"], extensions: ["rb"], oneTest: /(?:_test|(?:^|\/)test_\w{1,200})\.rb$/ },
  hazardHints: { downloads: [downloadsWith("bundle|gem")] },
  mentions: { test: ["rspec", "minitest"], lint: ["rubocop"] },
  choosesProgram: /RUBYOPT|RUBYLIB|RAKEOPT|SPEC_OPTS|RUBOCOP_OPTS|TESTOPTS/,
};
