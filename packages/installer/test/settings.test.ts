import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { claude } from "../src/agents/claude.ts";
import { hookCommands } from "../src/command.ts";
import { applyPlan, detectAgents, planInstall } from "../src/index.ts";
import { contentsOf, machine } from "./machine.ts";

const file = ".claude/settings.json";
const theirs = { hooks: [{ type: "command", command: "say done" }] };
const typical = { model: "opus", hooks: { Stop: [theirs] }, env: {} };

function valueOfJsonc(text) {
  const errors = [];
  const value = parse(text.replace("\uFEFF", ""), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return value;
}

test.for([
  ["an empty file", ""],
  ["only a comment", "// later"],
  ["an empty object", "{\n}\n"],
  ["empty lists", '{ "hooks": { "Stop": [ ], "UserPromptSubmit": [/* none */] } }'],
  ["minified JSON", JSON.stringify(typical)],
  ["a byte order mark and CRLF", `\uFEFF${JSON.stringify(typical, null, 4).replaceAll("\n", "\r\n")}`],
  ["comments", '// top\n{\n  "a": 1 // one, two\n  /* end */\n}\n// bottom\n'],
  ["trailing commas", '{\n  "hooks": {\n    "Stop": [\n      { "hooks": [] }, // mine\n    ],\n  },\n}'],
  ["a repeated key", '{"hooks":{"Stop":[]},"hooks":{"Other":[]}}'],
])("with %s, installing is repeatable and uninstalling restores every byte", ([, text]) => {
  const { home, install, uninstall, read } = machine({ [file]: text, ".gemini/keep": "" });
  mkdirSync(join(home, ".codex"));
  const original = contentsOf(home);

  expect(install().failures).toEqual([]);
  const { hooks } = valueOfJsonc(read(file));
  for (const groups of [hooks.Stop, hooks.UserPromptSubmit]) expect(groups.at(-1).hooks[0].command).toContain("claude");
  for (const comment of text.match(/\/[/*].*?(?:\*\/|$)/gm) ?? []) expect(read(file)).toContain(comment);
  expect(install()).toMatchObject({ changes: [], unchanged: { length: 11 } });

  uninstall();
  expect(contentsOf(home)).toEqual(original);
  expect(uninstall().changes).toEqual([]);
});

test("any spacing and comments survive a round trip", () => {
  const tokens = (value) => JSON.stringify(value).match(/"[^"]*"|./g);
  const shapes = [{}, typical, { hooks: {} }, { hooks: { Stop: [], UserPromptSubmit: [theirs, theirs] }, a: [] }];
  const gaps = fc.infiniteStream(fc.constantFrom("", "", " ", "\n", "\r\n\t", " /* , */", " // ],\n"));
  const roundTrip = (shape, spacing) => {
    const text = tokens(shape).reduce((all, token) => all + token + spacing.next().value, "");
    const { after, emptyParts } = claude.format.add(file, text, hookCommands("claude", undefined));
    expect(valueOfJsonc(after).hooks.Stop.slice(0, -2)).toEqual(shape.hooks?.Stop ?? []);
    expect(claude.format.remove(file, after, emptyParts)).toBe(text);
  };
  fc.assert(fc.property(fc.constantFrom(...shapes), gaps, roundTrip), { numRuns: 1000 });
});

test.for([
  ["\t", "\n"],
  ["    ", "\r\n"],
])("new entries follow the indentation %j and the line ending %j", ([indent, ending]) => {
  const format = (value) => `${JSON.stringify(value, null, indent)}\n`.replaceAll("\n", ending);
  const { install, read } = machine({ [file]: format(typical) });
  install();
  expect(read(file)).toBe(format(JSON.parse(read(file))));
});

test("uninstalling keeps what was added since, also inside our group", () => {
  const { home, install, uninstall, read } = machine();
  install();
  const settings = JSON.parse(read(file));
  settings.hooks.Stop[0].hooks.push(...theirs.hooks);
  settings.hooks.UserPromptSubmit.push(theirs);
  writeFiles(home, { [file]: { ...settings, model: "opus" }, ".codex/auth.json": "{}" });
  uninstall();
  expect(JSON.parse(read(file))).toEqual({ hooks: { Stop: [theirs], UserPromptSubmit: [theirs] }, model: "opus" });
  expect(readdirSync(home).sort()).toEqual([".claude", ".codex"]);
});

test("the first release's record of empty parts is still honoured", () => {
  const text = '{ "hooks": {  } }\n';
  const { home, install, uninstall, read } = machine({ [file]: text });
  install({ agents: ["claude"] });
  const released = { createdFolders: [], createdFiles: [], hollows: { [join(home, file)]: { "/hooks": "  " } } };
  writeFiles(home, { ".local/state/crossexamine/installed.json": released });
  uninstall();
  expect(read(file)).toBe(text);
});

test("a moved cx is updated in place, and a lost record does not stop uninstalling", () => {
  const { home, install, uninstall, read, launcher } = machine({ [file]: typical });
  install();
  install({ launcher: { ...launcher, script: "/moved/cx.js" } });
  const commands = JSON.parse(read(file)).hooks.Stop.map(({ hooks }) => hooks[0].command);
  expect(commands).toEqual(["say done", ...Array(2).fill(expect.stringContaining("/moved/cx.js"))]);
  rmSync(join(home, ".local"), { recursive: true });
  uninstall();
  expect(read(file)).toBe(JSON.stringify(typical));
  expect(existsSync(join(home, ".codex/hooks.json"))).toBe(false);
});

test.for([
  [file, '{\n"a": 1\n"b": 2}', "settings.json:3: not valid JSON (comma expected)"],
  [file, "[]", "expected a JSON object"],
  [file, '{"hooks": null}', 'expected "hooks" to be an object'],
  [file, '{"hooks": {"Stop": {}}}', 'expected "Stop" to be a list'],
  [file, Buffer.from("{}", "utf16le"), "is not UTF-8"],
  [`${file}/inside`, "", "Cannot read"],
  [".config/opencode/plugins/crossexamine.js", "// my own crossexamine plugin", "not written by Crossexamine"],
])("unusable file %# is left alone, and the other agents are installed", ([path, content, message]) => {
  const { home, install, uninstall } = machine({ [path]: content });
  const original = contentsOf(home);
  const { changes, failures } = install();
  expect(failures.map(({ error }) => error.message)).toEqual([expect.stringContaining(message)]);
  expect(changes).toHaveLength(9);
  uninstall();
  expect(contentsOf(home)).toEqual(original);
});

test("links and modes are kept", () => {
  const { home, install, uninstall, read } = machine({ "dotfiles/claude.json": typical, ".claude/keep": "" });
  chmodSync(join(home, "dotfiles/claude.json"), 0o640);
  symlinkSync("../dotfiles/claude.json", join(home, file));
  const original = contentsOf(home);
  install();
  expect(read("dotfiles/claude.json")).toContain("hook --agent claude");
  expect(lstatSync(join(home, file)).isSymbolicLink()).toBe(true);
  expect(statSync(join(home, file)).mode & 0o777).toBe(0o640);
  uninstall();
  expect(contentsOf(home)).toEqual(original);
});

test("a repository's link cannot lead a write outside it", () => {
  const [repositoryRoot, outside] = [tempDir(), tempDir()];
  symlinkSync(outside, join(repositoryRoot, ".claude"));
  const { failures } = machine().install({ level: "project", repositoryRoot });
  expect(failures[0].error.message).toContain("leaves the repository");
  expect(readdirSync(outside)).toEqual([]);
});

test("planning writes nothing, and neither does a plan that is out of date", () => {
  const { home, request } = machine();
  const plan = planInstall(request);
  writeFiles(home, { ".gemini/settings.json": "{}" });
  expect(() => applyPlan(plan)).toThrow("changed after the plan was made");
  expect(readdirSync(home)).toEqual([".gemini"]);
});

test("the agents' home variables are honoured", () => {
  const { env, request } = machine();
  const homes = { CLAUDE_CONFIG_DIR: "/a", CODEX_HOME: "/b", GEMINI_CLI_HOME: "/c", COPILOT_HOME: "/d" };
  const more = { QWEN_HOME: "/f", PI_CODING_AGENT_DIR: "/g", FACTORY_HOME_OVERRIDE: "/h", GOOSE_PATH_ROOT: "/i" };
  const { changes } = planInstall({ ...request, env: { ...env, ...homes, ...more, XDG_CONFIG_HOME: "/e" } });
  expect(changes.map(({ path }) => path)).toEqual([
    "/a/settings.json",
    "/b/hooks.json",
    "/c/.gemini/settings.json",
    "/d/hooks/crossexamine.json",
    "/e/opencode/plugins/crossexamine.js",
    join(env.HOME, ".cursor/hooks.json"),
    join(env.HOME, ".copilot/hooks/crossexamine.json"),
    "/f/settings.json",
    "/g/extensions/crossexamine.js",
    "/h/.factory/settings.json",
    "/i/.agents/plugins/crossexamine/hooks/hooks.json",
  ]);
});

test("agents are detected by their program or their folder", () => {
  const { env } = machine({ ".gemini/settings.json": "{}" });
  writeFiles(env.PATH, { codex: "#!/bin/sh\n", claude: "not executable" });
  expect(detectAgents(env)).toEqual(["codex", "gemini"]);
});

test("an editor without its agent, a shared folder and a namesake are not taken for agents", () => {
  const { env, home } = machine({ ".config/Code/User/settings.json": "{}", ".agents/skills/a": "" });
  writeFiles(env.PATH, { code: "#!/bin/sh\n", goose: "#!/bin/sh\n", pi: "#!/bin/sh\n" });
  expect(detectAgents(env)).toEqual([]);
  const folders = [".config/Code/User/globalStorage/github.copilot-chat", ".pi/agent", ".config/goose"];
  for (const folder of folders) mkdirSync(join(home, folder), { recursive: true });
  expect(detectAgents(env)).toEqual(["vscode", "pi", "goose"]);
});

test.for([
  "",
  "{}",
  '{"version":1}',
  '{ "version": 1, "hooks": {} }',
  '{"version":1,"hooks":{"stop":[{"command":"x"}]}}',
])("Cursor's file %j gets a version and plain handlers, and its bytes back", (text) => {
  const { install, uninstall, read } = machine({ ".cursor/hooks.json": text });
  install();
  install();
  const { version, hooks } = JSON.parse(read(".cursor/hooks.json"));
  expect([version, hooks.stop.at(-1).command]).toEqual([1, expect.stringContaining("--agent cursor")]);
  uninstall();
  expect(read(".cursor/hooks.json")).toBe(text);
});

test("Cursor's version stays for hooks that the user added since", () => {
  const { home, install, uninstall, read } = machine();
  install();
  const { version, hooks } = JSON.parse(read(".cursor/hooks.json"));
  const own = { afterFileEdit: [{ command: "format" }] };
  writeFiles(home, { ".cursor/hooks.json": { version, hooks: { ...hooks, ...own } } });
  uninstall();
  expect(JSON.parse(read(".cursor/hooks.json"))).toEqual({ version: 1, hooks: own });
});

test.for(["hooks.json", "hooks/hooks.json"])("Droid's %s, which would hide its settings, gets the hook", (name) => {
  const { home, install, uninstall, read, status } = machine();
  install({ agents: ["droid"] });
  const text = JSON.stringify({ Stop: [theirs] });
  writeFiles(home, { [`.factory/${name}`]: text });
  expect(status("droid").problems).toMatchObject([{ code: "disabled" }]);
  install({ agents: ["droid"] });
  expect(JSON.parse(read(`.factory/${name}`)).Stop).toMatchObject([theirs, { hooks: [{ timeout: 600 }] }]);
  expect(status("droid").problems).toEqual([]);
  uninstall();
  expect([read(`.factory/${name}`), existsSync(join(home, ".factory/settings.json"))]).toEqual([text, false]);
});

test("Droid's hooks of the user's own are never hidden", () => {
  const { install } = machine({ ".factory/hooks.json": {}, ".factory/settings.json": typical });
  const { changes, failures } = install({ agents: ["droid"] });
  expect([changes, failures[0].error.message]).toEqual([[], expect.stringContaining('switch off your "Stop" hooks')]);
});

test("settings that are nested too deeply are refused", () => {
  expect(() => claude.format.add(file, '{"a":'.repeat(100_000), "cx hook")).toThrow("nested too deeply");
});

test("installing again adds the fields that an entry lacks, and keeps those that the user changed", () => {
  const { home, install, read } = machine();
  install({ agents: ["claude"] });
  const edited = (key, value) => (key === "statusMessage" ? undefined : key === "timeout" ? 99 : value);
  writeFiles(home, { [file]: JSON.parse(read(file), edited) });
  install({ agents: ["claude"] });
  expect(JSON.parse(read(file)).hooks.Stop[0].hooks).toMatchObject([
    { timeout: 99, statusMessage: expect.any(String) },
  ]);
});
