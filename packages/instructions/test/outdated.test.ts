import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { checkInstructions } from "../src/index.ts";
import { check, checkIn, messagesOf, placesOf, projectIn, repairsIn, repoWith } from "./support.ts";

test("a listed module whose build file was removed is refuted", async () => {
  const text = "## Modules\n\n- **core**: the rules\n- **client**: the SDK\n- **naming**: short words";
  const { root } = repoWith(
    { "AGENTS.md": text, "core/build.gradle": "a", "client/build.gradle": "b", "ui/package.json": { name: "client" } },
    { "client/build.gradle": null },
  );
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:4"]);
});

test("every way to make an anchor counts", async () => {
  const guide = 'Set `up` & go\n===\n\n## Tests\n\n## Tests\n\n<a id="own"></a>\n\n## Über\n\n```sh\n# comment\n```\n';
  const anchors = ["set-up--go", "tests-1", "own", "%C3%BCber", "L3", "comment"];
  const text = anchors.map((anchor) => `See [it](guide.md#${anchor}).`).join("\n");
  expect(messagesOf(await check({ "guide.md": guide, "AGENTS.md": text }))).toEqual([
    "guide.md has no heading for #comment.",
  ]);
});

test("a link follows a renamed heading, and not one that only took its place", async () => {
  const text = "See [one](guide.md#install).\nSee [two](guide.md#upgrade).";
  const guide = (...sections) => ({ "guide.md": ["# Guide", ...sections].join("\n\n") });
  const { root } = repoWith(
    { "AGENTS.md": text, ...guide("## Install\n\nRun it.", "## Use", "## Upgrade\n\nPull first.") },
    guide("## Getting started\n\nRun it.", "## Use", "## Licence\n\nMIT."),
  );
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1", "AGENTS.md:2"]);
  expect(await repairsIn(root)).toEqual(["See [one](guide.md#getting-started)."]);
});

test("a pattern follows its files, and says nothing when notes were only cleared away", async () => {
  const { root } = repoWith(
    {
      "AGENTS.md": "Prompts: `src/prompt*.md`\n\nPlans: `src/plan*.md`",
      "src/a.ts": "",
      "src/prompt_a.md": "a",
      "src/plan_a.md": "b",
    },
    { "src/prompt_a.md": null, "src/plan_a.md": null, "src/prompts/prompt_a.md": "a" },
  );
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1"]);
  expect(await repairsIn(root)).toEqual(["Prompts: `src/prompts/prompt*.md`"]);
});

test.for([
  ["echo 'dev was removed' && exit 1", 1],
  ["echo 'dev is deprecated' && vite", 0],
  ["echo 'nothing to do'", 0],
])("the script %j makes %i lines stale", async ([dev, count]) => {
  expect(
    placesOf(await check({ "package.json": { scripts: { dev } }, "AGENTS.md": "Run `npm run dev`." })),
  ).toHaveLength(count);
});

test("a replaced tool in the stack is refuted, although an editor's settings still name it", async () => {
  const manifest = (name) => ({ "package.json": `{\n"devDependencies": {\n"${name}": "^2.0.0"\n}\n}` });
  const { root } = repoWith(
    {
      "AGENTS.md": "## Stack\n\n- Linting: ESLint",
      ".vscode/settings.json": '{"eslint.enable":false}',
      ...manifest("eslint"),
    },
    manifest("@biomejs/biome"),
  );
  expect(await repairsIn(root)).toEqual(["- Linting: Biome"]);
});

test("skills, subagents, commands and the files of other agents are read", async () => {
  const paths = [
    ...[
      ".claude/agents/review.md",
      ".claude/commands/git/ship.md",
      ".claude/skills/deploy/SKILL.md",
      ".clinerules/a.md",
    ],
    ...[
      ".goosehints",
      ".kiro/steering/tech.md",
      ".opencode/agent/a.md",
      ".windsurfrules",
      "QWEN.md",
      "skills/a/SKILL.md",
    ],
  ];
  const { root } = repoWith(
    { ...Object.fromEntries(paths.map((path) => [path, "Start at `src/a.ts`."])), "src/a.ts": "a" },
    { "src/a.ts": null },
  );
  expect(placesOf(await checkIn(root))).toEqual(paths.map((path) => `${path}:1`));
});

test("a skill for other projects is not held to this one's set-up", async () => {
  const text = "Run `npm install`. It needs React 18.\n\nEdit `src/index.tsx`, and see [the notes](notes.md).";
  const files = { "package.json": { dependencies: { react: "^19.0.0" } }, "pnpm-lock.yaml": "", "src/a.tsx": "" };
  expect(messagesOf(await check({ ...files, "skills/ui/SKILL.md": text }))).toEqual(["notes.md does not exist."]);
});

