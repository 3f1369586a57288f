import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { bwrapSandbox } from "../../src/sandbox/bwrap.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { backEnds, check, sandboxNamed, snapshotOf } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

const random = [process.execPath, "-p", "Math.random()"];

describe.for(backEnds)("%s", (name) => {
  test("runs the snapshot, not the live tree, in the check's folder with its variables", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({ "app/a.txt": "then" }, "mon café");
    const snapshot = await snapshotOf(repo);
    repo.write({ "app/a.txt": "now", "app/later.txt": "" });
    const script = 'cat *.txt; echo " $MODE $CROSSEXAMINE_ACTIVE $PWD"; exit 3';
    expect(await check(snapshot, sandbox, script, { cwd: "app", env: { MODE: "$(a b)" } })).toMatchObject({
      ending: "exited",
      exitCode: 3,
      tree: snapshot.tree,
      isolation: sandbox.isolation,
      output: `then $(a b) 1 ${repo.root}/app\n`,
    });
  });

  test("what a run writes reaches neither the live tree nor the next run", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const files = { "a.txt": "a", "b.txt": "b", "node_modules/x/x.js": "x", "node_modules/x/y.js": "y" };
    const repo = gitRepo({ ".gitignore": "node_modules\n", ...files });
    const snapshot = await snapshotOf(repo);
    const vandalisms = [
      "printf z >a.txt; rm b.txt; touch new.txt; rm -r .git",
      "printf z >node_modules/x/x.js",
      "rm node_modules/x/y.js",
      "mkdir -p locked/in; chmod 500 locked",
    ];
    for (const vandalism of vandalisms) {
      expect((await check(snapshot, sandbox, vandalism)).exitCode).toBe(0);
      const next = await check(snapshot, sandbox, "cat *.txt node_modules/x/*; LC_ALL=C ls -A", { reuse: false });
      expect(next.output).toBe("abxy.git\n.gitignore\na.txt\nb.txt\nnode_modules\n");
    }
    for (const [path, text] of Object.entries(files)) expect(readFileSync(join(repo.root, path), "utf8")).toBe(text);
  });

  test("moves between snapshots, and runs several at once", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({ "a.txt": "1" });
    const first = await snapshotOf(repo);
    repo.write({ "a.txt": "2", "b.txt": "3" });
    const second = await snapshotOf(repo);
    const read = async (snapshot) => (await check(snapshot, sandbox, "cat *.txt", { reuse: false })).output;
    expect([await read(second), await read(first), await read(second)]).toEqual(["23", "1", "23"]);
    expect(await Promise.all([first, second, first].map(read))).toEqual(["1", "23", "1"]);
  });

  test("gets no secret file or variable, unless one is passed, and then it is masked", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    vi.stubEnv("SERVICE_PASS", "correct-horse");
    const repo = gitRepo({ ".gitignore": "keys.json\n" });
    repo.write({ ".env": "A=1", "keys.json": "{}" });
    const snapshot = await snapshotOf(repo);
    const script = 'ls -A; echo "[$SERVICE_PASS]"';
    expect((await check(snapshot, sandbox, script)).output).toBe(".git\n.gitignore\n[]\n");
    expect((await check(snapshot, sandbox, script, { passEnv: ["SERVICE_PASS"] })).output).toContain("[[masked]]");
  });

  test("only a command that ran to its end has an exit code, and nothing is left behind", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const snapshot = await snapshotOf(gitRepo({ "a.txt": "" }));
    const temp = tempDir();
    vi.stubEnv("TMPDIR", temp);
    const cases = [
      ["not_started", ["no-such-program"], {}],
      ["not_started", ["true"], { cwd: "missing" }],
      ["not_started", ["true"], { cwd: "../.." }],
      ["signalled", "kill -9 $$", {}],
      ["deadline", "sleep 60", { deadlineMs: 200 }],
      ["cancelled", "sleep 60", { signal: AbortSignal.timeout(200) }],
    ];
    for (const [ending, command, options] of cases) {
      expect(await check(snapshot, sandbox, command, options)).toMatchObject({ ending, exitCode: null });
    }
    expect([...readdirSync(temp), ...readdirSync(join(snapshot.repository.stateDir, "node_modules/scratch"))]).toEqual(
      [],
    );
  });
});

