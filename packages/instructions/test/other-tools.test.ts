import { expect, test } from "vitest";
import { check, messagesOf } from "./support.ts";

const project = {
  "deno.json": { tasks: { test: "deno test" } },
  "build.zig": 'const std = @import("std");\npub fn build(b: *std.Build) void { _ = b.step("test", "Test"); }\n',
  "MODULE.bazel": "",
  "lib/cart/BUILD.bazel": "",
  "tox.ini": "[tox]\nenvlist = py{310,311}-django{4,5}\n[testenv]\ncommands = pytest\n[testenv:{lint,type}]\n",
  "noxfile.py":
    'import nox\n@nox.session\ndef tests(s):\n    pass\n@nox.session(name="types")\ndef other(s):\n    pass\n',
  "pyproject.toml":
    '[tool.hatch.envs.default.scripts]\ncov = "pytest"\n[tool.hatch.envs.lint.scripts]\nall = "ruff check"\n',
  "package.json": { name: "shop" },
  "nx.json": {},
  "app/project.json": { targets: { build: {}, serve: {} } },
  "Shop/Shop.csproj": "<Project><TargetFramework>net8.0</TargetFramework></Project>",
};

async function objections(...lines) {
  const cases = await check({ ...project, "AGENTS.md": lines.map((line) => `- ${line}\n`).join("") });
  return [...messagesOf(cases), ...messagesOf(cases, "warning")];
}

test("tasks that are there, and the tools' own commands, draw no objection", async () => {
  const commands = `deno task test; zig build test; zig build install; bazel test //lib/...; bazel test //lib/cart:all;
    tox -e type; tox -e py311-django5; nox -s tests-3.12; nox -s types; hatch run lint:cov; hatch run python -V;
    nx build app; nx run app:serve; nx affected -t build; nx mcp; nx dep-graph; nx format:check`.split(/;\s*/);
  expect(await objections(...commands.map((command) => `Run \`${command}\`.`))).toEqual([]);
});

test.each([
  ["Run `deno task lint`.", 'deno.json has no task "lint"'],
  ["Run `zig build bench`.", 'build.zig has no step "bench"'],
  ["Run `bazel test //server/...`.", "has no module //server"],
  ["Run `tox -e coverage`.", 'tox.ini has no environment "coverage"'],
  ["Run `nox -s lint`.", 'noxfile.py has no session "lint"'],
  ["Run `hatch run lint:typing`.", 'has no script "lint:typing"'],
  ["Run `nx lint app`.", 'has no target "lint"'],
  ["The project targets .NET 6.", "has .NET 8.0, not 6"],
])("%s is held against the project", async (line, message) => {
  expect(await objections(line)).toEqual([expect.stringContaining(message)]);
});
