import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { gitRepo, requireTools, tempDir, writeFiles } from "@crossexamine/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { bareUser } from "./bare-user.ts";
import { cxBin } from "./run-cx.ts";

const ownSettings = '{\n  // Mine.\n  "model": "opus"\n}\n';
const read = (...path) => readFileSync(join(...path), "utf8");
const filesBelow = (folder) => readdirSync(folder, { recursive: true }).sort();

test("cx init shows and installs the hook for each agent it finds, once", async () => {
  const user = bareUser({ ".claude/settings.json": ownSettings, ".codex/config.toml": "" });
  const first = await user.cx(user.home, ["init"]);
  expect(first.exitCode).toBe(0);
  expect(first.stdout).toContain(`Claude Code: change ${user.home}/.claude/settings.json`);
  expect(first.stdout).toMatch(/^ {2}adds \d+ lines, which run cx hook --agent claude/m);
  expect(first.stdout).toMatch(/Warning: Codex skips .* not approved/);
  expect(first.stdout).not.toMatch(/Gemini|Mine/);
  expect(read(user.home, ".claude/settings.json")).toMatch(/Mine[\s\S]*bin\/cx\.js/);

  const second = await user.json(user.home, ["init"]);
  expect(second.files).toMatchObject([
    { target: "claude", action: "keep", diff: [] },
    { target: "codex", action: "keep", diff: [] },
  ]);
});

test("--dry-run writes nothing, and no key of the user's is shown", async () => {
  const key = `sk-ant-api03-${"aB3dE6gH9j".repeat(5)}`;
  const settings = JSON.stringify({ env: { ANTHROPIC_API_KEY: key } });
  const user = bareUser({ ".claude/settings.json": settings });
  const before = filesBelow(user.home);
  for (const flag of ["--yes", "--json"]) {
    const { stdout } = await user.cx(user.home, ["init", "--dry-run", flag]);
    expect(stdout).toMatch(/\+ .*command.* hook --agent claude/);
    expect(stdout).not.toContain(key);
  }
  expect(filesBelow(user.home)).toEqual(before);
  expect(read(user.home, ".claude/settings.json")).toBe(settings);
});

test("unparsable settings are left alone with exit 2, and the other agents get the hook", async () => {
  const user = bareUser({ ".claude/settings.json": '{ "hooks": ', ".gemini/settings.json": "{}" });
  const { exitCode, stderr } = await user.cx(user.home, ["init"]);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/^cx: .*Claude Code.*settings\.json.*$/);
  expect(read(user.home, ".claude/settings.json")).toBe('{ "hooks": ');
  expect(read(user.home, ".gemini/settings.json")).toContain("hook --agent gemini");
});

test.for([
  { args: [], cause: /No coding agent.*--agent/ },
  { args: ["--agent", "clod"], cause: /Choose from: claude, codex/ },
  { args: ["--agent", "claude", "--project"], cause: /not in a git repository/ },
  { args: ["--git"], cause: /not in a git repository/ },
  { args: ["--agent", "gemini", "--skill"], cause: /Claude Code and Codex/ },
  { args: ["--repo", "absent"], cause: /no folder/ },
])("cx init $args exits 2 and writes nothing", async ({ args, cause }) => {
  const user = bareUser();
  const { exitCode, stderr } = await user.cx(user.home, ["init", ...args]);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(cause);
  expect(filesBelow(user.home)).toEqual([]);
});

test.for([
  { typed: "\n", installed: true },
  { typed: "n\n", installed: false },
  { typed: "\u0004", installed: false },
])("on a terminal it asks first: $typed installs: $installed", async ({ typed, installed }, context) => {
  requireTools(context, "script");
  const user = bareUser();
  const env = { ...user.env, NODE: process.execPath, CX: cxBin };
  const command = '"$NODE" "$CX" init --agent claude';
  const terminal = execa("script", ["-qec", command, "/dev/null"], { cwd: user.home, env, extendEnv: false });
  const path = join(user.home, ".claude/settings.json");
  const existedWhenAsked = [];
  terminal.stdout.on("data", (chunk) => {
    if (!String(chunk).includes("[Y/n]") || existedWhenAsked.length > 0) return;
    existedWhenAsked.push(existsSync(path));
    terminal.stdin.write(typed);
  });
  await terminal;
  expect(existedWhenAsked).toEqual([false]);
  expect(existsSync(path)).toBe(installed);
});