test("a sandbox that fails to start is not a failing check", async () => {
  const broken = join(tempDir({ bwrap: "#!/bin/sh\necho 'bwrap: no permission' >&2; exit 1\n" }), "bwrap");
  const evidence = await check(await snapshotOf(gitRepo({ a: "" })), bwrapSandbox(broken, { overlays: true }), "true");
  expect(evidence).toMatchObject({ ending: "not_started", exitCode: null, output: "bwrap: no permission\n" });
});

test("reads the runner's output", async () => {
  const repo = gitRepo({ "a.test.js": 'require("node:test")("adds", () => require("node:assert").equal(1, 2));' });
  const { reading } = await check(await snapshotOf(repo), copySandbox, ["node", "--test"]);
  expect(reading.summaries).toMatchObject([{ outcome: "failed", failed: 1 }]);
});

test("a result is reused until the tree, the check or the dependencies change", async () => {
  const repo = gitRepo({ ".gitignore": "node_modules\n", "node_modules/@a/b/index.js": "" });
  const snapshot = await snapshotOf(repo);
  const run = (options, on = snapshot) => check(on, copySandbox, random, options);
  const first = await run();
  repo.write({ "node_modules/.vite/results.json": "{}" });
  expect(await run({ role: "control" })).toEqual({ ...first, role: "control", reused: true });

  for (const options of [{ reuse: false }, { role: "repeat" }, { env: { A: "1" } }, { allowNetwork: true }]) {
    expect((await run(options)).reused).toBeUndefined();
  }
  repo.write({ "node_modules/@a/c/index.js": "" });
  expect((await run()).reused).toBeUndefined();
  repo.write({ "a.txt": "" });
  expect((await run({}, await snapshotOf(repo))).reused).toBeUndefined();
});

test("a run that was cut short is not reused", async () => {
  const snapshot = await snapshotOf(gitRepo({ a: "" }));
  expect((await check(snapshot, copySandbox, "sleep 0.4", { deadlineMs: 50 })).ending).toBe("deadline");
  expect((await check(snapshot, copySandbox, "sleep 0.4")).ending).toBe("exited");
});

test("a run that is under way is waited for, and not made twice", async () => {
  const snapshot = await snapshotOf(gitRepo({ "a.txt": "" }));
  const runs = await Promise.all([1, 2, 3].map(() => check(snapshot, copySandbox, "sleep 0.5; echo $$")));
  expect(new Set(runs.map(({ output }) => output)).size).toBe(1);
  expect(runs.filter(({ reused }) => reused)).toHaveLength(2);
});

test("a result that lacked something serves only its own occasion, and storedOnly starts nothing", async () => {
  const snapshot = await snapshotOf(gitRepo({ "a.txt": "" }));
  const run = (options) =>
    check(snapshot, copySandbox, "echo 'Error: connect ECONNREFUSED 127.0.0.1:5432'; exit 1", options);
  await run({ occasion: "now" });
  expect(await run({ occasion: "now", storedOnly: true })).toMatchObject({ exitCode: 1, reused: true });
  for (const occasion of ["later", undefined])
    expect((await run({ occasion, storedOnly: true })).ending).toBe("cancelled");
});

test("neither a result nor a clone is reused after a dependency was edited by hand", async () => {
  const inner = "node_modules/left/lib/index.js";
  const repo = gitRepo({ ".gitignore": "node_modules\n", "package.json": {}, [inner]: "one" });
  const run = async () => check(await snapshotOf(repo), copySandbox, ["cat", inner]);
  await run();
  expect(await run()).toMatchObject({ reused: true });
  repo.write({ [inner]: "two" });
  expect((await run()).output).toBe("two");
});
