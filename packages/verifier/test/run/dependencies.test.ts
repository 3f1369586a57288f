import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, nativeSandbox, requireTools, tempDir, writeFiles } from "@crossexamine/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { backEnds, check, live, sandboxNamed, snapshotOf } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

function workspace() {
  const repo = gitRepo({
    ".gitignore": "node_modules\ndist\n",
    "lib/package.json": { name: "lib" },
    "lib/index.js": 'module.exports = "then";',
    "app/package.json": { name: "app", dependencies: { lib: "*" } },
    "app/src/index.js": "",
    "app/src/removed.js": "",
    "other/package.json": { name: "other" },
  });
  mkdirSync(join(repo.root, "app/node_modules"));
  symlinkSync("../../lib", join(repo.root, "app/node_modules/lib"));
  symlinkSync(join(repo.root, "lib"), join(repo.root, "app/node_modules/absolute"));
  return repo;
}

function pythonProject(context) {
  requireTools(context, "python3");
  const repo = gitRepo({ ".gitignore": ".venv\n", "pyproject.toml": "", "src/calc/__init__.py": "when = 'then'" });
  live(repo, "python3", "-m", "venv", "--without-pip", ".venv");
  const site = live(repo, ".venv/bin/python", "-c", "import site; print(site.getsitepackages()[0])").trim();
  repo.write({ ".venv/bin/show": `#!${repo.root}/.venv/bin/python\nimport calc; print(calc.when)` });
  return { repo, site };
}

describe.for(backEnds)("%s", (name) => {
  test("workspace links lead to the snapshot's packages", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = workspace();
    const snapshot = await snapshotOf(repo);
    repo.write({ "lib/index.js": 'module.exports = "now";' });
    const argv = ["node", "-p", 'require("lib") + require("absolute")'];
    for (const role of ["subject", "repeat"]) {
      expect((await check(snapshot, sandbox, argv, { cwd: "app", role })).output).toBe("thenthen\n");
    }
  });

  test("build output is carried only while it matches the snapshot's sources", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = workspace();
    const build = () => repo.write({ "app/dist/out.js": "built" });
    const run = async (snapshot) => check(snapshot ?? (await snapshotOf(repo)), sandbox, "cat app/dist/out.js");
    build();
    repo.write({ "app/index.test.js": "", "other/index.js": "" });
    const before = await snapshotOf(repo);
    expect((await run()).output).toBe("built");

    repo.write({ "lib/index.js": "edited, and inlined by the app's bundler" });
    const stale = await run();
    expect(stale.exitCode).toBe(1);
    expect(stale.reading.obstacles).toContainEqual({
      kind: "file",
      line: expect.stringContaining("app/dist was left"),
    });

    const rebuilt = await check(await snapshotOf(repo), sandbox, "echo dist/out.js 1.2 kB; exit 1");
    expect(rebuilt.reading.obstacles).toEqual([]);

    build();
    expect((await run()).output).toBe("built");
    expect((await run(before)).exitCode).toBe(1);

    rmSync(join(repo.root, "app/src/removed.js"));
    expect((await run()).exitCode).toBe(1);
  });

  test("an editable install loads the snapshot's code", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const { repo, site } = pythonProject(context);
    writeFiles(site, { "__editable__.calc.pth": `${repo.root}/src\n` });
    const snapshot = await snapshotOf(repo);
    repo.write({ "src/calc/__init__.py": "when = 'now'" });
    vi.stubEnv("PATH", `${repo.root}/.venv/bin:${process.env.PATH}`);
    for (const role of ["subject", "repeat"]) {
      expect((await check(snapshot, sandbox, ["show"], { role })).output).toBe("then\n");
    }
  });

  test("an installed copy of the project does not hide the snapshot's code", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const { repo, site } = pythonProject(context);
    writeFiles(site, {
      "calc/__init__.py": "when = 'installed'",
      "calc-1.dist-info/direct_url.json": { url: `file://${repo.root}`, dir_info: {} },
    });
    expect((await check(await snapshotOf(repo), sandbox, [".venv/bin/show"])).output).toBe("then\n");
  });

  test("an environment that is not active comes first on PATH, and an active one is left", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({ ".gitignore": ".venv\n", "tests/a.py": "" });
    repo.write({ ".venv/pyvenv.cfg": "", ".venv/bin/uname": "#!/bin/sh\necho project" });
    const run = async () => (await check(await snapshotOf(repo), sandbox, "uname", { cwd: "tests" })).output;
    vi.stubEnv("VIRTUAL_ENV", "");
    expect(await run()).toBe("project\n");
    vi.stubEnv("VIRTUAL_ENV", tempDir());
    expect(await run()).not.toBe("project\n");
  });

  test("a linked node_modules is carried, but a link to anything else is not", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({ ".gitignore": "node_modules\nvendor\n" });
    const elsewhere = tempDir({ "node_modules/a": "", "private/key": "" });
    symlinkSync(join(elsewhere, "node_modules"), join(repo.root, "node_modules"));
    symlinkSync(join(elsewhere, "private"), join(repo.root, "vendor"));
    expect((await check(await snapshotOf(repo), sandbox, "echo */*")).output).toBe("node_modules/a\n");
  });

  test("Cargo never runs a binary that was built from other sources", async (context) => {
    requireTools(context, "cargo");
    const sandbox = await sandboxNamed(name, context);
    const main = (word) => ({ "src/main.rs": `fn main() { print!("${word}") }` });
    const manifest = '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n';
    const repo = gitRepo({ ".gitignore": "target\n", "Cargo.toml": manifest, ...main("old") });
    const run = async (snapshot) => (await check(snapshot, sandbox, ["cargo", "run", "-q"], { reuse: false })).output;
    live(repo, "cargo", "build");
    const old = await snapshotOf(repo);
    expect(await run(old)).toBe("old");
    repo.write(main("new"));
    live(repo, "cargo", "build");
    expect([await run(old), await run(await snapshotOf(repo)), await run(old)]).toEqual(["old", "new", "old"]);
  });
});

test("Go tests run within the caps", async (context) => {
  requireTools(context, "go");
  const sandbox = await sandboxNamed(nativeSandbox, context);
  const repo = gitRepo({
    "go.mod": "module app\n",
    "a_test.go": 'package app\nimport "testing"\nfunc TestA(*testing.T) {}',
  });
  expect(await check(await snapshotOf(repo), sandbox, ["go", "test", "-count=1"])).toMatchObject({ exitCode: 0 });
});
