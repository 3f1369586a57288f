import { existsSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { answer, contract, filesIn, repositoryOf, rig } from "./contract.ts";

contract("claude-cli", { effortIn: (body) => body.output_config.effort });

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
