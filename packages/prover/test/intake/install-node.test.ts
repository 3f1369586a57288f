import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, pruneSnapshots } from "@crossexamine/verifier";
import { afterEach, expect, test, vi } from "vitest";
import { openIntake, openRemote, repositoryOf, SetupError } from "../../src/index.ts";
import { asInstalled } from "../../src/intake/find-again.ts";
import { gitServer, npmRegistry } from "./servers.ts";
import { installing, prove, resultsOf, run, sandboxNamed, setVariables } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

const lastTwo = ["HEAD~1", "HEAD"];
const manifest = (version, more) => ({ name: "shop", dependencies: { rate: version }, ...more });
const price = (formula) => `const rate = require("rate");\nexports.price = (net) => {\n  return ${formula};\n};\n`;
const expecting = (value, module = "../price.js") =>
  `require("node:test")("price", () => require("node:assert").equal(require("${module}").price(10), ${value}));`;

async function useRegistry() {
  const registry = await npmRegistry({ "1.0.0": "module.exports = 2;", "2.0.0": "module.exports = 3;" });
  setVariables({ npm_config_registry: registry.origin, NPM_CONFIG_REGISTRY: undefined });
  return registry;
}

test("proves a remote's fix with one installation, and finds both again for a rerun", async (context) => {
  requireTools(context, "openssl");
  const sandbox = await sandboxNamed("bwrap", context);
  await useRegistry();
  const repo = gitRepo({ "package.json": manifest("1.0.0"), "price.js": price("net + rate") });
  const revisions = [
    repo.git("rev-parse", "HEAD"),
    repo.commit({ "price.js": price("net * rate"), "test/helper.js": "" }),
  ];
  const { url, certificate } = await gitServer(repo);
  setVariables({ GIT_SSL_CAINFO: certificate, GRANTED: "to my own projects" });
  const userStateDir = tempDir();
  const repository = await openRemote({ url, revisions, userStateDir });
  const events = [];
  const intake = await installing(repository, sandbox, { onProgress: ({ type }) => events.push(type) });

  const decided = await prove(intake, sandbox, revisions, "test/price.test.js", expecting(20));
  expect(decided.verdict, decided.told).toBe("proven");
  expect(resultsOf(intake)).toEqual(["npm without a lockfile: installed", "npm without a lockfile: reused"]);
  expect(intake.setups[0].markers).toEqual(["package.json"]);
  expect(events).toEqual(["setup_started", "setup_finished", "setup_finished"]);
  expect(intake.notes).toEqual([]);

  const found = await repositoryOf(decided, await findRepository(repo.root), userStateDir);
  expect(found).toEqual(repository);
  const { tree } = intake.setups[0];
  const again = asInstalled(decided, tree, { repository: found, tree });
  const granted = { passEnv: ["GRANTED"], allowNetwork: true };
  const script = `node -p 'require("rate") + (process.env.GRANTED ?? "") + Object.keys(os.networkInterfaces())'; ls -A`;
  expect((await run(again, sandbox, script, granted)).output).toMatch(
    /^2lo\n.git\nnode_modules\npackage.json\nprice.js\n/,
  );

  vi.stubEnv("PATH", tempDir());
  const { sandbox: lastResort } = await chooseSandbox({ preference: "auto", allowCopy: true });
  vi.unstubAllEnvs();
  expect(await run(again, lastResort, "true")).toMatchObject({
    ending: "not_started",
    output: expect.stringMatching(/needs a sandbox/),
  });

  await pruneSnapshots(repository, { olderThanDays: 0 });
  expect(() => asInstalled(decided, tree, again)).toThrow(/have expired/);
});

test("a flip that the dependencies explain by themselves is no proof, and a real one still is", async (context) => {
  const sandbox = await sandboxNamed("bwrap", context);
  await useRegistry();
  const repo = gitRepo({ "package.json": manifest("1.0.0"), "price.js": price("net * rate") });
  repo.commit({ "package.json": manifest("2.0.0"), "price.js": price("rate * net") });
  repo.commit({ "price.js": price("rate * net + 1") });
  const intake = await installing(repo, sandbox);
  const proveTo = (fixed, value) => prove(intake, sandbox, ["HEAD~2", fixed], "test/price.test.js", expecting(value));

  expect((await proveTo("HEAD~1", 30)).reason.code).toBe("passes_without_fix");
  expect((await proveTo("HEAD", 31)).verdict).toBe("proven");
  expect(intake.notes).toEqual([expect.stringMatching(/different dependencies/)]);
  expect(repo.git("status", "--porcelain", "--ignored")).toBe("");
});

