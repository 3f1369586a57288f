import { spawnSync } from "node:child_process";

import { join } from "node:path";
import { gitRepo, requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { readOutput } from "../../src/index.ts";
import { diagnostics } from "../output/samples.ts";
import { type Files, find, workflow } from "./find.ts";

/** Runs what is found for a change, on a commit that holds it, and gives the names of the failures. */
async function failuresAfter(
  files: Files,
  changed: Record<string, string>,
  field: "name" | "message" = "name",
): Promise<string[]> {
  const { checks } = await find(files, { changed });
  const { root } = gitRepo({ ...files, ...changed });
  return checks.flatMap(
    ({
      check: {
        argv: [program = "", ...args],
        cwd,
        env,
      },
    }) => {
      const { status, stdout, stderr } = spawnSync(program, args, {
        cwd: join(root, cwd),
        env: { ...process.env, ...env },
        encoding: "utf8",
      });
      const names = readOutput(stdout + stderr).failures.map((failure) => failure[field]);
      expect(status, stdout + stderr).toBe(names.length > 0 ? 1 : 0);
      return names;
    },
  );
}

describe("regenerating and comparing", () => {
  const files = {
    "in.txt": "a",
    "out one.txt": "a",
    "log.txt": "",
    "list.sh": "cp in.txt 'out one.txt'; echo ran >log.txt",
  };

  test.for([
    [["sh list.sh", "git diff --exit-code -- 'out one.txt'"]],
    [["sh list.sh && git diff --quiet 'out one.txt' || { echo stale; exit 1; }"]],
    [[`sh list.sh\nif [ -n "$(git status --porcelain 'out one.txt')" ]; then exit 1; fi`]],
  ])("%j is one check, which names the stale file", async ([steps = []]) => {
    const project = { ...files, ...workflow(steps) };
    expect((await find(project)).checks).toMatchObject([
      { rewrites: true, fix: "sh list.sh", check: { kind: "generated" } },
    ]);
    expect(new Set(await failuresAfter(project, { "in.txt": "b" }))).toEqual(new Set(["out one.txt stale"]));
    expect(await failuresAfter(project, { "in.txt": "b", "out one.txt": "b" })).toEqual([]);
  });

  test("a file that was stale fails anew by a further line, and not by order or a version", async () => {
    const project = {
      ...files,
      ...workflow(["sh list.sh", "git diff --exit-code -- 'out one.txt'"]),
      "out one.txt": "a\nb\nv1\n",
    };
    const messages = (text: string) => failuresAfter(project, { "in.txt": text }, "message");
    const before = await messages("a\nb\nv2\n");
    expect(await messages("b\na\nv3\n")).toEqual(before);
    expect(await messages("a\nb\nc\nv2\n")).toEqual([...before, "File is out of date: it lacks c"]);
  });

  test("a job that commits what it generates checks nothing", async () => {
    const steps = ["go generate ./...", "git diff --quiet || git commit -am Update"];
    expect((await find(workflow(steps))).names).toEqual([]);
  });
});

test.for(['test -z "$(gofmt -l .)"', "gofmt -l . | tee /dev/stderr | (! read)", "gofmt -w ."])(
  "`%s` names each unformatted file",
  async (step, context) => {
    requireTools(context, "go");
    const files = { "a.go": "package a\n", ...workflow([step]) };
    expect(await failuresAfter(files, { "b.go": "package a\nvar B=1\n" })).toEqual(["b.go unformatted"]);
    expect(await failuresAfter(files, { "b.go": "package a\n" })).toEqual([]);
  },
);

describe("a file that no check reads", () => {
  test.for([
    ["python3", "a.py", "def f():\nprint(1)\n", "def f():\n  print(1)\n"],
    ["node", "a.js", "export const a = (;\n", "export const a = await 1;\n"],
    ["node", "a.cjs", "const a = 1; const a = 2;\n", "with (a) {}\n"],
    ["go", "a.go", "package a\nfunc {\n", "package a\nvar B=1\n"],
    ["rustfmt", "a.rs", "fn a( {}\n", "mod absent;\nasync fn a(){}\n"],
    ["bash", "a b.sh", "if true; then\n", "ls !(a)\n"],

    ["node", "a.json", '{ "a": 1 "b": 2 }', '{ "a": 1, /* why */ }'],
    ["node", "package.json", '{ "a": 1, }', "{}"],
    ["python3", "a.toml", "a = \n", "a = 1\n"],
  ])("must parse for %s: %s", async ([tool = "", path = "", broken = "", sound = ""], context) => {
    requireTools(context, tool);
    expect(await failuresAfter({}, { [path]: broken })).toEqual([`${path} syntax`]);
    expect(await failuresAfter({}, { [path]: sound })).toEqual([]);
  });

  test.for([
    ["a.js", "export const A = () => <p>a</p>;"],
    ["a.js", "export const a: number = 1;"],
    ["a.js", "// @flow\nopaque type A = {| a: 1 |};"],
    ["a.ts", "const ("],
    ["a.py", "#!/usr/bin/env python2\nprint 1"],
    ["a.py", "{% if a %}\ndef f(:"],
    ["test/cases/one.py", "def f(:"],
    ["src/__fixtures__/a.js", "const ("],
    ["a.json", '{ "a": 1 }\n{ "a": 2 }\n'],
    ["chart/a.yaml", "a: {{ include }}: [b"],
    ["a.yml", "a: !Ref b\n---\nb: 1\n"],
    ["a.sh", "#!/bin/zsh\nfor a (b) c"],
  ])("%s with %j raises no alarm", async ([path = "", text = ""]) => {
    expect((await find({}, { changed: { [path]: text } })).names).toEqual([]);
  });

  test("Ruby and PHP are asked only where they are installed", async () => {
    const changed = { "a.rb": "", "a.php": "", "a.blade.php": "" };
    const { checks } = await find({}, { changed });
    expect(checks).toMatchObject([{ name: "Ruby syntax" }, { name: "PHP syntax", reachedBy: ["a.php"] }]);
    expect(await find({}, { changed, absent: ["ruby", "php"] })).toMatchObject({
      names: [],
      uncovered: Object.keys(changed),
    });
  });

  test("broken YAML is confirmed by a run, and a linter that reads the file makes the run needless", async () => {
    expect((await find({}, { changed: { "a.yml": "a: [b" } })).names).toEqual(["YAML syntax"]);
    const files = { "src/a.py": "", ...workflow(["ruff check src/a.py"]) };
    expect((await find(files, { changed: { "src/a.py": "" } })).names).toEqual(["ruff check src/a.py"]);
    expect((await find(files, { changed: { "b.py": "" } })).names).toEqual(["Python syntax"]);
  });
});

test.for<[string, string[]]>([
  ["black", ["/work/shop/cart.py unformatted", "/work/shop/till.py syntax"]],
  ["flake8", ["cart.py F401", "cart.py F401", "cart.py E225"]],
  ["isort", ["/work/shop/cart.py isort"]],
  ["pylint", ["cart.py C0114", "cart.py C0103", "cart.py W0611", "cart.py W0611"]],
  ["cargo-fmt", ["/work/shop/src/lib.rs unformatted", "/work/shop/src/till.rs unformatted"]],
  ["gofmt-diff", ["cart.go unformatted"]],
  ["gofmt-list", ["cart.go unformatted"]],
  ["oxlint", ["cart.js eslint(no-unused-vars)", "cart.js eslint(no-debugger)"]],
  ["biome-format", ["cart.js format"]],
  ["shellcheck", ["run.sh SC2086", "run.sh SC2164"]],
  ["git-diff", ["cart.js stale"]],
])("the output of %s is read file by file", ([name, failures]) => {
  expect(readOutput(diagnostics(name)).failures.map((failure) => failure.name)).toEqual(failures);
});

test("a diff or a placed line is a failure only where no tool speaks", () => {
  const lines =
    "diff --git a/a.js b/a.js\na.md:1:2 Too long\nb.md:1:2: warning: odd\n::error file=c.md,line=1::Dead link\n";
  expect(readOutput(lines).failures.map(({ file }) => file)).toEqual(["a.js", "a.md", "c.md"]);
  expect(readOutput(`${lines}All checks passed!\n`).failures).toEqual([]);
});

test("a file that does not parse fails at the line that its tool names", () => {
  const { failures } = readOutput("a.py: does not parse\n  : ./a.py:7: invalid syntax\n");
  expect(failures).toMatchObject([{ file: "a.py", line: 7, message: "File does not parse" }]);
});