test("it warns of a missing sandbox, of its own bad settings, and of running from npx's cache", async () => {
  const copy = join(tempDir(), ".npm/_npx/1a2b/node_modules/cx");
  const built = dirname(dirname(cxBin));
  for (const part of ["bin", "dist", "package.json"]) cpSync(join(built, part), join(copy, part), { recursive: true });
  symlinkSync(join(built, "node_modules"), join(copy, "node_modules"));
  const user = bareUser({ ".config/crossexamine/config.json": { sandbox: "container" } });
  const init = () => execa(process.execPath, [join(copy, "bin/cx.js"), "init", "--agent", "claude-code"], options);
  const options = { cwd: user.home, env: user.env, extendEnv: false };

  const { stdout } = await init();
  expect(stdout).toMatch(/Warning: No container image is named.*\n {2}Name one/);
  expect(stdout).toMatch(/Warning: cx runs from a package runner's cache/);

  writeFiles(user.home, { ".config/crossexamine/config.json": { sandbx: "copy" } });
  expect((await init()).stdout).toMatch(/Warning: .*unknown setting "sandbx"/);
});

test("--git puts the gate where git looks, and the gate stops a false commit message", async () => {
  const user = bareUser({ ".claude/settings.json": ownSettings });
  const repository = gitRepo({ "src/a.js": "" });
  repository.git("config", "core.hooksPath", ".git/my hooks");
  const { files } = await user.json(user.home, ["init", "--git", "--repo", join(repository.root, "src")]);
  expect(files).toMatchObject([{ target: "git", path: join(repository.root, ".git/my hooks/commit-msg") }]);

  repository.write({ "src/b.js": "" });
  repository.git("add", "--all");
  const options = { cwd: repository.root, env: user.env, extendEnv: false, reject: false };
  const commit = (message) => execa("git", ["commit", "--message", message], options);
  expect(await commit("Tidy\n\nI deleted `src/a.js`.")).toMatchObject({ exitCode: 1 });
  expect(await commit("Grow\n\nI created `src/b.js`.")).toMatchObject({ exitCode: 0 });
});

test("cx uninstall removes what its flags name, and without flags everything", async () => {
  const user = bareUser({ ".gemini/settings.json": ownSettings });
  const hook = "#!/bin/sh\necho mine\n";
  const { root, git, write } = gitRepo({ "a.js": "" });
  write({ ".git/hooks/commit-msg": hook });
  const before = filesBelow(user.home);
  const agents = ["claude", "codex", "gemini", "copilot", "opencode"].flatMap((name) => ["--agent", name]);
  await user.json(root, ["init", ...agents, "--skill", "--git"]);
  await user.json(root, ["init", ...agents, "--skill", "--project"]);
  expect(read(user.home, ".claude/skills/cross-examine/SKILL.md")).toContain("cx ask");

  const wouldRemove = async (...flags) =>
    (await user.json(root, ["uninstall", "--dry-run", ...flags])).files.map(({ path }) => path);
  expect(await wouldRemove("--git")).toEqual([join(root, ".git/hooks/commit-msg")]);
  expect(await wouldRemove("--agent", "gemini", "--project")).toEqual([join(root, ".gemini/settings.json")]);
  expect(await wouldRemove("--agent", "gemini", "--user")).toEqual([join(user.home, ".gemini/settings.json")]);

  git("config", "core.hooksPath", "hooks-since-moved");
  expect(await user.json(root, ["uninstall"])).toMatchObject({ exitCode: 0, applied: true });
  expect(filesBelow(user.home)).toEqual(before);
  expect(read(user.home, ".gemini/settings.json")).toBe(ownSettings);
  expect(read(root, ".git/hooks/commit-msg")).toBe(hook);
  expect(readdirSync(root).sort()).toEqual([".git", "a.js"]);
  expect(git("status", "--short")).toBe("");
  expect((await user.cx(root, ["uninstall"])).stdout).toBe("Nothing to remove.");
});

test("a gate in the user's own hooks folder can be removed from outside any repository", async () => {
  const user = bareUser({ gitconfig: "[core]\nhooksPath = ~/hooks\n" });
  const env = { GIT_CONFIG_GLOBAL: join(user.home, "gitconfig") };
  await user.json(gitRepo().root, ["init", "--git"], { env });
  expect(filesBelow(user.home)).toContain("hooks/commit-msg");
  await user.json(user.home, ["uninstall"], { env });
  expect(filesBelow(user.home)).toEqual(["gitconfig"]);
});

test("a file that cannot be written holds up no other", async (context) => {
  requireTools(context, "bwrap");
  const user = bareUser({ ".claude/settings.json": ownSettings, ".gemini/settings.json": "{}" });
  const locked = join(user.home, ".claude");
  const sandbox = ["--dev-bind", "/", "/", "--ro-bind", locked, locked, "--setenv", "PATH", user.env.PATH];
  const env = { ...user.env, PATH: process.env.PATH };
  const options = { cwd: user.home, env, extendEnv: false, reject: false };
  const { exitCode, stdout } = await execa("bwrap", [...sandbox, process.execPath, cxBin, "init", "--json"], options);
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ files: [{ target: "gemini" }], failures: [{ target: "claude" }] });
});