test("the result says whether the clone is shallow", async () => {
  const { root, git } = repoWith({ "AGENTS.md": "Be brief." }, { "a.ts": "" });
  const clone = join(tempDir(), "clone");
  git("clone", "--depth=1", `file://${root}`, clone);
  const isShallow = async (folder) => (await checkInstructions(await projectIn(folder))).isShallow;
  expect([await isShallow(root), await isShallow(clone)]).toEqual([false, true]);
});

test("a Mix alias follows its renaming, and a dependency's task is left alone", async () => {
  const manifest = (version, alias) => ({
    "mix.exs": `defmodule Shop.MixProject do
  def project do
    [
      elixir: "~> ${version}",
      aliases: aliases()
    ]
  end

  defp aliases do
    [
      ${alias}: ["deps.get"],
      lint: ["credo"]
    ]
  end
end
`,
  });
  const text = "Run `mix setup`.\n\nRun `mix lint`, `mix credo` and `mix seed`.\n\nWe need Elixir 1.15+.";
  const { root } = repoWith(
    { ...manifest("1.15", "setup"), "lib/mix/tasks/seed.ex": "defmodule Mix.Tasks.Seed do\nend\n", "AGENTS.md": text },
    manifest("1.18", "bootstrap"),
  );
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1", "AGENTS.md:5"]);
  expect(await repairsIn(root)).toEqual(["Run `mix bootstrap`.", "We need Elixir 1.18+."]);
});

test("a removed path is refuted in a heading, as a build's input, and below a dependency's name", async () => {
  const gone = ["pkg/util/a.go", "Shop.sln", "core/README.md", "tsconfig.json"];
  const { root } = repoWith(
    {
      ...Object.fromEntries(gone.map((path) => [path, path])),
      "package.json": { dependencies: { "@docusaurus/core": "^3.0.0" } },
      "AGENTS.md": "### pkg/util\n\nRun `dotnet build Shop.sln`.\n\nSee `core/README.md`.",
      ".claude/commands/prune.md": "- `-p`: the path to some tsconfig.json",
    },
    Object.fromEntries(gone.map((path) => [path, null])),
  );
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1", "AGENTS.md:3", "AGENTS.md:5"]);
});

test("a removed package is known by a name of several words, unless its successor has the same", async () => {
  const text = "- Dates: Date Picker\n- Routes: React Router\n- Motion: Framer Motion";
  const manifest = (...names) => ({
    "package.json": `{\n"dependencies": {\n${names.map((name) => `"${name}": "^1.0.0"`).join(",\n")}\n}\n}`,
  });
  const { root } = repoWith(
    { ...manifest("react-router", "framer-motion", "zod"), "AGENTS.md": text },
    manifest("react-router-dom", "zod"),
  );
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:3"]);
});

test.for([
  ["Put the helpers in `helpers.go`.", 1],
  ["Put the helpers in `support.go` or `helpers.go`.", 0],
  ["The site is on React 18.", 1],
  ["The site is on React 19. React 18 is kept on a branch.", 0],
])("%j has %i stale statements", async ([line, count]) => {
  const manifest = { "package.json": { dependencies: { react: "19.0.0" } } };
  const { root } = repoWith({ ...manifest, "helpers.go": "package a\n", "AGENTS.md": line }, { "helpers.go": null });
  expect(placesOf(await checkIn(root))).toHaveLength(count);
});

test("a tool that a command takes from the dependencies is refuted once a commit drops it", async () => {
  const manifest = (...tools) => ({
    "pyproject.toml": `[dependency-groups]\ndev = [\n${tools.map((each) => `  "${each}>=1",\n`).join("")}]\n`,
  });
  const text = "Run `uv run mypy .`.\n\nRun `uv run ruff check`.\n\nRun `uvx mypy .`.";
  const { root } = repoWith({ ...manifest("mypy", "ruff"), "AGENTS.md": text }, manifest("ruff"));
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1"]);
});

test("only the prompt files that Copilot offers are read", async () => {
  const text = "See [the notes](notes.md).";
  const files = { ".github/prompts/review.prompt.md": text, ".github/prompts/history/bug.md": text };
  expect([...new Set((await check(files)).map(({ claim }) => claim.source.file))]).toEqual([
    ".github/prompts/review.prompt.md",
  ]);
});
