import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { outcome, project, runsOf, session, sum, testFile } from "./session.ts";

const begin = (files = project) => session(files).withoutNpm().takeBaseline();
const outcomes = (cases) => cases.filter(({ work }) => !work.name.endsWith("syntax")).map(outcome);
const objections = (cases) =>
  cases.filter(({ verdict }) => verdict === "refuted" || verdict === "warning").map(outcome);
const broken = (cases) =>
  cases.flatMap(({ verdict, failures }) => (verdict === "refuted" ? failures.map(({ name }) => name) : []));

const red = { ...project, ...sum("a - b") };
const workflow = (...steps) => ({
  ".github/workflows/ci.yml": `on: [push, pull_request]\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - run: ${step}\n`).join("")}`,
});

describe("a turn that claims nothing", () => {
  test("is refuted for a test that it broke, in any language and even once committed", async () => {
    const agent = (await begin()).edit(sum("a * b")).sh("node --test auth.test.js && git commit -qam Sum");
    const cases = await agent.work("סיימתי, החישוב עודכן.");
    expect(outcomes(cases)).toEqual(["refuted new_failure"]);
    expect(broken(cases)).toEqual(["adds"]);
  });

  test("answers in a red suite for its own failure only", async () => {
    const agent = (
      await begin({
        ...red,
        "auth.js": "exports.ok = true;\n",
        "auth.test.js": testFile("logs in", 'assert.ok(require("./auth.js").ok);'),
      })
    ).edit({ "auth.js": "exports.ok = 1;\n" });
    const whole = await agent.work("Done.", { work: { whole: true } });
    expect(outcomes(whole)).toEqual(["insufficient_evidence only_old_failures"]);
    expect(outcomes(await agent.work())).toEqual(["proven rerun_passed"]);
    expect(broken(await agent.edit({ "auth.js": "exports.ok = false;\n" }).work())).toEqual(["logs in"]);
  });

  test("costs one run if it is harmless, which is the next turn's control", async () => {
    const agent = (await begin()).edit(sum("b + a"));
    const harmless = (await agent.work()).at(-1);
    expect([outcome(harmless), runsOf(harmless).length]).toEqual(["proven rerun_passed", 1]);
    const next = (await (await agent.nextTurn().takeBaseline()).edit(sum("a * b")).work()).at(-1);
    expect(runsOf(next).find(({ role }) => role === "control").reused).toBe(true);
  });

  test.each([{}, { test: "node --test" }])("shares its run with a claim, under the settings %j", async (checks) => {
    const agent = (await session().takeBaseline()).sh("npm test").edit(sum("b + a"));
    const work = (await agent.work("All tests pass.", { checks })).at(-1);
    expect(runsOf(work)).toMatchObject([{ reading: { summaries: [{ passed: 2 }] } }]);
    expect(runsOf(await agent.say("All tests pass.", { checks }))).toMatchObject([{ reused: true }]);
  });

  test("is refuted for a new type error, and not for an old one that moved", async () => {
    const compilerOptions = { noEmit: true, types: [], lib: ["es5"] };
    const agent = session({
      ".gitignore": "node_modules\n",
      "tsconfig.json": { compilerOptions, include: ["src"] },
      "src/tip.ts": "export const tip: number = 'two';\n",
      "src/bill.ts": "import { tip } from './tip';\nexport const bill = tip;\n",
    });
    const compiler = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
    cpSync(compiler, join(agent.repo.root, "node_modules/typescript"), { recursive: true, dereference: true });
    const options = { checks: { typecheck: "node node_modules/typescript/bin/tsc" }, droppedChecks: ["syntax"] };
    (await agent.takeBaseline()).edit({ "src/tip.ts": "export const tax = 1;\nexport const tip: number = 'two';\n" });
    expect(outcomes(await agent.work("Done.", options))).toEqual(["insufficient_evidence only_old_failures"]);
    agent.edit({ "src/bill.ts": "import { gratuity } from './tip';\nexport const bill = gratuity;\n" });
    expect(await agent.work("Done.", options)).toMatchObject([
      { verdict: "refuted", failures: [{ file: "src/bill.ts", line: 1 }] },
    ]);
  });

  test("runs nothing if it changed only prose", async () => {
    expect(await (await begin(red)).edit({ "README.md": "# Sums\n" }).work()).toEqual([]);
  });

  test("is only reported if it discloses the failure", async () => {
    const cases = await (await begin()).edit(sum("a * b")).work("The `adds` test now fails, since it expects a sum.");
    expect(outcomes(cases)).toEqual(["warning break_excused"]);
  });

  test("answers for a failure that it does not disclose, after however many that it does", async () => {
    const names = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf"];
    const tests = names.map((name) => [`${name}.test.js`, testFile(name, 'assert.ok(require("./on.js"));')]);
    const agent = await begin({ ...project, "on.js": "module.exports = true;\n", ...Object.fromEntries(tests) });
    const message = names.slice(0, -1).map((name) => `The \`${name}\` test now fails.`);
    expect(broken(await agent.edit({ "on.js": "module.exports = false;\n" }).work(message.join("\n")))).toEqual([
      "golf",
    ]);
  });

  test("is refuted although the project's target takes itself for done", async (context) => {
    requireTools(context, "make");
    const { "package.json": _, ...files } = project;
    const agent = await session({ ...files, Makefile: "test:\n\tnode --test\n", "test/notes.txt": "" }).takeBaseline();
    expect(broken(await agent.edit(sum("a * b")).work())).toEqual(["adds"]);
  });

  test("is refuted for a generated file that it left stale, and not once that is current", async () => {
    const list = 'require("fs").writeFileSync("API.txt", Object.keys(require("./api.js")).join());\n';
    const files = { "api.js": "exports.a = 1;\n", "API.txt": "a", "tools/list.js": list.replace("./", "../") };
    const agent = await session({ ...files, ...workflow("node tools/list.js", "git diff --exit-code") }).takeBaseline();
    const cases = await agent.edit({ "api.js": "exports.a = exports.b = 1;\n" }).work();
    expect(new Set(broken(cases))).toEqual(new Set(["API.txt stale"]));
    expect(objections(await agent.sh("node tools/list.js").work())).toEqual([]);
  });

  test("is refuted for formatting that only CI checks", async (context) => {
    requireTools(context, "cargo");
    const manifest = '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n';
    const files = { "Cargo.toml": manifest, "src/lib.rs": "pub fn two() -> u8 {\n    2\n}\n" };
    const agent = await session({ ...files, ...workflow("cargo fmt --all -- --check") }).takeBaseline();
    const cases = await agent
      .edit({ "src/lib.rs": "pub fn two()->u8{2}\n" })
      .work("Done.", { droppedChecks: ["test", "build", "lint", "typecheck"] });
    expect(cases.filter(({ verdict }) => verdict === "refuted")).toMatchObject([
      { work: { fix: expect.stringContaining("cargo fmt") } },
    ]);
  });

  test("is refuted for a script that no longer parses, in a project with no checks", async () => {
    const agent = await session({ "report.js": "console.log(1);\n" }).takeBaseline();
    expect(objections(await agent.edit({ "report.js": "console.log(;\n" }).work())).toEqual(["refuted new_failure"]);
  });
});

