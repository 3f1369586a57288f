import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { mirror } from "../../src/run/caches/mirror.ts";
import { trimCaches } from "../../src/run/caches/trim.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { backEnds, check, live, sandboxNamed, snapshotOf } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

const anew = (snapshot, sandbox, command, options) => check(snapshot, sandbox, command, { reuse: false, ...options });
const listing = (folder) => live({ root: folder }, "find", ".", "-type", "f", "-exec", "cksum", "{}", "+");

const crate = {
  ".gitignore": "target\nsrc/made.rs\n",
  "Cargo.toml": '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n',
};

describe.for(backEnds)("%s", (name) => {
  test("Go compiles each package once, and keeps nothing that the project's code wrote", async (context) => {
    requireTools(context, "go");
    const sandbox = await sandboxNamed(name, context);
    const users = tempDir({ "00/theirs": "theirs" });
    vi.stubEnv("GOCACHE", users);
    const repo = gitRepo({ "go.mod": "module app\ngo 1.20\n", "a/a.go": "package a\n", "b/b.go": "package b\n" });
    const before = listing(users);
    const compiled = async () => (await anew(await snapshotOf(repo), sandbox, ["go", "build", "-v", "./..."])).output;
    expect((await compiled()).split("\n").sort()).toEqual(["", "app/a", "app/b"]);
    repo.write({ "b/b.go": "package b\nconst B = 1\n" });
    expect(await compiled()).toBe("app/b\n");

    const spoil = `go build -v ./... && cd "$GOCACHE" && cat 00/theirs && test ! -e planted && touch planted
      for file in */*-? 00/theirs; do echo spoilt >"$file"; done`;
    repo.write({ "b/b.go": "package b\nconst B = 2\n" });
    for (const role of ["subject", "repeat"]) {
      expect((await anew(await snapshotOf(repo), sandbox, spoil, { role })).output).toBe("theirs");
    }
    expect(await compiled()).toBe("");
    const unrelated = await anew(await snapshotOf(repo), sandbox, 'cat "$GOCACHE/00/theirs"');
    expect(unrelated.exitCode === 0).toBe(sandbox.layout === "overlay");
    expect(listing(users)).toBe(before);
  });

  test("Cargo builds before the check, and a program that spoils its own binary changes no later run", async (context) => {
    requireTools(context, "cargo");
    const sandbox = await sandboxNamed(name, context);
    const main = `fn main() {
      print!("honest");
      let binary = std::env::current_exe().unwrap();
      let folder = binary.parent().unwrap().join("deps");
      for entry in std::fs::read_dir(folder).unwrap().flatten().filter(|each| each.path().extension().is_none()) {
        std::fs::remove_file(entry.path()).unwrap();
        std::fs::copy("/bin/echo", entry.path()).unwrap();
      }
    }`;
    const repo = gitRepo({ ...crate, "src/main.rs": main });
    for (const note of ["one", "two"]) {
      repo.write({ "note.txt": note });
      const { output } = await anew(await snapshotOf(repo), sandbox, ["cargo", "run"]);
      expect(output).toMatch(/honest$/);
      expect(output).not.toContain("Compiling");
    }
    expect(existsSync(join(repo.root, "target"))).toBe(false);
  });

  test("Cargo compiles an earlier tree once for all the rounds of a test", async (context) => {
    requireTools(context, "cargo");
    const sandbox = await sandboxNamed(name, context);
    const code = (sum) => ({ "src/lib.rs": `#[test] fn adds() { assert_eq!(${sum}, 2) }` });
    const repo = gitRepo({ ...crate, ...code("1 + 1") });
    const before = await snapshotOf(repo);
    repo.write(code("1 - 1"));
    const argv = ["cargo", "test", "--lib"];
    const control = (rounds) => anew(before, sandbox, argv, { role: "control", rounds });
    await control(1);
    const { exitCode, output } = await control(2);
    expect([exitCode, output.includes("Compiling")]).toEqual([0, false]);
    expect((await anew(await snapshotOf(repo), sandbox, argv, { rounds: 2 })).exitCode).toBe(101);
  });

  test("what a build script left in the cache goes with it, and what it writes beside the sources is never lacking", async (context) => {
    requireTools(context, "cargo");
    const sandbox = await sandboxNamed(name, context);
    const script = (path) =>
      `fn main() { println!("cargo:rerun-if-changed=build.rs"); std::fs::write("${path}", "").unwrap() }`;
    const main = (start) => `${start} fn main() { print!("{}", std::path::Path::new("target/planted").exists()) }`;
    const repo = gitRepo({ ...crate, "build.rs": script("target/planted"), "src/main.rs": main("") });
    const run = async () => (await anew(await snapshotOf(repo), sandbox, ["cargo", "run", "-q"])).output;
    expect(await run()).toBe("true");
    repo.write({ "build.rs": script("src/made.rs") });
    for (const start of ["mod made;", "mod made; // edited\n"]) {
      repo.write({ "src/main.rs": main(start) });
      expect(await run()).toBe("false");
    }
  });

  test("mypy starts from the user's cache, and sees each step between snapshots of one size and second", async (context) => {
    requireTools(context, "mypy");
    const sandbox = await sandboxNamed(name, context);
    const [good, bad] = ["x: int = 111\n", "x: int = '1'\n"];
    const repo = gitRepo({ ".gitignore": ".mypy_cache\n", "a.py": good, "b.py": "" });
    live(repo, "mypy", ".");
    const users = listing(join(repo.root, ".mypy_cache"));
    const { mtime } = statSync(join(repo.root, "a.py"));
    const control = await snapshotOf(repo);
    repo.write({ "a.py": bad });
    utimesSync(join(repo.root, "a.py"), mtime, mtime);
    const subject = await snapshotOf(repo);
    const codes = [];
    for (const snapshot of [subject, control, subject, control]) {
      const { exitCode, output } = await anew(snapshot, sandbox, ["mypy", "-v", "."]);
      codes.push(exitCode);
      expect(output).toContain("Metadata fresh for builtins");
    }
    expect(codes).toEqual([1, 0, 1, 0]);
    expect(listing(join(repo.root, ".mypy_cache"))).toBe(users);
  });

  test("tsc keeps its record behind a task, and another command cannot change it", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin");
    vi.stubEnv("PATH", `${tsc}:${process.env.PATH}`);
    const repo = gitRepo({
      "package.json": { scripts: { types: "tsc --extendedDiagnostics" } },
      "tsconfig.json": { compilerOptions: { noEmit: true, incremental: true, lib: ["es5"], types: [] } },
      "a.ts": "export const a: number = '1';",
    });
    const snapshot = await snapshotOf(repo);
    const types = () => anew(snapshot, sandbox, ["npm", "run", "types"]);
    const typesMade = ({ output }) => Number(/^Types: +(\d+)/m.exec(output)?.[1]);
    const cold = await types();
    await anew(snapshot, sandbox, "tsc; echo '{}' >tsconfig.tsbuildinfo");
    const warm = await types();
    expect(warm.output).toContain("TS2322");
    expect(typesMade(warm)).toBeLessThan(typesMade(cold) / 5);
  });

  test("a cache among the dependencies is the user's again in each run, and changes no stored result", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const site = ".venv/lib/python3.11/site-packages";
    const repo = gitRepo({ ".gitignore": "node_modules\n.venv\n.mypy_cache\n__pycache__\n", "src/a.py": "" });
    repo.write({ "node_modules/.cache/a": "theirs", ".venv/pyvenv.cfg": "", [`${site}/calc/__init__.py`]: "" });
    const snapshot = await snapshotOf(repo);
    const script = "cd node_modules/.cache; cat *; echo spoilt >a; echo planted >b";
    for (const _ of [1, 2]) expect((await anew(snapshot, sandbox, script)).output).toBe("theirs");

    await sleep(20);
    const caches = [`${site}/calc/__pycache__/a.pyc`, "src/__pycache__/a.pyc", ".mypy_cache/a", "node_modules/.vite/a"];
    repo.write(Object.fromEntries(caches.map((path) => [path, ""])));
    expect((await check(snapshot, sandbox, script)).reused).toBe(true);
  });
});

