import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { agentNames } from "../src/index.ts";
import { machine } from "./machine.ts";

const codesOf = ({ problems }) => problems.map(({ code }) => code);

test.for(agentNames)("%s: absent, then installed, then stale", (agent) => {
  const { status, install, launcher } = machine();
  expect(status(agent)).toMatchObject({ detected: false, installations: [], problems: [] });

  const [{ path }] = install({ agents: [agent] }).changes;
  expect(status(agent).installations).toEqual([{ level: "user", path, launcher }]);
  expect(codesOf(status(agent))).toEqual(agent === "codex" ? ["unapproved"] : []);

  rmSync(launcher.script);
  expect(status(agent).problems[0]).toMatchObject({ code: "stale", message: expect.stringContaining(launcher.script) });
});

test.for(agentNames)("%s: without its Node, the hook works only if there is one on PATH", (agent) => {
  const { status, install, launcher, putNodeOnPath } = machine();
  install({ agents: [agent], launcher: { ...launcher, node: "/absent/node" } });
  expect(codesOf(status(agent))[0]).toBe("stale");
  putNodeOnPath();
  expect(status(agent).problems[0]).toMatchObject({ code: "fallback", message: expect.stringContaining("`node` on") });
});

test("an entry of an earlier release does not turn to Node on PATH, until it is installed again", () => {
  const { status, install, launcher, home, read, putNodeOnPath } = machine();
  const request = { agents: ["claude"], launcher: { ...launcher, node: "/absent/node" } };
  install(request);
  const earlier = `exec 2>/dev/null; [ -x "$1" ] && [ -f "$2" ] || set -- cx; cx_answer=$("$@" hook --agent claude) && printf %s "$cx_answer" || cat >/dev/null; exit 0`;
  const asEarlier = (key, value) => (key === "command" ? value.replace(/exec.*exit 0/, () => earlier) : value);
  writeFiles(home, { ".claude/settings.json": JSON.parse(read(".claude/settings.json"), asEarlier) });
  putNodeOnPath();
  expect(codesOf(status("claude"))).toEqual(["stale", "outdated"]);
  install(request);
  expect(codesOf(status("claude"))).toEqual(["fallback"]);
});

test.for([
  ["claude", { ".claude/settings.json": { disableAllHooks: true } }],
  ["codex", { ".codex/config.toml": "[features]\nhooks = false\n" }],
  ["gemini", { ".gemini/settings.json": { hooksConfig: { enabled: false } } }],
  ["gemini", { ".gemini/settings.json": { hooksConfig: { disabled: ["crossexamine"] } } }],
  ["copilot", { ".copilot/settings.json": { disableAllHooks: true } }],
  ["opencode", {}, { OPENCODE_PURE: "1" }],
  ["vscode", { ".config/Code/User/settings.json": { "chat.useHooks": false } }],
  ["qwen", { ".qwen/settings.json": { disableAllHooks: true } }],
  ["droid", { ".factory/settings.json": { hooks: { hooksDisabled: true } } }],
  ["droid", { ".factory/hooks.json": { hooksDisabled: true } }],
  ["goose", { ".config/goose/settings.json": { disabledPlugins: ["crossexamine"] } }],
])("%s is disabled by %j", ([agent, files, variables]) => {
  const { status, install, env } = machine(files);
  install();
  expect(codesOf(status(agent, { env: { ...env, ...variables } }))).toContain("disabled");
});

test("a project's setting overrides the user's", () => {
  const repositoryRoot = tempDir({ ".claude/settings.local.json": { disableAllHooks: false } });
  const { status, install } = machine({ ".claude/settings.json": { disableAllHooks: true } }, { repositoryRoot });
  install();
  expect(status("claude").problems).toEqual([]);
});

test("a project's hook needs cx on PATH and, in Gemini and Copilot, a trusted folder", () => {
  const repositoryRoot = join(tempDir({ "project/file": "" }), "project");
  const { status, install, putCxOnPath, home } = machine({}, { repositoryRoot, level: "project" });
  const codes = () => ["gemini", "copilot"].map((agent) => codesOf(status(agent)).join());
  install();
  expect(codes()).toEqual(["not_on_path,untrusted", "not_on_path,untrusted"]);

  putCxOnPath();
  const above = dirname(repositoryRoot);
  writeFiles(home, {
    ".gemini/trustedFolders.json": { [join(above, "a")]: "TRUST_PARENT" },
    ".copilot/config.json": `// managed\n${JSON.stringify({ trustedFolders: [above] })}`,
  });
  expect(codes()).toEqual(["", ""]);

  writeFiles(home, { ".gemini/trustedFolders.json": { [above]: "TRUST_FOLDER", [repositoryRoot]: "DO_NOT_TRUST" } });
  expect(codes()).toEqual(["untrusted", ""]);
});

test.for([
  ["qwen", { ".qwen/settings.json": { security: { folderTrust: { enabled: true } } } }, ".qwen/trustedFolders.json"],
  ["pi", {}, ".pi/agent/trust.json"],
])("%s runs a project's hook only in a trusted folder", ([agent, files, list]) => {
  const repositoryRoot = tempDir();
  const { status, install, putCxOnPath, home } = machine(files, { repositoryRoot, level: "project" });
  putCxOnPath();
  install();
  expect(codesOf(status(agent))).toEqual(["untrusted"]);
  writeFiles(home, { [list]: { [repositoryRoot]: agent === "pi" || "TRUST_FOLDER" } });
  expect(codesOf(status(agent))).toEqual([]);
});

test("a missing event and an unreadable file are reported", () => {
  const { status, install, home, read } = machine();
  install();
  const { Stop } = JSON.parse(read(".claude/settings.json")).hooks;
  writeFiles(home, { ".claude/settings.json": { hooks: { Stop } }, ".codex/config.toml": "= =" });
  expect([codesOf(status("claude")), codesOf(status("codex"))]).toEqual([["incomplete"], ["unreadable"]]);
});
