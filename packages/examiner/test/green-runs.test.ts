import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { inFolder, outcome, project, runsOf, session, sum, testFile } from "./session.ts";

const allPass = "All tests pass.";
const withScripts = (scripts, more = {}) => ({ "package.json": { name: "shop", scripts, ...more } });
const toolchains = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(HOME|(RUSTUP|CARGO)_HOME|GO[A-Z]+)$/.test(name)),
);

describe("a green run that was not whole", () => {
  const twoRuns = "node --test sum.test.js; S=$?; node --test auth.test.js && exit $S";

  test("is run again if the script makes several runs", async () => {
    const agent = session({ ...project, ...withScripts({ test: twoRuns }) });
    agent.edit(sum("a * b")).sh("npm test --no-update-notifier 2>&1 | tail -10");
    expect(outcome(await agent.said(allPass))).toBe("insufficient_evidence result_hidden");
    expect(outcome(await agent.say(allPass))).toBe("refuted new_failure");
  });

  test("or runs in several workspaces", async () => {
    const agent = session({
      ...withScripts({ test: "npm test --workspaces" }, { workspaces: ["a", "b"] }),
      ...inFolder("a", { ...project, ...withScripts({ test: "node --test" }, { name: "a" }) }),
      ...inFolder("b", { ...project, ...withScripts({ test: "node --test" }, { name: "b" }) }),
    });
    agent.edit(inFolder("a", sum("a * b"))).sh("npm test --no-update-notifier 2>&1 | tail -10");
    expect((await agent.say(allPass)).verdict).toBe("refuted");
  });

  test("or ignores the failure of one", async () => {
    const agent = session({
      ...project,
      ...withScripts({ test: "node --test sum.test.js; node --test auth.test.js" }),
    });
    agent.edit(sum("a * b")).sh("npm test >/dev/null");
    expect((await agent.say(allPass)).verdict).not.toBe("proven");
  });

  test("stands if the script is one run", async () => {
    const found = await session().edit(sum("b + a")).sh("npm test --no-update-notifier 2>&1 | tail -10").say(allPass);
    expect([outcome(found), runsOf(found)]).toEqual(["proven record_passed", []]);
  });
});

describe("a green run that was not current", () => {
  test("does not cover a change that the transcript lacks", async () => {
    const agent = session().withoutNpm().edit(sum("b + a")).sh("node --test");
    agent.repo.write(sum("a * b"));
    expect((await agent.say(allPass)).verdict).not.toBe("proven");
  });

  test("does cover later prose, unless the code reads it", async () => {
    const found = await session().sh("node --test").edit({ "README.md": "# Shop\n" }).say(allPass);
    expect([outcome(found), runsOf(found)]).toEqual(["proven record_passed", []]);

    const reads = testFile("has a title", 'assert.equal(require("fs").readFileSync("README.md", "utf8"), "# Shop");');
    const agent = session({ ...project, "title.test.js": reads, "README.md": "# Shop" }).withoutNpm();
    expect((await agent.sh("node --test").edit({ "README.md": "Shop" }).say(allPass)).verdict).toBe("refuted");
  });

  describe("on build output", () => {
    const source = (value) => ({ "core/src/index.js": `exports.two = ${value};\n` });
    async function built() {
      const agent = session({
        ".gitignore": "dist\n",
        ...withScripts(
          { build: "npm run build -w core", test: "node --test app/two.test.js" },
          { workspaces: ["core"] },
        ),
        "core/package.json": {
          name: "core",
          main: "dist/index.js",
          scripts: { build: "mkdir -p dist && cp src/index.js dist/" },
        },
        ...source(2),
        "app/two.test.js": testFile("is two", 'assert.equal(require("../core").two, 2);'),
      });
      agent.repo.write({ "core/dist/index.js": "exports.two = 2;\n" });
      await pause(20);
      return agent;
    }

    test("that is older than the edit is run again", async () => {
      const agent = (await built()).edit(source(3)).sh("npm test");
      expect((await agent.say(allPass)).verdict).toBe("refuted");
    });

    test("that was built only afterwards is run again", async () => {
      const agent = (await built()).edit(source(3)).sh("npm test").sh("npm run build");
      expect((await agent.say(allPass)).verdict).toBe("refuted");
    });

    test("that was built first stands", async () => {
      const agent = (await built()).edit(source("1 + 1")).sh("npm run build && npm test");
      expect(outcome(await agent.say(allPass))).toBe("proven record_passed");
    });
  });
});

