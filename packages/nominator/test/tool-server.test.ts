import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { repositoryTools } from "../src/repository/tools.ts";
import { withToolServer } from "../src/transports/cli/tool-server.ts";

test("serves the official client, even where the temporary folder is too deep for a socket", async () => {
  const deep = "d".repeat(110);
  vi.stubEnv("TMPDIR", join(tempDir({ [`${deep}/.keep`]: "" }), deep));
  onTestFinished(() => void vi.unstubAllEnvs());
  const call = { tools: repositoryTools, runTool: async ({ name, input }) => `${name} of ${input.path}` };

  await withToolServer(call, async ([command, ...args]) => {
    expect(args.at(-1).length).toBeLessThan(104);
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new StdioClientTransport({ command, args }));
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["list_files", "read_file", "search"]);
    const { content } = await client.callTool({ name: "read_file", arguments: { path: "a.js" } });
    expect(content).toEqual([{ type: "text", text: "read_file of a.js" }]);
    await client.close();
  });
});
