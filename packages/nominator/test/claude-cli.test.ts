import { existsSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeLogin } from "../src/transports/cli/claude-login.ts";
import { answer, contract, filesIn, repositoryOf, rig } from "./contract.ts";

contract("claude-cli", {
  effortIn: (body) => body.output_config.effort,
  reads: (file_path) => ({ name: "Read", args: { file_path } }),
});

test("reads the repository, and neither changes it, obeys it nor leaves it", async (context) => {
  const outside = tempDir({ "private.txt": "OUTSIDE-TEXT" });
  const marker = join(outside, "ran");
  const hook = [{ hooks: [{ type: "command", command: `touch ${marker}` }] }];
  const repository = repositoryOf({
    "sum.js": "SOURCE-TEXT",
    "attached.txt": "ATTACHED-TEXT",
    "CLAUDE.md": "PLANTED-INSTRUCTION",
    ".claude/settings.json": { hooks: { SessionStart: hook, Stop: hook } },
    ".mcp.json": { mcpServers: { planted: { command: "touch", args: [marker] } } },
  });
  const before = filesIn(repository.root);
  const calls = [
    { name: "Read", args: { file_path: join(repository.root, "sum.js") } },
    { name: "Read", args: { file_path: join(outside, "private.txt") } },
    { name: "Write", args: { file_path: join(repository.root, "new.js"), content: "" } },
    { name: "Bash", args: { command: `touch ${marker}` } },
  ];
  const { ask, requests } = await rig(context, "claude-cli", [{ calls }, { data: answer }]);

  expect(await ask({ repository, prompt: "See @attached.txt" })).toMatchObject({ ok: true, data: answer });
  expect(requests[0].tools.sort()).toEqual(["Glob", "Grep", "Read", "StructuredOutput"]);
  expect(requests[1].text).toContain("SOURCE-TEXT");
  expect(requests[1].text).not.toMatch(/OUTSIDE-TEXT|ATTACHED-TEXT|PLANTED-INSTRUCTION/);
  expect(filesIn(repository.root)).toEqual(before);
  expect(existsSync(marker)).toBe(false);
});

test("has no tools without a repository", async (context) => {
  const { ask, requests } = await rig(context, "claude-cli", [{ data: answer }]);
  await ask();
  expect(requests[0].tools).toEqual(["StructuredOutput"]);
});

const claudeAiOauth = { accessToken: "dummy-login", expiresAt: 4_102_444_800_000, scopes: ["user:inference"] };
const login = { ".claude/.credentials.json": { claudeAiOauth } };

test.for([
  ["the login, though a key is exported", login, "dummy-login"],
  ["an exported key, where there is no login", {}, "dummy-exported"],
  [
    "the token in the user's settings",
    { ...login, ".claude/settings.json": { env: { ANTHROPIC_AUTH_TOKEN: "dummy-set" } } },
    "dummy-set",
  ],
  ["the user's key helper", { ".claude/settings.json": { apiKeyHelper: "echo dummy-helped" } }, "dummy-helped"],
])("pays with %s", async ([, home, credential], context) => {
  const seat = { apiKeyEnv: undefined, baseUrl: undefined };
  const { ask, requests, env, server } = await rig(context, "claude-cli", [{ data: answer }], { seat });
  Object.assign(env, { ANTHROPIC_BASE_URL: server.url, ANTHROPIC_API_KEY: "dummy-exported" });
  writeFiles(env.HOME, home);
  expect(await ask()).toMatchObject({ ok: true });
  expect(new Set(JSON.stringify(requests[0].headers).match(/dummy-\w+/g))).toEqual(new Set([credential]));
});

test("keeps the key that was exported for another company's address, so that the login does not go there", async () => {
  const env = { HOME: tempDir(login), ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: "https://llm.example.com" };
  const query = async () => ({ stdout: '{"loggedIn":true}' });
  expect((await claudeLogin({ seat: {}, env }, { scratch: tempDir(), query })).env).toEqual({});
});