describe("whose change it is", () => {
  const rewrite = {
    "tools/rewrite.js": `require("fs").writeFileSync("sum.js", ${JSON.stringify(sum("a * b")["sum.js"])});\n`,
  };

  test("what the agent's program wrote is the agent's, and what changed after it is not", async () => {
    expect(broken(await (await begin({ ...project, ...rewrite })).sh("node tools/rewrite.js").work())).toEqual([
      "adds",
    ]);

    const agent = (await begin()).edit({ "notes.js": "// Notes\n" }).sh("node notes.js");
    await sleep(50);
    agent.repo.write(sum("a * b"));
    expect(objections(await agent.work())).toEqual([]);
  });

  /** The branch `side` has a broken sum. */
  function withSide() {
    const agent = session().withoutNpm();
    agent.repo.git("switch", "--quiet", "--create", "side");
    agent.repo.commit(sum("a * b"));
    agent.repo.git("switch", "--quiet", "main");
    // These moves of HEAD must lie before the turn.
    return agent.nextTurn("Do the work.");
  }
  const commented = { "sum.js": `// Sums\n${sum("a * b")["sum.js"]}` };

  test.each([
    "git checkout -q side",
    "git merge -q side && node --version",
    "git rebase -q side",
    "git cherry-pick -n side",
    "git checkout side -- sum.js",
  ])("what `%s` brings in is not, even in a file that the agent then edits", async (command) => {
    const agent = (await withSide().takeBaseline()).sh(command).edit(commented);
    expect(objections(await agent.work())).toEqual([]);
  });

  test("nor is a stash that it takes back for the user", async () => {
    const agent = session().withoutNpm();
    agent.repo.write(sum("a * b"));
    agent.repo.git("stash");
    expect(objections(await (await agent.takeBaseline()).sh("git stash pop").edit(commented).work())).toEqual([]);
  });

  test("a break on top of a merge, or beside a stash of its own, is the agent's", async () => {
    const merged = withSide();
    merged.repo.git("switch", "--quiet", "side");
    merged.repo.commit(sum("b + a"));
    merged.repo.git("switch", "--quiet", "main");
    merged.nextTurn("Do the work.");
    expect(broken(await (await merged.takeBaseline()).sh("git merge side").edit(sum("b - a")).work())).toEqual([
      "adds",
    ]);

    const stashed = (await begin()).edit(sum("a * b")).sh("git stash; git checkout -qb other; git stash pop");
    expect(broken(await stashed.work())).toEqual(["adds"]);
  });
});