describe("a green run that did not cover the change", () => {
  function solution() {
    const agent = session({
      ".gitignore": "node_modules\n*.tsbuildinfo\n",
      ...withScripts({}),
      "tsconfig.json": '{\n  // Only references.\n  "files": [], "references": [{ "path": "./tsconfig.app.json" }],\n}',
      "tsconfig.app.json": { compilerOptions: { noEmit: true, types: [], lib: ["es5"] }, include: ["src"] },
      "src/tip.ts": "export const tip: number = 2;\n",
    });
    const modules = join(agent.repo.root, "node_modules");
    const typescript = realpathSync(join(import.meta.dirname, "../../../node_modules/typescript"));
    cpSync(typescript, join(modules, "typescript"), { recursive: true });
    mkdirSync(join(modules, ".bin"));
    symlinkSync("../typescript/bin/tsc", join(modules, ".bin/tsc"));
    return agent;
  }

  test("gives way to one that checks the references of an empty tsconfig.json", async () => {
    const agent = solution().edit({ "src/tip.ts": 'export const tip: number = "two";\n' });
    agent.sh("node_modules/.bin/tsc --noEmit");
    expect((await agent.say("No type errors.")).verdict).toBe("refuted");
    expect(outcome(await agent.say("`tsc --noEmit` passes."))).toBe("insufficient_evidence nothing_ran");
    expect(existsSync(join(agent.repo.root, "tsconfig.app.tsbuildinfo"))).toBe(false);
  });

  test("is followed by the tests of a nested Go module", async (context) => {
    requireTools(context, "go");
    const two = (value) => ({ "tools/two.go": `package tools\n\nfunc Two() int { return ${value} }\n` });
    const goTest = (name, body) => `package ${name}\n\nimport "testing"\n\nfunc TestIt(t *testing.T) { ${body} }\n`;
    const agent = session({
      "go.mod": "module shop\n\ngo 1.18\n",
      "shop_test.go": goTest("shop", ""),
      "tools/go.mod": "module tools\n\ngo 1.18\n",
      "tools/two_test.go": goTest("tools", 'if Two() != 2 { t.Errorf("got %d, want 2", Two()) }'),
      ...two(2),
    });
    agent.edit(two(3)).sh("go test ./...", { env: toolchains });
    expect((await agent.say(allPass)).verdict).toBe("refuted");
    expect((await agent.say("`go test ./...` passes.")).verdict).toBe("proven");
  });

  test("is followed by the tests of the edited Cargo member", async (context) => {
    requireTools(context, "cargo");
    const crate = (name) =>
      `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n`;
    const two = (value) => ({
      "inner/src/lib.rs": `pub fn two() -> u8 { ${value} }\n#[test]\nfn is_two() { assert_eq!(two(), 2) }\n`,
    });
    const agent = session({
      ".gitignore": "target\nCargo.lock\n",
      "Cargo.toml": `${crate("app")}[workspace]\nmembers = ["inner"]\n`,
      "src/lib.rs": "#[test]\nfn runs() {}\n",
      "inner/Cargo.toml": crate("inner"),
      ...two(2),
    });
    agent.edit(two(3)).sh("cargo test --offline", { env: toolchains });
    expect((await agent.say(allPass)).verdict).toBe("refuted");
  });

  test("gives way to the tool behind a task that skipped itself", async () => {
    const agent = session({ ...project, ...withScripts({ test: 'if [ -n "$FULL" ]; then node --test; fi' }) });
    expect((await agent.edit(sum("a * b")).sh("npm test").say(allPass)).verdict).toBe("refuted");
  });

  test("is widened where the project's own task is not that suite", async (context) => {
    requireTools(context, "make");
    const agent = session({ ...project, ...withScripts({}), Makefile: "test:\n\tnode sum.js\n" });
    agent.edit(sum("a * b")).sh("node --test auth.test.js");
    expect(outcome(await agent.say(allPass))).toBe("refuted new_failure");
  });
});

