import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { requireTools } from "@crossexamine/testkit";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { outcome, project, session, sum, testFile } from "./session.ts";

const claim = "All tests pass.";
const shop = (files = {}) =>
  session({ ...project, ".gitignore": ".env\n*.log\n*.local.json\nnode_modules\n", ...files }).withoutNpm();
const verdictOf = async (agent, message = claim) => outcome(await agent.say(message));
const newTest = (body) => ({ "new.test.js": testFile("is new", body) });
const reachesService = 'new Promise((ok) => require("net").connect(5432, "127.0.0.1").on("error", () => ok(false)))';

beforeEach((context) => requireTools(context, "bwrap"));
afterEach(() => vi.unstubAllEnvs());

describe("a variable", () => {
  const byMode = sum('(process.env.SHOP_MODE === "live" ? a + b : a - b)');

  test("that nobody has set excuses nothing", async () => {
    const agent = shop().edit(byMode);
    agent.repo.write({ ".env": "OTHER=1" });
    expect(await verdictOf(agent)).toBe("refuted new_failure");
  });

  test("that an env file sets excuses the code that reads it", async () => {
    const agent = shop().edit(byMode);
    agent.repo.write({ ".env": "SHOP_MODE=live" });
    expect(await verdictOf(agent)).toBe("warning missing_resource");
  });

  test("whose name is computed is found by its stand-in", async () => {
    vi.stubEnv("SHOP_MODE", "live");
    const agent = shop().edit(sum('(process.env["shop.mode".replace(".", "_").toUpperCase()] ? a + b : 0)'));
    expect((await agent.say(claim)).reason.message).toMatch(/changes with stand-ins/);
  });

  test("that other changed code reads does not excuse this failure", async () => {
    vi.stubEnv("SHOP_MODE", "live");
    const agent = shop().edit({ ...sum("a - b"), "mode.js": "exports.mode = process.env.SHOP_MODE;" });
    expect(await verdictOf(agent)).toBe("refuted new_failure");
  });
});

describe("a file or a package", () => {
  const needing = (name) => ({ "sum.js": `require("${name}");\n${sum("a + b")["sum.js"]}` });

  test("that the change deleted is no fault of the sandbox", async () => {
    const reads = testFile("has rates", 'require("fs").readFileSync("data/rates.json");');
    for (const path of ["tax.js", "data/rates.json"]) {
      const agent = shop({ ...needing("./tax.js"), "tax.js": "", "data/rates.json": "{}", "rates.test.js": reads });
      expect(await verdictOf(agent.sh(`rm ${path}`))).toBe("refuted new_failure");
    }
  });

  test("that nobody installed is none either", async () => {
    expect(await verdictOf(shop().edit(needing("left-pad")))).toBe("refuted new_failure");
  });

  test("that is installed above the repository excuses the failure", async () => {
    const agent = shop().edit(needing("left-pad"));
    mkdirSync(join(agent.repo.root, "../node_modules/left-pad"), { recursive: true });
    expect(await verdictOf(agent)).toBe("warning missing_resource");
  });

  test("that git ignores excuses the failure only while the user has it", async () => {
    const agent = shop().edit(needing("./rates.local.json"));
    agent.repo.write({ "rates.local.json": "{}" });
    expect(await verdictOf(agent)).toBe("warning missing_resource");
    rmSync(join(agent.repo.root, "rates.local.json"));
    expect(await verdictOf(agent)).toBe("refuted new_failure");
  });

  test("that a test only counts is found by its stand-in", async () => {
    const agent = shop().edit({
      "spool/a.txt": "",
      ...newTest('assert.equal(require("fs").readdirSync("spool").length, 2);'),
    });
    agent.repo.write({ "spool/b.log": "" });
    expect(await verdictOf(agent)).toBe("warning missing_resource");
  });

  test("that the agent wrote is given to the run, though git ignores it", async () => {
    const reads = newTest('assert.equal(require("fs").readFileSync("sample.log", "utf8"), "x");');
    expect(await verdictOf(shop().edit({ "sample.log": "x", ...reads }))).toBe("proven rerun_passed");
  });

  test("is missing in Python as it is in JavaScript", async (context) => {
    requireTools(context, "pytest");
    const files = { "tax.py": "", "shop.py": "import tax\n", "test_shop.py": "def test_loads():\n    import shop\n" };
    const judged = async (agent) => outcome(await agent.say(claim, { checks: { test: "pytest" } }));
    expect(await judged(session(files).sh("rm tax.py"))).toBe("refuted new_failure");
    expect(await judged(session(files).edit({ "shop.py": "import left_pad\n" }))).toBe("refuted new_failure");
  });
});