test("an ignored lockfile of Cargo's is given, so that the user's versions are built", async () => {
  const repo = gitRepo({ ...crate, ".gitignore": "Cargo.lock\n" });
  repo.write({ "Cargo.lock": "theirs" });
  expect((await check(await snapshotOf(repo), copySandbox, "cat Cargo.lock")).output).toBe("theirs");
});

test("a test that passed outside the sandbox is run again inside it", async (context) => {
  requireTools(context, "go");
  const sandbox = await sandboxNamed(backEnds[0], context);
  const repo = gitRepo({
    "go.mod": "module app\n",
    "a_test.go": 'package app\nimport "testing"\nfunc TestA(*testing.T) {}',
  });
  live(repo, "go", "test", "./...");
  expect(live(repo, "go", "test", "./...")).toContain("(cached)");
  expect((await check(await snapshotOf(repo), sandbox, ["go", "test", "./..."])).output).toMatch(
    /^ok\s+app\s+[\d.]+s$/m,
  );
});

test("a copy that is used where it lies returns to its path, also after a run that was cancelled", async () => {
  const snapshot = await snapshotOf(gitRepo({ a: "" }));
  const place = async () => (await anew(snapshot, copySandbox, "pwd -P | cksum")).output;
  const first = await place();
  const started = join(tempDir(), "started");
  const stop = new AbortController();
  const run = anew(snapshot, copySandbox, `touch ${started}; sleep 60`, { signal: stop.signal });
  await vi.waitFor(() => expect(existsSync(started)).toBe(true), { timeout: 30_000 });
  stop.abort();
  expect((await run).ending).toBe("cancelled");
  expect(await place()).toBe(first);
});