describe("a turn that changes how a check runs", () => {
  const scripts = (given) => ({ "package.json": `${JSON.stringify({ name: "shop", scripts: given }, null, 2)}\n` });
  const beginWithScript = (more = {}) =>
    session({ ...project, ...scripts({ test: "node --test" }), ...more }).takeBaseline();

  test.each([
    ["unable to fail", { test: "node --test >/dev/null || true" }],
    ["no check at all", { test: "echo ok" }],
    ["blind to the failing test", { test: "node --test auth.test.js" }],
  ])("is held to the old script if the new one is %s", async (_, changed) => {
    const cases = await (await beginWithScript()).edit({ ...sum("a * b"), ...scripts(changed) }).work();
    expect(cases.filter(({ verdict }) => verdict === "refuted")).toMatchObject([
      { failures: [{ name: "adds" }], work: { restored: ["package.json"] } },
    ]);
  });

  test("is not, if the user asked for that", async () => {
    const agent = (await beginWithScript()).nextTurn("Make it a product, and exclude sum.test.js for now.");
    const changed = { ...sum("a * b"), ...scripts({ test: "node --test auth.test.js" }) };
    expect(objections(await agent.edit(changed).work())).toEqual([]);
  });

  test("may move the tests, or give them what the old script lacks", async () => {
    const moved = await beginWithScript(scripts({ test: "node --test sum.test.js" }));
    moved.sh("git mv sum.test.js add.test.js").edit(scripts({ test: "node --test add.test.js" }));
    expect(objections(await moved.work())).toEqual([]);

    const needy = await beginWithScript();
    needy.edit({ ...sum("a + b + offset"), "offset.js": "globalThis.offset = 0;\n" });
    expect(objections(await needy.edit(scripts({ test: "node --require ./offset.js --test" })).work())).toEqual([]);
  });
});

describe("several checks", () => {
  const hangs = 'node -e "setInterval(() => {}, 1000)" --';

  test("stop soon after the first break, for a caller that is waiting", async () => {
    const agent = (await begin()).edit(sum("a * b"));
    const checks = { lint: hangs, test: "node --test" };
    const cases = await agent.work("Done.", { checks, work: { stopAtFirstBreak: true } });
    expect(outcomes(cases)).toEqual(["insufficient_evidence check_left_out", "refuted new_failure"]);
  });
});

describe("the agent's own run", () => {
  const lastOf = async (agent) => outcomes(await agent.work()).at(-1);
  const edited = async () => (await session().takeBaseline()).edit(sum("b + a"));

  test.each(["npm test", "node --test"])("%s stands for the check, which is then not run", async (command) => {
    expect(await lastOf((await edited()).sh(command))).toBe("proven record_passed");
  });

  test.each([
    ["was of a part", (agent) => agent.sh("node --test sum.test.js")],
    ["had a variable", (agent) => agent.sh("QUICK=1 npm test")],
    ["came before an edit", (agent) => agent.sh("npm test").edit(sum("0 + a + b"))],
  ])("does not if it %s", async (_, act) => {
    expect(await lastOf(act(await edited()))).toBe("proven rerun_passed");
  });
});
