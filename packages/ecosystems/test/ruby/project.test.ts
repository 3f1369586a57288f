import { tempDir, writeFiles } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { isRepeatable, isTestPath, narrowCheck, parseFile, readSteps, recogniseCheck } from "../../src/index.ts";
import { limiterFor } from "../../src/reach.ts";
import { isMissingOnDisk } from "../../src/reruns/missing.ts";
import { facts } from "../../src/ruby/facts.ts";
import { rake } from "../../src/ruby/rake.ts";
import { expression, find, projectOf, workflow } from "../checks/find.ts";
import { rubyWith } from "../reach/samples.ts";

const argvOf = (line) => readSteps(line)[0].argv;

test.each([
  ["bundle exec rake", [], []],
  ["rake --trace rubocop spec", ["lint", "test"], []],
  ["rake test TEST=test/a_test.rb", ["test"], ["TEST=test/a_test.rb"]],
  ["bin/rake test RAILS_ENV=test", ["test"], []],
  ["bin/rspec --format documentation --seed 1 spec", ["test"], []],
  ["rspec spec/a_spec.rb:3 --only-failures", ["test"], ["spec/a_spec.rb:3", "--only-failures"]],
  ["bin/rails test:models", ["test"], ["test/models"]],
  ["bundle exec rubocop --only Lint/Void", ["lint"], ["Lint/Void"]],
  ["bundle exec srb tc", ["typecheck"], []],
])("`%s` checks %j", (line, kinds, subset) => {
  expect(recogniseCheck(argvOf(line))).toMatchObject({ kinds, subset });
});

test.each([
  "rake test release",
  "rake -T test",
  "rake -e 'system(1)' test",
  "rake test 'TEST=a;b'",
  "rake rubocop:autocorrect",
  "rspec --dry-run",
  "rubocop -A",
  "rubocop --auto-gen-config",
])("`%s` is never run again", (line) => expect(isRepeatable(argvOf(line))).toBe(false));

test("only Ruby below lib is product whatever its name", () => {
  expect(["lib/rack/test/a.rb", "lib/a_test.rb", "lib/test/a.js"].map(isTestPath)).toEqual([false, true, true]);
});

describe("Rake", () => {
  const Gemfile = 'gem "rake"\ngem "rspec"\ngem "rubocop"\n';
  const Rakefile = `require "bundler/gem_tasks"
require "rspec/core/rake_task"

RSpec::Core::RakeTask.new(:spec)
begin
  require "rubocop/rake_task"
  RuboCop::RakeTask.new
rescue LoadError
end

namespace :docs do
  desc "Checks the links"
  task :links do
    sh "lychee docs"
  end
end

task default: %i[spec rubocop]
`;
  const commandsOf = async (files) => (await find({ Gemfile, ...files })).commands;

  test("a default task is taken apart, and keeps Bundler", async () => {
    expect(await commandsOf({ Rakefile, ...workflow(["bundle exec rake"]) })).toEqual([
      "bundle exec rake rubocop",
      "bundle exec rake spec",
    ]);
  });

  test.each([
    ["gemfiles/rails_7.gemfile", undefined],
    ["Gemfile.next", undefined],
    ["tools/Gemfile", { BUNDLE_GEMFILE: "tools/Gemfile" }],
  ])("CI's choice of %s leaves the variables %j", async (BUNDLE_GEMFILE, env) => {
    const ci = workflow(["bundle exec rspec"], { env: { BUNDLE_GEMFILE, RAILS_VERSION: "7.0" } });
    expect((await find({ Gemfile, ...ci })).checks.map(({ check }) => check.env)).toEqual([env]);
  });

  test("of a matrix, the first job counts, although a later one is the last to be excluded", async () => {
    const matrix = { ruby: ["3.3", "jruby"], db: ["sqlite", "oracle"], exclude: [{ ruby: "jruby", db: "oracle" }] };
    const ci = workflow(["bundle exec rspec"], { strategy: { matrix }, env: { DB: expression("matrix.db") } });
    expect((await find({ Gemfile, ...ci })).checks.map(({ check }) => check.env)).toEqual([{ DB: "sqlite" }]);
  });

  test("a task that only Rake can run is run through it", async () => {
    const files = { Rakefile: 'Rake::TestTask.new do |t|\n  t.libs << "test"\nend\ntask :default => :test\n' };
    expect(await commandsOf({ ...files, ...workflow(["bundle exec rake"]) })).toHaveLength(1);
    expect(await commandsOf(files)).toEqual(["bundle exec rake test"]);
  });

  test.each([
    ["has options", 'RSpec::Core::RakeTask.new { |t| t.rspec_opts = "--tag fast" }'],
    ["may rely on other code", 'ENV["DB"] = "memory"\nRSpec::Core::RakeTask.new'],
    ["is given more to do", "RSpec::Core::RakeTask.new\ntask :spec do\n  prepare\nend"],
    ["needs computed tasks", "task spec: suites"],
  ])("no command stands for a task that %s", async (_, text) => {
    const tasks = await rake.files.tasksIn(projectOf({ Rakefile: text }), ".");
    expect([...tasks.keys()]).toEqual([]);
  });

  test.each([
    ["minitest", "TESTOPTS=--name='/^(A#test_a|B#test_b)$/'"],
    ["rspec", "SPEC={spec/a.rb,spec/b.rb}"],
  ])("the default task runs only the failing tests of %s again", async (tool, choice) => {
    const check = { type: "command", kind: "test", argv: ["bundle", "exec", "rake"], cwd: ".", foundIn: "ci" };
    const failures = ["a", "b"].map((each) => ({
      name: `${each.toUpperCase()}#test_${each}`,
      file: `spec/${each}.rb`,
    }));
    const project = { ...projectOf({ "spec/a.rb": "", "spec/b.rb": "" }), root: "/demo" };
    const narrowed = await narrowCheck({ check, reading: { summaries: [{ tool }] } }, failures, project);
    expect(narrowed.check.argv).toEqual([...check.argv, choice]);
  });

  test("a task is missing only where nothing else can define it", async () => {
    const inventoryOf = (files) => rake.files.inventory.namesIn(projectOf(files), "Rakefile");
    const { names, mayHave } = await inventoryOf({ Rakefile });
    expect([...names]).toEqual(expect.arrayContaining(["build", "spec", "rubocop", "docs:links", "default"]));
    expect(["lint", "rubocop:autocorrect"].map(mayHave)).toEqual([false, true]);
    for (const more of ["Rails.application.load_tasks", 'require "yard"', "task(name) { run }", 'file "a" => "b"']) {
      expect((await inventoryOf({ Rakefile: `${Rakefile}${more}` })).mayHave("lint"), more).toBe(true);
    }
    expect((await inventoryOf({ Rakefile, "rakelib/a.rake": "" })).mayHave("lint")).toBe(true);
  });
});

