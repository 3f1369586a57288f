import { createHash } from "node:crypto";
import { symlinkSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { findTranscripts, openTranscript } from "../src/index.ts";
import { claude, codex, fixtureText, jsonl } from "./support.ts";

const dashed = (cwd) => cwd.replace(/[^a-zA-Z0-9]/g, "-");
const hash = (text) => createHash("sha256").update(text).digest("hex");
const claudeFolder = (cwd) =>
  cwd.length > 200 ? `${dashed(cwd).slice(0, 200)}-${hash(cwd).slice(0, 6)}` : dashed(cwd);

/** For each agent: its default home, the variable that moves it, and the files of one session in it. */
const agents = {
  "claude-code": [
    ".claude",
    "CLAUDE_CONFIG_DIR",
    (cwd, id) => ({
      [`projects/${claudeFolder(cwd)}/${id}.jsonl`]: jsonl([claude.user(id, { cwd })]),
      [`projects/${claudeFolder(cwd)}/agent-1.jsonl`]: jsonl([claude.user("Sub", { cwd, isSidechain: true })]),
    }),
  ],
  codex: [
    ".codex",
    "CODEX_HOME",
    (cwd, id) => ({
      [`sessions/2026/01/02/rollout-${id}.jsonl`]: jsonl([codex.meta({ cwd }), ...codex.task(id)]),
      [`sessions/2026/01/02/rollout-sub-${id}.jsonl`]: jsonl([codex.meta({ cwd, source: { subagent: "review" } })]),
    }),
  ],
  "gemini-cli": [
    ".",
    "GEMINI_CLI_HOME",
    (cwd, id) => ({
      [`.gemini/tmp/${id}/.project_root`]: cwd,
      [`.gemini/tmp/${id}/chats/session-1.jsonl`]: jsonl([{ projectHash: "h" }, { id, type: "user", content: id }]),
      [`.gemini/tmp/${id}/chats/session-2.jsonl`]: jsonl([{ projectHash: "h", kind: "subagent" }]),
    }),
  ],
  "copilot-cli": [
    ".copilot",
    "COPILOT_HOME",
    (cwd, id) => ({
      [`session-state/${id}/events.jsonl`]: jsonl([
        { type: "session.start", data: { context: { cwd } } },
        { type: "user.message", data: { content: id } },
      ]),
      "session-state/unused/workspace.yaml": "",
    }),
  ],
  cursor: [
    ".cursor",
    "CURSOR_DATA_DIR",
    (cwd, id) => ({
      [`projects/${dashed(cwd).replace(/-+/g, "-").slice(1)}/agent-transcripts/${id}/${id}.jsonl`]: jsonl([
        { role: "user", message: { content: id } },
      ]),
    }),
  ],
};

async function promptsFound(folder, env, format) {
  const prompts = [];
  for (const found of await findTranscripts(folder, { env })) {
    const transcript = await openTranscript(found.path);
    expect([found.format, transcript.format]).toEqual([format, format]);
    prompts.push((await transcript.lastTurns(1))[0]?.prompt);
  }
  return prompts.sort();
}

test.each(Object.keys(agents))("%s: sessions in the folder or beneath it, and no neighbour's", async (format) => {
  const [defaultHome, variable, session] = agents[format];
  const root = tempDir({ "my café/sub/a": "", "my café-2/a": "" });
  const project = join(root, "my café");
  const files = {
    ...session(project, "own"),
    ...session(`${project}/sub`, "sub"),
    ...session(`${project}-2`, "other"),
  };
  writeFiles(join(root, "home", defaultHome), files);
  writeFiles(join(root, "moved"), session(project, "moved"));
  symlinkSync(project, join(root, "link"));
  const env = { HOME: join(root, "home") };

  expect(await promptsFound(project, env, format)).toEqual(["own", "sub"]);
  expect(await promptsFound(join(root, "link"), env, format)).toEqual(["own", "sub"]);
  expect(await promptsFound(project, { ...env, [variable]: join(root, "moved") }, format)).toEqual(["moved"]);
});

test.each([
  ["a long name", `/${"deep/".repeat(50)}app`, `/${"deep/".repeat(50)}app`],
  ["an accent in the other Unicode form", "/caf\u00e9/app", "/cafe\u0301/app"],
])("Claude Code's folder for %s is found", async (_, asked, recorded) => {
  const session = agents["claude-code"][2];
  const home = tempDir({ ...session(recorded, "own"), ...session(`${recorded}2`, "other") });
  expect(await promptsFound(asked, { HOME: home, CLAUDE_CONFIG_DIR: home }, "claude-code")).toEqual(["own"]);
});

test("agents and plugins are merged newest first, and a damaged store hides nothing", async () => {
  const project = tempDir({ ".aider.chat.history.md": fixtureText("aider/history.md") });
  const old = `.gemini/tmp/${hash(project)}/chats/session-1.json`;
  const home = tempDir({ [old]: fixtureText("gemini-cli/document.json"), ".local/share/opencode/opencode.db": "no" });
  utimesSync(join(home, old), 1000, 1000);
  const discover = async () => [{ path: "/mine", modifiedAt: new Date(2e6) }, { path: "/gone" }];
  const formats = [{ name: "mine", kind: "document", detect() {}, read() {}, discover }];
  const problems = [];
  const found = await findTranscripts(project, {
    env: { HOME: home },
    formats,
    onProblem: (each) => problems.push(each),
  });
  expect(problems).toMatchObject([{ message: expect.stringContaining("OpenCode's database") }]);
  expect(found.map(({ path }) => basename(path))).toEqual([".aider.chat.history.md", "mine", "session-1.json"]);
  expect(found[2]).toMatchObject({ format: "gemini-cli", modifiedAt: new Date(1e6) });
});
