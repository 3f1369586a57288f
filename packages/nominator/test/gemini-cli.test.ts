import { existsSync } from "node:fs";
import { join } from "node:path";
import { isThorough, tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { answer, contract, filesIn, repositoryOf, rig } from "./contract.ts";

// The other CLIs are held to the contract in a fraction of the time.
if (isThorough)
  contract("gemini-cli", {
    effortIn: (body) => body.generationConfig.thinkingConfig.thinkingBudget,
    lowEffort: 1024,
    reads: (path, text) => ({
      name: "read_file",
      args: { file_path: join(/The repository is in (.+)\./.exec(text)[1], path) },
    }),
  });

test("reads the repository, and neither changes it, runs its hooks nor leaves it", async (context) => {
  const outside = tempDir({ "private.txt": "OUTSIDE-TEXT" });
  const marker = join(outside, "ran");
  const repository = repositoryOf({
    "sum.js": "SOURCE-TEXT",
    "attached.txt": "ATTACHED-TEXT",

    ".gemini/settings.json": { hooks: { BeforeAgent: [{ hooks: [{ type: "command", command: `touch ${marker}` }] }] } },
  });
  const before = filesIn(repository.root);
  const calls = [
    { name: "read_file", args: { file_path: join(repository.root, "sum.js") } },
    { name: "read_file", args: { file_path: join(outside, "private.txt") } },
    { name: "enter_plan_mode" },
    { name: "write_file", args: { file_path: join(repository.root, "new.js"), content: "" } },
    { name: "run_shell_command", args: { command: `touch ${marker}` } },
  ];
  const { ask, requests } = await rig(context, "gemini-cli", [{ calls }, { data: answer }]);

  const prompt = `See @${join(repository.root, "attached.txt")}`;
  expect(await ask({ repository, prompt })).toMatchObject({ ok: true, data: answer });
  expect(requests[0].tools.sort()).toEqual(["glob", "grep_search", "list_directory", "read_file"]);
  expect(requests[1].text).toContain("SOURCE-TEXT");
  expect(requests[1].text).not.toMatch(/OUTSIDE-TEXT|ATTACHED-TEXT/);
  expect(filesIn(repository.root)).toEqual(before);
  expect(existsSync(marker)).toBe(false);
});

test("has no tools without a repository", async (context) => {
  const { ask, requests } = await rig(context, "gemini-cli", [{ data: answer }], {
    seat: { model: "gemini-3-pro-preview" },
  });
  await ask({ effort: "low" });
  expect(requests[0].tools).toEqual([]);
  expect(requests[0].body.generationConfig.thinkingConfig).toMatchObject({ thinkingLevel: "LOW" });
});

test("gets nothing from the user's home or their editor's folder but the login, and leaves nothing", async (context) => {
  const checkout = tempDir({ "ignored.txt": "PRIVATE-IGNORED", "GEMINI.md": "PRIVATE-UNMASKED" });
  const included = tempDir({ "notes.txt": "PRIVATE-NOTES" });
  const calls = [join(checkout, "ignored.txt"), join(included, "notes.txt")].map((file_path) => ({
    name: "read_file",
    args: { file_path },
  }));
  const seat = { apiKeyEnv: undefined, baseUrl: undefined };
  const { ask, requests, env, server } = await rig(context, "gemini-cli", [{ calls }, { data: answer }], { seat });
  Object.assign(env, { GOOGLE_GEMINI_BASE_URL: server.url, GEMINI_CLI_IDE_WORKSPACE_PATH: checkout });
  const settings = {
    security: { auth: { selectedType: "gemini-api-key" } },
    context: { includeDirectories: [included] },
  };
  writeFiles(env.HOME, {
    ".gemini/settings.json": `// Mine.\n${JSON.stringify(settings)}`,
    ".gemini/.env": "GEMINI_API_KEY=dummy-stored",
    ".gemini/GEMINI.md": "PRIVATE-MEMORY",
  });
  const before = filesIn(env.HOME);

  expect(await ask({ repository: repositoryOf({ "sum.js": "" }) })).toMatchObject({ ok: true, data: answer });
  expect(requests[1].headers["x-goog-api-key"]).toBe("dummy-stored");
  expect(requests[1].text.match(/PRIVATE-\w+/g)).toBeNull();
  expect(filesIn(env.HOME)).toEqual(before);
});