test.each([
  ["shop/price", true],
  ["shop/cart", false],
  ["rack/session", false],
  ["sidekiq/web", false],
  ["pg", false],
])("the user's disk is known to lack %s too: %s", (path, isMissing) => {
  const root = tempDir();
  writeFiles(root, {
    Gemfile: "",
    "Gemfile.lock": "PATH\n  remote: .\n  specs:\n    shop (1)\n\nGEM\n  specs:\n    rack (3)\n",
    "lib/shop/cart.so": "",
    "lib/rack/shop.rb": "",
  });
  expect(isMissingOnDisk(`cannot load such file -- ${path} (LoadError)`, root, ["."])).toBe(isMissing);
});

describe("a change", () => {
  const others = Object.fromEntries([1, 2, 3, 4].map((count) => [`spec/other${count}_spec.rb`, `# ${count}`]));
  async function isSpared(spec, more, changed = "lib/price.rb") {
    const check = { type: "command", kind: "test", argv: ["rspec"], cwd: ".", foundIn: "ci" };
    const project = projectOf({ ...rubyWith("spec"), ...others, ...more });
    const limit = limiterFor(project, [{ path: changed, status: "modified" }]);
    const { reached } = await limit({ check, declaredIn: [], definedBy: [], reachedBy: [changed] });
    return reached?.check.argv.includes(`spec/${spec}_spec.rb[0]`) ?? false;
  }

  test("spares a spec that has no tie to it", async () => {
    expect([await isSpared("login"), await isSpared("cart")]).toEqual([true, false]);
  });

  test.each([
    ["uses a constant that another spec has loaded", { "spec/login_spec.rb": "describe(Cart) {}" }],
    ["uses the constant that the file has lost", { "spec/login_spec.rb": "describe(PRICE) {}", "lib/price.rb": "" }],
    ["uses a file that nothing requires any more", { "spec/login_spec.rb": "describe(Login) {}" }],
    ["gets it through the helper", { "spec/spec_helper.rb": 'require "cart"' }],
    ["looks constants up", { "spec/login_spec.rb": "describe(Object.const_get(name)) {}" }],
    ["sees a reopened class", { "lib/price.rb": "class String\nend" }],
    ["sees a method of the top level", { "lib/price.rb": "def price\nend" }],
    ["belongs to a Rails application", { "config/application.rb": "" }],
    ["counts towards a threshold", { ".simplecov": "SimpleCov.minimum_coverage 90" }],
  ])("reaches a spec that %s", async (_, more) => expect(await isSpared("login", more)).toBe(false));
});

test("versions come from the Gemfile, the gemspec and the lockfile", async () => {
  const files = {
    Gemfile: 'ruby "3.3.1"\ngem "rails", "~> 7.1"\ngem "pg"\n',
    "a.gemspec": 's.required_ruby_version = ">= 3.1"\n',
    "Gemfile.lock": "GEM\n  specs:\n    pg (1.5.4)\n      other (>= 9)\n",
  };
  const found = await Promise.all(Object.keys(files).map((path) => facts.versions.versionsIn(projectOf(files), path)));
  expect(found.flat().map(({ names, version, allows }) => `${names[0]} ${version} ${allows}`)).toEqual([
    "Ruby 3.3.1 same",
    "rails 7.1 compatible",
    "Ruby 3.1 later",
    "pg 1.5.4 same",
  ]);
});

test("a file's declarations know their scope and whether they are private", async () => {
  const text =
    "class A::B\n  MAX = 1\n  attr_reader :c\n  def d?; end\n  private\n  def e; end\n  def self.f; end\nend";
  const found = (await parseFile("a.rb", text)).declarations();
  expect(found.map(({ name, scope, isPrivate }) => `${name} ${scope}${isPrivate ? " private" : ""}`)).toEqual([
    "B file",
    ...["MAX", "c", "d"].map((name) => `${name} member`),
    "e member private",
    "f member",
  ]);
});