describe("a mention of something outside the sandbox", () => {
  const brokenBeside = (line) => verdictOf(shop().edit({ "sum.js": `${sum("a - b")["sum.js"]}${line}\n` }));

  test("excuses nothing if it is only data, or if this machine lacks it too", async () => {
    vi.stubEnv("DOCKER_HOST", "unset");
    expect(await brokenBeside('exports.server = { command: "docker", in: "/home/nobody/shop" };')).toBe(
      "refuted new_failure",
    );
  });

  test("excuses a call of what the user has", async () => {
    vi.stubEnv("DOCKER_HOST", "unset");
    expect(await brokenBeside('exports.list = (run) => run("docker", ["ps"]);')).toBe("warning missing_resource");
  });
});

describe("a new test", () => {
  test("that throws is refuted", async () => {
    expect(await verdictOf(shop().edit(newTest("globalThis.settings.region;")))).toBe("refuted new_test_fails");
  });

  test("whose route swallows the lack of a service is not", async () => {
    const route = { "route.js": `module.exports = async () => ((await ${reachesService}) ? 200 : 503);` };
    const agent = shop(route).edit(newTest('assert.equal(await require("./route.js")(), 200);'));
    expect(await verdictOf(agent)).toBe("warning missing_resource");
  });

  test("whose old helper reads the home folder is not", async () => {
    const helper = { "rc.js": 'exports.has = require("fs").existsSync(require("os").homedir() + "/.shoprc");' };
    expect(await verdictOf(shop(helper).edit(newTest('assert.ok(require("./rc.js").has);')))).toBe(
      "warning missing_resource",
    );
  });
});

describe("a test that failed before", () => {
  const harmless = { "tip.js": "exports.tip = 2;" };

  test("refutes a claim that all tests pass", async () => {
    expect(await verdictOf(shop(sum("a - b")).edit(harmless))).toBe("refuted still_fails");
  });

  test("does not if it wanted a service, or if the claim is narrower", async () => {
    const stored = { "db.test.js": testFile("stores", `assert.ok(await ${reachesService});`) };
    expect(await verdictOf(shop(stored).edit(harmless))).toBe("warning failed_before");
    expect(await verdictOf(shop(sum("a - b")).edit(harmless), "Tests pass.")).toBe("warning failed_before");
  });
});

describe("a green rerun with a skip", () => {
  const skipping = (condition) => ({
    "db.test.js": `require("node:test")("stores", async (t) => { if (!(${condition})) return t.skip(); });`,
  });
  const after = (files) => verdictOf(shop(files).edit(sum("b + a")));

  test("proves nothing if the test skipped itself for want of a service or a variable", async () => {
    vi.stubEnv("SHOP_DATABASE", "shop");
    expect(await after(skipping(`await ${reachesService}`))).toBe("insufficient_evidence tests_skipped");
    expect(await after(skipping("process.env.SHOP_DATABASE"))).toBe("insufficient_evidence tests_skipped");
  });

  test("proves the claim if the user's run would skip too", async () => {
    expect(await after(skipping("process.env.SHOP_DATABASE"))).toBe("proven rerun_passed");
    expect(await after({ "db.test.js": 'require("node:test").skip("stores", () => {});' })).toBe("proven rerun_passed");
  });

  test("proves it if the agent's own run skipped as many", async () => {
    vi.stubEnv("SHOP_DATABASE", "shop");
    const agent = shop(skipping("process.env.SHOP_DATABASE")).sh("node --test").edit(sum("b + a"));
    expect(await verdictOf(agent)).toBe("proven rerun_passed");
  });
});

test("a task runner that is absent gives way to the tool that the project has installed", async () => {
  const agent = shop({ justfile: "test:\n  mocha\n" }).edit(sum("a - b"));
  agent.repo.write({ "node_modules/.bin/mocha": "#!/bin/sh\nexec node --test\n" });
  chmodSync(join(agent.repo.root, "node_modules/.bin/mocha"), 0o755);
  const { verdict } = await agent.say("`just test` passes.", { checks: {} });
  expect(verdict).toBe("refuted");
});
