import { spawnSync } from "node:child_process";
import { requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { taskScript } from "../../src/discovery/task-script.ts";
import { projectOf as project } from "../../src/testing.ts";

const script = (runner, name, files, folder = ".") => taskScript({ runner, name, folder }, project(files));

test("an npm script comes with its pre and post scripts", async () => {
  const files = { "package.json": { scripts: { pretest: "tsc", test: "jest || true", posttest: "eslint ." } } };
  expect(await script("npm", "test", files, "src")).toBe("tsc && ( jest || true ) && eslint .");
  expect(await script("npm", "constructor", files)).toBeUndefined();
});

test("npm stops at the nearest package.json", async () => {
  const files = { "package.json": { scripts: { test: "jest" } }, "a/package.json": "{" };
  expect(await script("npm", "test", files, "a")).toBeUndefined();
});

const makefile = `GO ?= go
FLAGS := -race # detect races
FLAGS += -v
ifdef CI
MODE = ci
endif
include lint.mk
.PHONY: ci test
ci: lint test go.mod
test: export A = 1
test:
\t@$(GO) test $(FLAGS) \\
\t  ./...
\t-rm $@.out
mode: ; echo $(MODE) $$HOME
`;

test.each([
  ["ci", "make lint && make test"],
  ["test", "go test -race -v  ./... && ( rm test.out || true )"],
  ["lint", "go vet ./..."],
  ["mode", "echo $(MODE) $HOME"],
  ["absent", undefined],
])("make %s", async (name, expected) => {
  expect(await script("make", name, { Makefile: makefile, "lint.mk": "lint:\n\t$(GO) vet ./..." })).toBe(expected);
});

test("a make recipe's script does what make does", async (context) => {
  requireTools(context, "make");
  const files = { Makefile: "all:\n\t@cd /; echo a # first\n\t@ls\n\t-@false\n\t@echo b; exit 3\n\t@echo c\n" };
  const options = { cwd: tempDir(files), encoding: "utf8" } as const;
  const ours = spawnSync("sh", ["-c", (await script("make", "all", files)) ?? ""], options);
  expect(ours.stdout).toBe(spawnSync("make", ["--no-print-directory", "all"], options).stdout);
  expect(ours.status).toBe(3);
});

test("a variable that refers to itself ends", async () => {
  expect(await script("make", "a", { Makefile: "A = $(A)\na:\n\techo $(A)" })).toBe("echo $(A)");
});

const justfile = `runner := "pytest"
alias t := test

[group("checks")]
ci: lint (test "unit") && report

test folder="tests" *flags:
    # quick
    @{{runner}} {{folder}} {{ flags }}
`;

test.each([
  ["ci", "just lint && just test && just report"],
  ["t", "pytest tests"],
  ["runner", undefined],
])("just %s", async (name, expected) => expect(await script("just", name, { justfile }, "src")).toBe(expected));

const miseFiles = {
  "mise.toml": `[tasks]
fmt = ["gofmt -l .", "go vet ./..."]
[tasks.ci]
depends = ["lint:*"]
run = [{ task = "fmt" }, "go test ./..."]
[tasks.web]
alias = "w"
dir = "{{config_root}}/web"
run = "npm test"
[tasks.two]
run = """
go build
go test
"""`,
  "mise-tasks/lint/go": '#!/bin/sh\n#MISE depends=["fmt"]\ngolangci-lint run',
};

test.each([
  ["ci", "mise run lint:go && mise run fmt && go test ./..."],
  ["fmt", "gofmt -l . && go vet ./..."],
  ["w", "cd ./web && npm test"],
  ["two", "set -e\ngo build\ngo test"],
  ["lint:go", 'mise run fmt && (#!/bin/sh\n#MISE depends=["fmt"]\ngolangci-lint run\n)'],
])("mise run %s", async (name, expected) => expect(await script("mise", name, miseFiles)).toBe(expected));