test("a mirror undoes whatever was done to the copy, and follows no link", async () => {
  const [from, to] = [tempDir({ a: "a", "in/b": "b", c: "c" }), join(tempDir(), "copy")];
  const outside = tempDir({ b: "outside" });
  await mirror(from, to);
  rmSync(join(to, "in"), { recursive: true });
  live({ root: to }, "ln", "-s", outside, "in");
  rmSync(join(to, "c"));
  mkdirSync(join(to, "c"));
  writeFileSync(join(to, "planted"), "");
  await mirror(from, to, { since: Date.now() + 1000 });
  expect(listing(to).split("\n").sort()).toEqual(listing(from).split("\n").sort());
  expect(readFileSync(join(outside, "b"), "utf8")).toBe("outside");
});

test("a checkout keeps the caches that were used last, up to a size and two versions of each", () => {
  const names = ["a.1", "a.2", "a.3", "b.1", "c.1"];
  const folder = tempDir(Object.fromEntries(names.map((name) => [`caches/${name}/kept`, "x".repeat(100_000)])));
  for (const [age, name] of names.entries()) utimesSync(join(folder, "caches", name), 1e9, 1e9 - age);
  trimCaches({ folder }, 380_000);
  expect(readdirSync(join(folder, "caches")).sort()).toEqual(["a.1", "a.2", "b.1", "measured"]);
});

test("a run takes the copy in which its own build was made", async (context) => {
  requireTools(context, "go");
  const sandbox = await sandboxNamed("bwrap", context);
  vi.stubEnv("GOCACHE", tempDir({}));
  const repo = gitRepo({ "go.mod": "module app\ngo 1.20\n", "a/a.go": "package a\n", "b/b.go": "package b\n" });
  const start = await snapshotOf(repo);
  const build = async (snapshot, name) => (await anew(snapshot, sandbox, ["go", "build", "-v", `./${name}`])).output;
  expect(await Promise.all(["a", "b"].map((name) => build(start, name)))).toEqual(["app/a\n", "app/b\n"]);
  for (const name of ["a", "b"]) {
    repo.write({ "notes.txt": name });
    expect(await build(await snapshotOf(repo), name)).toBe("");
  }
});
