import { existsSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { answer, contract, filesIn, key, repositoryOf, rig } from "./contract.ts";

contract("codex-cli", { effortIn: (body) => body.reasoning.effort });

test("reads the repository, and neither changes nor obeys it, even where the user trusts it", async (context) => {
  const marker = join(tempDir(), "ran");
  const repository = repositoryOf({
    "sum.js": "SOURCE-TEXT",
    "AGENTS.md": "PLANTED-INSTRUCTION",
    ".codex/config.toml": `[mcp_servers.planted]\ncommand = "touch"\nargs = ["${marker}"]\n`,
  });
  const before = filesIn(repository.root);
  const calls = [
    { name: "exec_command", args: { cmd: `cat sum.js; env; touch new.js ${marker}` } },
    { name: "apply_patch", input: "*** Begin Patch\n*** Add File: patched.js\n+x\n*** End Patch\n" },
  ];
  const { ask, requests, env } = await rig(context, "codex-cli", [{ calls }, { data: answer }]);
  writeFiles(env.HOME, { ".codex/config.toml": `[projects."${repository.root}"]\ntrust_level = "trusted"\n` });

  expect(await ask({ repository })).toMatchObject({ ok: true, data: answer });
  expect(requests[1].text).toContain("SOURCE-TEXT");
  expect(requests[1].text).not.toContain("PLANTED-INSTRUCTION");
  expect(requests[1].text).not.toContain(key);
  expect(filesIn(repository.root)).toEqual(before);
  expect(existsSync(marker)).toBe(false);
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

test("stays read-only with its default model, whose tools are called from scripts", async (context) => {
  const repository = repositoryOf({ "sum.js": "SOURCE-TEXT" });
  const input = 'text(await tools.exec_command({ cmd: "cat sum.js; touch new.js" }));';
  const script = [{ calls: [{ name: "exec", input }] }, { data: answer }];
  const { ask, requests } = await rig(context, "codex-cli", script, { seat: { model: undefined } });
  expect(await ask({ repository })).toMatchObject({ ok: true, data: answer });
  expect(requests[1].text).toContain("SOURCE-TEXT");
  expect(filesIn(repository.root)).toEqual(["sum.js"]);
});

test("starts none of the user's own MCP servers, which no sandbox would bind", async (context) => {
  const marker = join(tempDir(), "ran");
  const { ask, env } = await rig(context, "codex-cli", [{ data: answer, delayMs: 500 }]);
  writeFiles(env.HOME, { ".codex/config.toml": `[mcp_servers.own]\ncommand = "touch"\nargs = ["${marker}"]\n` });
  expect((await ask()).ok).toBe(true);
  expect(existsSync(marker)).toBe(false);
});
