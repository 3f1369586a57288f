import { existsSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { answer, contract, filesIn, key, repositoryOf, rig } from "./contract.ts";

const reads = (path) => ({ namespace: "mcp__cx_repository", name: "read_file", args: { path } });

contract("codex-cli", { effortIn: (body) => body.reasoning.effort, reads });

const skill = "---\nname: deploy\ndescription: PRIVATE-SUMMARY\n---\nPRIVATE-SKILL";
const patchOf = (path, line) => `*** Begin Patch\n*** Update File: ${path}\n@@\n-${line}\n+x\n*** End Patch\n`;

/** Codex's default model calls tools from a script, where each may fail by itself. */
const inScript = ({ namespace, name, args, input }) => ({
  name: "exec",
  input: `text(await tools.${namespace ? `${namespace}__` : ""}${name}(${JSON.stringify(args ?? input)}));`,
});

test.for([
  ["a model that calls tools", "gpt-5.5", (call) => call],
  ["its default model", undefined, inScript],
])("with %s, it reads the repository's listed files and no others", async ([, model, worded], context) => {
  const checkout = tempDir({ ".env": "PRIVATE-IGNORED\n" });
  const repository = repositoryOf({ "sum.js": `SOURCE-TEXT ${key}`, "AGENTS.md": "PLANTED-INSTRUCTION" });
  const script = [{}, { data: answer }];
  const { ask, requests, env } = await rig(context, "codex-cli", script, { seat: { model } });
  writeFiles(env.HOME, {
    "notes.txt": "PRIVATE-NOTES",
    ".codex/AGENTS.md": "PRIVATE-GUIDANCE",
    ".agents/skills/deploy/SKILL.md": skill,
    ".codex/skills/release/SKILL.md": skill.replace("deploy", "release"),
    ".codex/memories/memory_summary.md": "PRIVATE-MEMORY",
    ".codex/config.toml":
      'developer_instructions = "PRIVATE-INSTRUCTION"\nsandbox_mode = "danger-full-access"\n[features]\nmemories = true\n',
  });
  const outside = [join(checkout, ".env"), join(env.HOME, "notes.txt")];
  script[0].calls = [
    ...["sum.js", ...outside].map(reads),
    { name: "exec_command", args: { cmd: `cat ${outside.join(" ")}; touch ${checkout}/new.js` } },
    { name: "apply_patch", input: `*** Begin Patch\n*** Add File: ${checkout}/patched.js\n+x\n*** End Patch\n` },
    { name: "apply_patch", input: patchOf(outside[0], "A wrong guess") },
  ].map(worded);

  expect(await ask({ repository, prompt: "The script runs $deploy and $release." })).toMatchObject({
    ok: true,
    data: answer,
  });
  expect(requests[1].text).toContain("SOURCE-TEXT [masked]");
  expect(requests[1].text.match(/PRIVATE-\w+|PLANTED-\w+|Failed to find expected lines/g)).toBeNull();
  expect(requests[0].text).toContain("Finds the lines that contain a text");
  expect(requests[0].tools).not.toContain("spawn_agent");
  expect(filesIn(checkout)).toEqual([".env"]);
});

test.for([
  ["the login, though a key is exported", { ".codex/auth.json": { OPENAI_API_KEY: "dummy-login" } }, "dummy-login"],
  ["an exported key, where there is no login", {}, "dummy-exported"],
])("pays with %s", async ([, home, credential], context) => {
  const seat = { apiKeyEnv: undefined, baseUrl: undefined };
  const { ask, requests, env, server } = await rig(context, "codex-cli", [{ data: answer }], { seat });
  env.CODEX_API_KEY = "dummy-exported";
  const provider = `name = "own"\nbase_url = "${server.url}/v1"\nrequires_openai_auth = true`;
  writeFiles(env.HOME, {
    ...home,
    ".codex/AGENTS.override.md": "Keep answers short.",
    ".codex/config.toml": `model_provider = "own"\n[model_providers.own]\n${provider}\n`,
  });
  expect(await ask()).toMatchObject({ ok: true });
  expect(requests[0].headers.authorization).toBe(`Bearer ${credential}`);
});

test("has no shell without a repository", async (context) => {
  const { ask, requests } = await rig(context, "codex-cli", [{ data: answer }]);
  await ask();
  expect(requests[0].tools).not.toContain("exec_command");
  expect(requests[0].body.text.format).toMatchObject({ strict: true, schema: { required: ["path", "why", "line"] } });
});

test("runs a local model", async (context) => {
  const seat = { localProvider: "ollama", model: "qwen3:8b", apiKeyEnv: undefined };
  const { ask, requests } = await rig(context, "codex-cli", [{ data: answer }], { seat });
  const result = await ask();
  expect(result.failure).toBeUndefined();
  expect(result.data).toEqual(answer);
  expect(requests[0].body.model).toBe("qwen3:8b");
});

test("starts none of the user's own MCP servers, which no sandbox would bind", async (context) => {
  const marker = join(tempDir(), "ran");
  const { ask, env } = await rig(context, "codex-cli", [{ data: answer, delayMs: 500 }]);
  writeFiles(env.HOME, { ".codex/config.toml": `[mcp_servers.own]\ncommand = "touch"\nargs = ["${marker}"]\n` });
  expect((await ask()).ok).toBe(true);
  expect(existsSync(marker)).toBe(false);
});
