import { requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { outcome, project, runsOf, session, sum, testFile } from "../session.ts";

const steps = ["make build", "node --test"].map((step) => `      - run: ${step}\n`).join("");
const shop = {
  ...project,
  ".github/workflows/ci.yml": `on: push\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n${steps}`,
  "package.json": { name: "shop" },
  Makefile: "build:\n\tcp sum.js made.js\n",
};
const testsAfter = async (files, edit) => {
  const cases = await (await session(files).takeBaseline()).edit(edit).work();
  return cases.find(({ work }) => work.name === "node --test");
};
const builds = ({ check }) => check.argv.join(" ").includes("make build");

const isFresh = testFile("is fresh", 'assert.equal(String(require("./made.js")), String(require("./sum.js")));');

describe("tests that CI runs after a build", () => {
  test("are repeated without it if they do not need it", async () => {
    const found = await testsAfter(shop, sum("a - b"));
    expect([outcome(found), runsOf(found).filter(builds)]).toEqual(["refuted new_failure", []]);
  });

  test("are not blamed for a failure that the build mends", async () => {
    const found = await testsAfter(
      { ...shop, "made.js": sum("a + b")["sum.js"], "made.test.js": isFresh },
      sum("b + a"),
    );
    expect(outcome(found)).toBe("proven rerun_passed");
  });

  test("are repeated alone, after one build, if they need it", async (context) => {
    requireTools(context, "make");
    const needsBuild = testFile("adds", 'assert.equal(require("./ma" + "de.js")(2, 3), 5);');
    const found = await testsAfter({ ...shop, "sum.test.js": needsBuild }, sum("a - b"));
    const repeats = runsOf(found).filter(({ role }) => role === "repeat");
    expect([outcome(found), repeats.every((run) => run.only && builds(run))]).toEqual(["refuted new_failure", true]);
  });

  test("are not run after it again if they were given its output", async () => {
    const files = {
      ...shop,
      ".gitignore": "dist\n",
      ".github/workflows/ci.yml": shop[".github/workflows/ci.yml"].replace("make build", "npm run build"),
      "package.json": { name: "shop", scripts: { build: "mkdir -p dist && cp sum.js dist/sum.js" } },
      "sum.test.js": testFile("adds", 'assert.equal(require("./dist/sum.js")(2, 3), 5);'),
    };
    const started = [];
    const onProgress = (event) => event.type === "run_started" && started.push(event);
    const agent = (await session(files).sh("npm run build").nextTurn().takeBaseline()).edit(sum("a - b"));
    const found = (await agent.work("Done.", { onProgress })).find(({ work }) => work.name === "node --test");
    expect([outcome(found), runsOf(found)[0].builds.length]).toEqual(["refuted new_failure", 1]);
    const lines = started.filter(({ check }) => check.kind === "test").map(({ check }) => check.argv.join(" "));
    expect(new Set(lines.map((line) => line.includes("npm run build")))).toEqual(new Set([false]));
  });
});