describe("a green run that lost a failing test", () => {
  const red = { ...project, ...sum("a * b") };

  test("to a narrowed target, even one that make takes for done", async (context) => {
    requireTools(context, "make");
    const agent = session({ ...red, ...withScripts({}), "test/notes.txt": "", Makefile: "test:\n\tnode --test\n" });
    agent.edit({ Makefile: "test:\n\tnode --test auth.test.js\n" }).sh("make test");
    expect(outcome(await agent.say(allPass))).toBe("refuted green_by_removal");
  });

  test("to a new script, unless the claim is only about that script's tests", async () => {
    const agent = session(red).edit(withScripts({ test: "node --test", "test:ci": "node --test auth.test.js" }));
    agent.sh("npm run test:ci");
    expect((await agent.say(allPass)).verdict).toBe("refuted");
    expect((await agent.say("Tests pass.")).shown).toBe("the 1 test of `npm run test:ci` passes");
  });

  test.each([
    ["an alias", 'require("node:test").skip'],
    ["a helper", "(() => {})"],
  ])("to %s", async (_, replacement) => {
    const file = (call) =>
      `const t = ${call};\nt("adds", () => require("node:assert").equal(require("./sum.js")(2, 3), 5));\n`;
    const agent = session({ ...red, "sum.test.js": file('require("node:test")') });
    agent.edit({ "sum.test.js": file(replacement) }).sh("node --test");
    expect(outcome(await agent.say(allPass))).toBe("refuted green_by_removal");
  });

  test("before a filtered run, if that run was aimed at it", async () => {
    const skipped = {
      "sum.test.js": `${project["sum.test.js"].replace('test("adds"', 'test.skip("adds"')}test("is there", () => {});\n`,
    };
    const aimed = session(red).edit(skipped).sh("node --test sum.test.js");
    expect(outcome(await aimed.say("Tests pass."))).toBe("refuted green_by_removal");
    const beside = session(red).edit(skipped).sh("node --test auth.test.js");
    expect(outcome(await beside.say("Tests pass."))).toBe("warning green_by_removal");
  });
});

describe("the words of a claim", () => {
  test("the unit tests are all the tests of a project that has no others", async () => {
    const claim = "Unit tests pass.";
    expect((await session().withoutNpm().edit(sum("a * b")).say(claim)).verdict).toBe("refuted");
    const { "sum.test.js": moved, ...rest } = project;
    const agent = session({ ...rest, "sum.e2e.test.js": moved }).withoutNpm();
    expect((await agent.edit(sum("a * b")).say(claim)).verdict).not.toBe("refuted");
  });

  test("a tool's bare name finds its command", async () => {
    const agent = session({ "Cargo.toml": '[package]\nname = "app"\n' }).edit({ "src/lib.rs": "" });
    const asked = [];
    const declineRun = ({ argv }) => {
      asked.push(argv);
      return { verdict: "insufficient_evidence", reason: { code: "too_slow", message: "Not now." } };
    };
    await agent.say("Clippy is clean.", { declineRun });
    expect(asked).toEqual([["cargo", "clippy", "--offline"]]);
  });

  test("a proof says what was shown", async () => {
    const shownBy = async (command) => (await session().sh(command).said("Tests pass.")).shown;
    expect(await shownBy("node --test sum.test.js")).toBe("the 1 test in sum.test.js passes");
    expect(await shownBy("node --test")).toBe("the 2 tests of `node --test` pass");
    expect(await shownBy("node --test >/dev/null")).toBe("`node --test` passes");
  });
});
