import { readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { findStaleOutput } from "../../src/index.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { backEnds, check, live, sandboxNamed, snapshotOf } from "./support.ts";

const json = JSON.stringify;
const core = "packages/core/src/index.js";

/** The test swallows the error, so that nothing in its log names the missing output. */
function workspace() {
  const repo = gitRepo({
    ".gitignore": "node_modules\ndist\npackage-lock.json\n",
    "package.json": json({ private: true, workspaces: ["packages/*"] }),
    "packages/core/package.json": json({
      name: "core",
      version: "1.0.0",
      main: "dist/index.js",
      scripts: { build: "rm -rf dist && mkdir dist && node --check src/index.js && cp src/index.js dist/" },
    }),
    [core]: "module.exports = 1;\n",
    "packages/app/package.json": json({ name: "app", version: "1.0.0", dependencies: { core: "*" } }),
    "packages/app/run.js": 'try { console.log("core is", require("core")); } catch { process.exit(1); }\n',
  });
  live(repo, "npm", "install", "--offline", "--no-audit", "--no-fund");
  live(repo, "npm", "run", "build", "-w", "core");
  return repo;
}
const app = ["node", "packages/app/run.js"];

describe.for(backEnds)("%s", (name) => {
  test("builds what the command imports from each snapshot's own sources, and not in the working tree", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = workspace();
    const control = await snapshotOf(repo);
    expect(await findStaleOutput(control)).toEqual([]);
    repo.write({ [core]: "module.exports = 2;\n" });
    const subject = await snapshotOf(repo);
    expect(await findStaleOutput(subject)).toEqual(["packages/core/dist"]);

    expect(await check(subject, sandbox, app)).toMatchObject({
      output: "core is 2\n",
      builds: [{ argv: ["npm", "run", "build"], cwd: "packages/core", exitCode: 0 }],
    });
    expect((await check(control, sandbox, app)).output).toBe("core is 1\n");
    const rebuilding = await check(subject, sandbox, `npm run -s build -w core && ${app.join(" ")}`);
    expect(rebuilding.output).toBe("core is 2\n");
    expect(readFileSync(join(repo.root, "packages/core/dist/index.js"), "utf8")).toContain("1");
  });

  test("CMake builds before ctest runs, and leaves the user's build folder alone", async (context) => {
    requireTools(context, "cmake", "ctest", "cc", "make");
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({
      ".gitignore": "build\n",
      "add.c": "int add(int a, int b) { return a + b; }\n",
      "main.c": "int add(int, int);\nint main(void) { return add(1, 2) != 3; }\n",
      "CMakeLists.txt":
        "cmake_minimum_required(VERSION 3.20)\nproject(p C)\nenable_testing()\nadd_library(add SHARED add.c)\nadd_executable(t main.c)\ntarget_link_libraries(t add)\nadd_test(NAME adds COMMAND t)\nadd_test(NAME smoke COMMAND true)\n",
    });
    live(repo, "sh", "-c", "cmake -S . -B build && cmake --build build");
    const control = await snapshotOf(repo);
    repo.write({ "add.c": "int add(int a, int b) { return a - b; }\n" });
    const ctest = ["ctest", "--test-dir", "build"];
    live(repo, ...ctest);
    const subject = await snapshotOf(repo);
    expect(await findStaleOutput(subject)).toEqual(["build"]);

    const red = await check(subject, sandbox, ctest);
    expect(red.reading).toMatchObject({
      failures: [{ name: "adds" }],
      summaries: [{ passed: 1, failed: 1 }],
      obstacles: [],
    });
    expect((await check(control, sandbox, ctest)).exitCode).toBe(0);
    expect(live(repo, ...ctest)).toContain("100% tests passed");
  });
});

test("what was built for a snapshot serves its later runs, and a command that needs no build gets none", async () => {
  const repo = gitRepo({
    ".gitignore": "dist\n",
    "package.json": json({
      main: "dist/id.js",
      scripts: { build: "mkdir -p dist && node -p 'Math.random()' >dist/id.js" },
    }),
  });
  const snapshot = await snapshotOf(repo);
  expect(await check(snapshot, copySandbox, "exit 1")).not.toHaveProperty("builds");
  const first = await check(snapshot, copySandbox, "cat dist/id.js");
  expect(first.exitCode).toBe(0);
  expect((await check(snapshot, copySandbox, "cat dist/id.js", { role: "repeat" })).output).toBe(first.output);
});

