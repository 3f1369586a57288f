import { expect, test } from "vitest";
import { find, scripts, workflow } from "./find.ts";

const preCommit = {
  ".pre-commit-config.yaml": `
exclude: |
  (?x)^(
    old/  # Nobody tidies these.
  )
repos:
  - repo: https://example.test/hooks
    hooks:
      - { id: ruff, args: [--fix, --select=F] }
      - { id: trailing-whitespace }
      - { id: mypy, stages: [manual] }
  - repo: local
    hooks:
      - { id: vet, entry: go vet ./..., language: system, types: [go], pass_filenames: false }
`,
};

test("pre-commit's hooks become the installed tools, on the files that they take", async () => {
  const { checks, whys } = await find(preCommit, { changed: { "a.py": "", "old/b.py": "" }, dropped: ["syntax"] });
  expect(checks).toMatchObject([{ reachedBy: ["a.py"], fix: "ruff check --force-exclude --fix --select=F a.py" }]);
  expect(checks[0]?.check.argv.at(-1)).toMatch(/ruff check --no-fix --force-exclude --select=F "\$@"$/);
  expect(whys).toEqual({ "hook trailing-whitespace": "only pre-commit can run it" });
  expect((await find(preCommit, { changed: { "a.go": "" } })).names).toEqual(["go vet ./..."]);
});

test("a hook that CI's step includes is not run again", async () => {
  const { checks } = await find(
    { ...preCommit, ...workflow(["ruff check .", "pre-commit run -a"]) },
    { changed: { "a.py": "" } },
  );
  expect(checks).toMatchObject([
    { name: "ruff check .", declaredIn: [".github/workflows/ci.yml", ".pre-commit-config.yaml"] },
  ]);
});

test("lefthook's commands and grouped jobs", async () => {
  const lefthook = {
    "pre-commit": {
      commands: {
        lint: { root: "web/", glob: "*.{js,ts}", run: "npx eslint {staged_files}" },
        off: { run: "mypy", skip: true },
      },
    },
    "pre-push": { jobs: [{ group: { jobs: [{ run: "cargo test" }] } }] },
    "post-merge": { commands: { more: { run: "pytest" } } },
  };
  const { checks } = await find(
    { "lefthook.yml": lefthook, "web/a.ts": "" },
    { changed: { "web/src/a.ts": "", "b.ts": "" } },
  );
  expect(checks).toMatchObject([{ name: "web: npx eslint", reachedBy: ["web/src/a.ts"] }, { name: "cargo test" }]);
  expect(checks[0]?.check.argv.at(-1)).toContain("./src/a.ts");
});

test("husky and lint-staged", async () => {
  const files = {
    ".husky/pre-commit": '#!/bin/sh\n. "$(dirname "$0")/_/husky.sh"\nnpx lint-staged\nnpm run types\n',
    ...scripts(
      { types: "tsc --noEmit" },
      { "lint-staged": { "*.ts": ["prettier --write", "git add"], "*.css": "stylelint" } },
    ),
  };
  expect((await find(files, { changed: { "src/a.ts": "" } })).names).toEqual(["prettier --write", "npm run types"]);
});

test.for<[string, string[]]>([
  ["Run `ruff check` and `mypy` before committing. Use `pytest` to debug.", ["ruff check", "mypy"]],
  ["Before you open a PR:\n\n```sh\n$ mypy\npytest # optional\n```\n\n```sh\nflake8\n```", ["mypy"]],
  ["## Before committing\n\n1. `mypy`\n2. Read `a.py`\n\n## Other\n\n`pytest`", ["mypy"]],
  ["Don't forget to run `mypy` before pushing.", ["mypy"]],
  ["Do not run `pytest` before committing.", []],
  ["If you change the schema, run `mypy` before committing.", []],
  ["Run `npm publish` and `rm -rf dist` before pushing.", []],
])("the instruction %j asks for %j", async ([text, names]) => {
  expect((await find({ "a.py": "" }, { instructions: [{ path: "AGENTS.md", text }] })).names).toEqual(names);
});