test("without installing, says so only of a revision whose lockfile is not the working tree's", async () => {
  const repo = gitRepo({ "package.json": manifest("1.0.0"), "package-lock.json": "1" });
  repo.commit({ "package-lock.json": "2" });
  repo.commit({ "package.json": manifest("1.0.0", { description: "A shop" }) });
  const intake = openIntake(await findRepository(repo.root));
  await intake.state("HEAD~1");
  expect(intake.notes).toEqual([]);
  await intake.state("HEAD~2");
  expect(intake.notes).toEqual([expect.stringMatching(/\(package-lock\.json\).*--install/)]);
  expect(intake.setups).toEqual([]);
});

test("in a copy, a pnpm workspace loads its packages from the state and not from the live tree", async (context) => {
  requireTools(context, "pnpm");
  const sandbox = await sandboxNamed("copy");
  await useRegistry();
  const repo = gitRepo({
    ".gitignore": "node_modules",
    "pnpm-workspace.yaml": "packages: [shop]",
    "package.json": { dependencies: { shop: "workspace:*" } },
    "shop/package.json": manifest("1.0.0", { version: "1.0.0" }),
    "shop/index.js": price("net + rate"),
  });
  repo.commit({ "shop/index.js": price("net * rate") });
  repo.write({ "node_modules/shop/index.js": "exports.price = () => 20;" });
  const decided = await prove(
    await installing(repo, sandbox),
    sandbox,
    lastTwo,
    "test/a.test.js",
    expecting(20, "shop"),
  );
  expect(decided.verdict, decided.told).toBe("proven");
  expect(readdirSync(join(repo.root, "node_modules"))).toEqual(["shop"]);
});

test("an install gets the user's mirror but no credentials, and a link that it leaves is not followed", async (context) => {
  const sandbox = await sandboxNamed("bwrap", context);
  const { origin, requests } = await useRegistry();
  const mirror = origin.replace("//", "//me:hunter2@");
  const home = tempDir({
    ".npmrc": `registry=${mirror}\n${origin.slice(5)}/:_authToken=hunter2\n`,
    "vendor/key": "hunter2",
  });
  setVariables({
    HOME: home,
    NPM_TOKEN: "hunter2",
    npm_config_registry: undefined,
    npm_config_userconfig: join(home, ".npmrc"),
  });
  const postinstall = `(env; cat ~/.npmrc; true) > node_modules/seen; ln -s ${home}/vendor vendor`;
  const repo = gitRepo({ "package.json": manifest("1.0.0", { scripts: { postinstall } }) });
  const { snapshot } = await (await installing(repo, sandbox)).state("HEAD");

  const [modules, ...others] = snapshot.installation.dependencies;
  const seen = readFileSync(join(modules.source, "seen"), "utf8");
  expect(seen).toContain(`npm_config_registry=${origin}`);
  expect(seen).not.toContain("hunter2");
  expect(requests.flatMap(({ headers }) => headers.authorization ?? [])).toEqual([]);
  expect(others).toEqual([]);
});

test("a failed install is recorded and explained, and a failed script is passed over", async (context) => {
  requireTools(context, "tar");
  const sandbox = await sandboxNamed("copy");
  await useRegistry();
  const token = `ghp_${"a1B2".repeat(9)}`;
  const repo = gitRepo({ "package.json": manifest("9.0.0") });
  repo.commit({ "package.json": manifest("1.0.0", { scripts: { prepare: `echo error with ${token}; exit 3` } }) });
  const intake = await installing(repo, sandbox);

  const error = await intake.state("HEAD~1").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(/HEAD~1 could not be installed.*`npm install` exited with 1.*rate@9/);
  expect(readFileSync(/\/\S+\.log/.exec(error.remedy)[0], "utf8")).toContain("ETARGET");
  await intake.state("HEAD");
  expect(intake.setups.map(({ result }) => result)).toEqual(["failed", "installed"]);
  expect(intake.setups[1].diagnostic).toMatch(/^Installed, although .*error with \[masked\]/s);
});