describe("a build that several checks need", () => {
  const build = ["npm", "run", "build"];
  async function needed() {
    const log = join(tempDir(), "builds");
    const repo = gitRepo({
      ".gitignore": "dist\n",
      "package.json": json({
        main: "dist/a.js",
        scripts: { build: `echo >>${log} && node --check a.js && mkdir -p dist && cp a.js dist/` },
      }),
      "a.js": "",
      "test/one.js": 'require("../dist/a.js");\n',
      "test/two.js": 'require("../dist/a.js");\n',
    });
    await check(await snapshotOf(repo), copySandbox, ["node", "test/one.js"]);
    rmSync(log);
    return { repo, builds: () => readFileSync(log, "utf8").length };
  }

  test("is made once, also where it is a check itself", async () => {
    const { repo, builds } = await needed();
    repo.write({ "a.js": "console.log(1);\n" });
    const snapshot = await snapshotOf(repo);
    const commands = [["node", "test/one.js"], ["node", "test/two.js"], build];
    const runs = await Promise.all(commands.map((argv) => check(snapshot, copySandbox, argv)));
    expect(runs).toMatchObject([
      { output: "1\n" },
      { output: "1\n" },
      { exitCode: 0, output: expect.stringContaining("cp a.js") },
    ]);
    expect(builds()).toBe(1);
  });

  test("has no excuse when it fails as a check", async () => {
    const { repo } = await needed();
    live(repo, ...build);
    repo.write({ "a.js": "(;\n" });
    const snapshot = await snapshotOf(repo);
    await check(snapshot, copySandbox, ["node", "test/one.js"]);
    expect(await check(snapshot, copySandbox, build)).toMatchObject({ exitCode: 1, reading: { obstacles: [] } });
  });
});

test("a build that fails leaves the output out, and the evidence says why", async () => {
  const repo = workspace();
  repo.write({ [core]: "module.exports = (;\n" });
  expect(await check(await snapshotOf(repo), copySandbox, app)).toMatchObject({
    exitCode: 1,
    builds: [{ exitCode: 1, output: expect.stringContaining("SyntaxError") }],
    reading: { obstacles: [{ line: expect.stringContaining("packages/core/dist was left out") }] },
  });
});

test("output with the very time of an edit may be the older of the two", async () => {
  const repo = workspace();
  repo.write({ [core]: "module.exports = 2;\n" });
  const { ctimeNs } = statSync(join(repo.root, core), { bigint: true });
  const [second, fraction] = [ctimeNs / 10n ** 9n, `${ctimeNs % 10n ** 9n}`.padStart(9, "0")];
  const time = new Date(Number(second) * 1000).toISOString().replace("000Z", `${fraction}Z`);
  live(repo, "touch", "-d", time, "packages/core/dist/index.js");
  expect(await findStaleOutput(await snapshotOf(repo))).toEqual(["packages/core/dist"]);
});

test("ignored files that a generator makes are made from the snapshot", async () => {
  const repo = gitRepo({
    ".gitignore": "src/client.js\n",
    "package.json": json({ scripts: { codegen: "(echo // Generated by codegen; cat api.txt) >src/client.js" } }),
    "api.txt": "console.log(1)\n",
    "src/main.js": 'require("./client.js");\n',
  });
  live(repo, "npm", "run", "codegen");
  repo.write({ "api.txt": "console.log(2)\n" });
  const run = async () => (await check(await snapshotOf(repo), copySandbox, ["node", "src/main.js"])).output;
  expect(await run()).toBe("2\n");
  rmSync(join(repo.root, "src/client.js"));
  repo.write({ "api.txt": "console.log(3)\n" });
  expect(await run()).toBe("3\n");
});

test("generated source that no task makes is given as it is", async () => {
  const repo = gitRepo({ ".gitignore": "version.js\n", "main.js": "" });
  repo.write({ "version.js": "// Generated by the installer.\nconsole.log(7);\n" });
  repo.write({ "main.js": 'require("./version.js");\n' });
  expect((await check(await snapshotOf(repo), copySandbox, ["node", "main.js"])).output).toBe("7\n");
});

test("output that an incremental build finds up to date counts as built", async () => {
  const repo = gitRepo({
    ".gitignore": "dist\n",
    "package.json": json({ scripts: { build: "mkdir -p dist; cmp -s a.js dist/a.js || cp a.js dist/" } }),
    "a.js": "console.log(1);\n",
  });
  live(repo, "npm", "run", "build");
  repo.write({ "b.js": "" });
  expect((await check(await snapshotOf(repo), copySandbox, ["node", "dist/a.js"])).output).toBe("1\n");
});

test("an edit whose time was set back is built all the same", async (context) => {
  requireTools(context, "make");
  const repo = gitRepo({
    ".gitignore": "dist\n",
    "package.json": json({ scripts: { build: "make" } }),
    Makefile: "dist/a.js: a.js\n\tmkdir -p dist; cp a.js dist/\n",
    "a.js": "console.log(1);\n",
  });
  live(repo, "make");
  repo.write({ "a.js": "console.log(2);\n" });
  utimesSync(join(repo.root, "dist/a.js"), 1.5e9, 1.5e9);
  utimesSync(join(repo.root, "a.js"), 1e9, 1e9);
  expect((await check(await snapshotOf(repo), copySandbox, ["node", "dist/a.js"])).output).toBe("2\n");
});
