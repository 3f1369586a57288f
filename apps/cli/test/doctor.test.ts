import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { bareUser } from "./bare-user.ts";
import { newUser } from "./run-cx.ts";

const manifest = { "package.json": { scripts: { test: "node --test" } } };

async function doctor(user, cwd, options) {
  const { exitCode, findings } = await user.json(cwd, ["doctor"], options);
  for (const finding of findings) if (finding.status !== "ok") expect(finding.remedy).toMatch(/\w/);
  const about = (wanted) =>
    findings.filter(({ area }) => area === wanted).map(({ status, message }) => `${status}: ${message}`);
  return { exitCode, about };
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test("a sound installation has no problem, and the doctor writes nothing into the repository", async (context) => {
  requireTools(context, "bwrap");
  const user = newUser();
  const { root } = gitRepo({ ...manifest, "crossexamine.config.json": { checks: { lint: "make lint" } } });
  await user.json(root, ["init", "--agent", "claude"]);
  const { exitCode, about } = await doctor(user, root);
  expect(exitCode).toBe(0);
  expect(about("hooks")).toContain(`ok: Claude Code: installed in ${user.home}/.claude/settings.json`);
  expect(about("sandbox")).toEqual(["ok: bwrap works."]);
  expect(about("checks")).toEqual(
    matching(/^ok: lint: make lint/, /^ok: test: npm (run )?test/, /^warning: No command.*build, typecheck/),
  );
  expect(readdirSync(join(root, ".git"))).not.toContain("crossexamine");
});

// The parser is loaded late, which can work from source and still fail in the bundle.
test("it finds the checks of a manifest in YAML", async () => {
  const { about } = await doctor(newUser(), gitRepo({ "pubspec.yaml": "name: shop\n" }).root);
  expect(about("checks").join("\n")).toContain("dart analyze");
});

test("it lists each check with where it was found, and what was left out and why", async () => {
  const steps = ["npm ci", "npm test", "shfmt-of-nobody lint", "npm publish"].map((run) => ({ run }));
  const { root } = gitRepo({
    "package.json": { scripts: { test: "node --test", build: "node build.js" } },
    "build.js": "",
    ".github/workflows/ci.yml": JSON.stringify({ on: "pull_request", jobs: { all: { steps } } }),
    "crossexamine.config.json": { checks: { smoke: "node app.js", "npm run build": false } },
  });
  const { about } = await doctor(newUser(), root);
  expect(about("checks")).toEqual([
    "ok: test: npm test (from .github/workflows/ci.yml, package.json)",
    "ok: smoke: node app.js (from crossexamine.config.json)",
    expect.stringMatching(/^warning: No command.*build, typecheck, lint/),
    "ok: Left out of .github/workflows/ci.yml, as it installs: npm ci",
    "ok: Left out of .github/workflows/ci.yml, as it publishes: npm publish",
    expect.stringMatching(/^ok: Left out of package.json, as the settings drop it: npm run build/),
    expect.stringMatching(/^warning: Left out of .github\/workflows\/ci.yml, as shfmt-of-nobody is not installed/),
  ]);
});

test("with every part broken, every part is reported", async () => {
  const user = bareUser({
    ".claude/settings.json": "{ broken",
    ".gemini/settings.json": "{}",
    ".config/crossexamine/config.json": {
      sandbox: "container",
      seats: { mine: { transport: "openai", apiKeyEnv: "MY_KEY" }, cli: { transport: "codex-cli" } },
    },
  });
  const { root, write } = gitRepo({ "a.js": "" });
  await user.cx(root, ["hook"], { input: "not a payload" });
  write({ "crossexamine.config.json": { check: {} }, ".git/crossexamine/ledger.sqlite": "no database ".repeat(99) });

  const { exitCode, about } = await doctor(user, root);
  expect(exitCode).toBe(2);
  expect(about("settings")).toEqual(matching(/^ok: .*config\.json/, /^problem: .*unknown setting "check"/));
  expect(about("hooks")).toEqual(
    matching(/^problem: Claude Code: .*settings\.json/, /^warning: Gemini CLI: the hook is not inst/),
  );
  expect(about("sandbox")).toEqual(matching(/^problem: No container image/));
  expect(about("checks")).toEqual(matching(/^warning: No test command/, /^warning: No command/));
  expect(about("ledger")).toEqual(matching(/^problem: .*ledger\.sqlite/));
  expect(about("seats")).toEqual(matching(/^warning: mine: MY_KEY is not set/, /^warning: cli: `codex` is not on/));
  expect(about("errors")).toEqual(matching(/^warning: .*payload/));
});

test("a hook whose cx has moved is a problem, with its remedy", async () => {
  const user = bareUser();
  await user.json(user.home, ["init", "--agent", "claude"]);
  const settings = readFileSync(join(user.home, ".claude/settings.json"), "utf8");
  writeFiles(user.home, { ".claude/settings.json": settings.replaceAll("/bin/cx.js", "/gone/cx.js") });

  const { exitCode, stdout } = await user.cx(user.home, ["doctor"]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/problem +Claude Code: .*gone\/cx\.js is gone\.\n +Run `cx init` again/);
  expect(stdout).toMatch(/warning .* is not in a git repository/);
  expect(stdout).toMatch(/\n1 problem, \d warnings?\.$/);
});

test("a hook that runs another copy of cx is a warning", async () => {
  const user = bareUser();
  await user.json(user.home, ["init", "--agent", "claude"]);
  const settings = readFileSync(join(user.home, ".claude/settings.json"), "utf8");
  writeFiles(user.home, { ".claude/settings.json": settings.replaceAll("/bin/cx.js", "/dist/main.js") });
  const { exitCode, about } = await doctor(user, user.home);
  expect(exitCode).toBe(0);
  expect(about("hooks")).toContainEqual(expect.stringMatching(/^warning: .*another copy of cx: .*main\.js/));
});

test("it shows how much is kept for the repository", async () => {
  const repo = gitRepo(manifest);
  repo.write({ ".git/crossexamine/node_modules/checkouts/a/data": randomBytes(5.5 * 1024 * 1024) });
  const { about } = await doctor(bareUser(), repo.root);
  expect(about("storage")).toEqual(matching(/^ok: 6 MB is kept in .*\.git\/crossexamine$/));
});

test("without git it still checks the rest, and it calls no seat", async () => {
  const server = await modelServer([{ text: "Hello" }]);
  const seats = { local: { transport: "openai", model: "qwen3", baseUrl: `${server.url}/v1` } };
  const user = bareUser({ ".config/crossexamine/config.json": { seats, sandbox: "copy", hook: { mode: "off" } } });

  const { exitCode, about } = await doctor(user, gitRepo(manifest).root, { env: { PATH: tempDir() } });
  expect(exitCode).toBe(1);
  expect(about("checks")).toEqual(matching(/^problem: Git could not be started/));
  expect(about("settings")).toEqual(matching(/^ok/, /^warning: .*"off"/));
  expect(about("sandbox")).toEqual(matching(/^warning: .*without isolation/));
  expect(about("seats")).toEqual(matching(/^ok: local: openai, qwen3/));
  expect(server.requests).toEqual([]);
});
