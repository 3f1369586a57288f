import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { messageOf } from "@crossexamine/core";
import { withTempDir } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { parseJson } from "../../reply/read-answer.ts";
import type { Call } from "../../transport.ts";

const Request = z.object({
  id: z.union([z.string(), z.number()]),
  method: z.string(),
  params: z.nullish(z.object({ name: z.optional(z.string()), arguments: z.optional(z.unknown()) })),
});

const greeting = {
  protocolVersion: "2025-06-18",
  capabilities: { tools: {} },
  serverInfo: { name: "crossexamine", version: "1" },
};

/** A CLI needs only these few methods, which spares the library the MCP SDK and its dependencies. */
async function answerTo({ method, params }: z.infer<typeof Request>, { tools, runTool }: Call): Promise<object> {
  if (method === "initialize") return { result: greeting };
  if (method === "ping") return { result: {} };
  if (method === "tools/list") {
    const annotations = { readOnlyHint: true, openWorldHint: false };
    const listed = tools.map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: parameters,
      annotations,
    }));
    return { result: { tools: listed } };
  }
  if (method !== "tools/call") return { error: { code: -32601, message: "Method not found" } };
  const text = await runTool({ name: params?.name ?? "", input: params?.arguments ?? {} });
  return { result: { content: [{ type: "text", text }] } };
}

function serve(socket: Socket, call: Call): void {
  createInterface({ input: socket })
    // The CLI may end at any moment, and its own result then says why.
    .on("error", () => socket.destroy())
    .on("line", async (line) => {
      const request = Request.safeParse(parseJson(line)).data;
      if (!request) return;
      const answer = await answerTo(request, call).catch((error) => ({
        error: { code: -32603, message: messageOf(error) },
      }));
      if (socket.writable) socket.write(`${JSON.stringify({ jsonrpc: "2.0", id: request.id, ...answer })}\n`);
    });
}

/** A socket's path may have 103 bytes on macOS, of which the private folder and the name take up to 43. */
const folderForSockets = () => (Buffer.byteLength(realpathSync(tmpdir())) <= 60 ? tmpdir() : "/tmp");

const relay = 'process.stdin.pipe(require("node:net").connect(process.argv[1])).pipe(process.stdout)';

/**
 * Offers the call's tools as an MCP server for as long as the work lasts. The work gets the command that a CLI starts
 * to reach it, which only relays to a socket in a private folder.
 */
export function withToolServer<Result>(call: Call, work: (argv: string[]) => Promise<Result>): Promise<Result> {
  return withTempDir(async (folder) => {
    const path = join(folder, "mcp");
    const server = createServer((socket) => serve(socket.unref(), call)).listen(path);
    await once(server, "listening");
    return work([process.execPath, "-e", relay, path]).finally(() => server.close());
  }, folderForSockets());
}
