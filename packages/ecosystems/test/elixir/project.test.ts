import { expect, test } from "vitest";
import { facts } from "../../src/elixir/facts.ts";
import { mix } from "../../src/elixir/tasks.ts";
import { isRepeatable, narrowCheck, readOutput, readSteps, recogniseCheck } from "../../src/index.ts";
import { find, projectOf, workflow } from "../checks/find.ts";
import { sample, shop } from "./samples.ts";

const argvOf = (line) => readSteps(line)[0].argv;

test.each([
  ["MIX_ENV=test mix test --seed 0 --include slow test", ["test"], []],
  ["mix test test/a_test.exs:3 --only fast", ["test"], ["test/a_test.exs:3", "fast"]],
  ["mix do compile --warnings-as-errors, test --failed", ["build", "test"], ["--failed"]],
  ["mix do format --check-formatted + credo --strict", ["lint"], []],
  ["mix coveralls.html", ["test"], []],
  ["mix dialyzer --format short", ["typecheck"], []],
  ["mix precommit", [], []],
])("`%s` checks %j", (line, kinds, subset) => expect(recogniseCheck(argvOf(line))).toMatchObject({ kinds, subset }));

test.each([
  "mix format",
  "mix do format, test",
  "mix do deps.get + test",
  "mix do test + hex.publish",
  "mix test.watch",
  "mix credo explain lib/a.ex:1",
  "mix coveralls.post",
])("`%s` is never run again", (line) => expect(isRepeatable(argvOf(line))).toBe(false));

const mixFile = `defmodule Shop.MixProject do
  def project do
    [
      app: :shop,
      elixir: "~> 1.14",
      aliases: aliases(),
      deps: [{:phoenix, "~> 1.7.2"}] # {:credo, "~> 1.7"}
    ]
  end

  def cli, do: [preferred_envs: [ci: :test]]

  defp aliases do
    [
      test: ["ecto.create --quiet", "test"],
      # It rewrites, [too.
      ci: ["deps.get", "compile --warnings-as-errors", "format", "test --max-failures 1"],
      "assets.build": ["cmd npm run build"],
      own: [&own/1, "test"]
    ]
  end
end
`;
const files = { ...shop, "mix.exs": mixFile };

test("an alias is taken apart into checks that neither install nor rewrite", async () => {
  const { checks } = await find({ ...files, ...workflow(["mix ci"]) });
  expect(checks.map(({ check }) => [check.argv.join(" "), check.env?.MIX_ENV]).sort()).toEqual([
    ["mix compile --force --warnings-as-errors", "test"],
    ["mix format --check-formatted", "test"],
    ["mix test", undefined],
  ]);
});

test("an alias that runs the tests gets their environment", async () => {
  const { checks } = await find({ ...shop, "mix.exs": '[aliases: [ci: ["compile --warnings-as-errors", "test"]]]' });
  expect(checks).toHaveLength(2);
  expect(checks.find(({ check }) => check.kind === "build").check.env).toEqual({ MIX_ENV: "test" });
  expect(checks.map(({ check }) => check.argv.join(" "))).toContain("mix test");
});

test("CI's commands are made to work offline", async () => {
  const { commands } = await find({
    ...files,
    ...workflow(["mix do deps.get, credo --strict", "mix coveralls.github"]),
  });
  expect(commands).toEqual(expect.arrayContaining(["mix credo --strict", "mix test"]));
});

test("an umbrella's tests cover its applications", async () => {
  const inner = Object.entries(shop).map(([path, text]) => [`apps/shop/${path}`, text]);
  const { names } = await find({ "mix.exs": '[apps_path: "apps"]', ...Object.fromEntries(inner) });
  expect(names).toEqual(["mix test"]);
});

test("only a customary alias can be known to be missing", async () => {
  const namesIn = (text) => mix.files.inventory.namesIn(projectOf({ "mix.exs": text }), "mix.exs");
  const { names, mayHave } = await namesIn(mixFile);
  expect([...names]).toEqual(["test", "ci", "assets.build", "own"]);
  expect(["setup", "ecto.reset", "phx.server", "docs"].map(mayHave)).toEqual([false, false, true, true]);
  expect((await namesIn(mixFile.replace("aliases(),", "aliases() ++ more(),"))).mayHave("setup")).toBe(true);
});

test("versions are read from the manifest", async () => {
  expect(await facts.versions.versionsIn(projectOf(files), "mix.exs")).toMatchObject([
    { names: ["Elixir"], version: "1.14" },
    { names: ["phoenix"], version: "1.7.2" },
  ]);
});

test("a failing test is run again by its name, and a doctest by its file", async () => {
  const reading = readOutput(sample("test-fail-1.14"));
  const check = { type: "command", kind: "test", argv: argvOf("mix test --cover --max-failures 2"), cwd: "." };
  const narrowed = async (word) => {
    const failures = reading.failures.filter(({ name }) => name.includes(word));
    return (await narrowCheck({ check, reading }, failures, { ...projectOf(files), root: "/shop" })).check.argv.slice(
      2,
    );
  };
  expect(await narrowed("multiplies")).toEqual(["--only", "test:test total/2 multiplies", "test/cart_test.exs"]);
  expect(await narrowed("doctest")).toEqual(["test/cart_test.exs"]);
});
