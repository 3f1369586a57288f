import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { tempDir } from "../folders.ts";
import { failures } from "./failures.ts";
import { encodeReply } from "./protocols.ts";
import { readRequest } from "./requests.ts";
import type { ModelRequest, Script, ScriptedReply } from "./script.ts";

export interface ModelServer {
  /** `http://127.0.0.1:PORT`. OpenAI's clients want `/v1` after it. */
  url: string;
  /** The same server as a Unix socket, for processes in another network namespace. */
  socket: string;
  requests: ModelRequest[];
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function eventText(event: object | string): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  return `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}

function send(response: ServerResponse, reply: ScriptedReply, request: ModelRequest): void {
  for (const [name, value] of Object.entries(reply.headers ?? {})) response.setHeader(name, value);
  if (reply.raw) {
    response.writeHead(reply.raw.status).end(reply.raw.body);
  } else if (reply.fail) {
    sendJson(response, ...failures[request.protocol][reply.fail]);
  } else {
    const wire = encodeReply(reply, request);
    if ("json" in wire) sendJson(response, 200, wire.json);
    else response.writeHead(200, { "content-type": "text/event-stream" }).end(wire.events.map(eventText).join(""));
  }
}

/**
 * A scripted model on loopback that speaks Anthropic Messages, OpenAI Chat Completions, OpenAI Responses and Gemini.
 * It closes when the running test ends.
 */
export async function modelServer(script: Script, { models = ["scripted"] } = {}): Promise<ModelServer> {
  // As OpenAI lists them, and as Ollama does.
  const catalogue = { data: models.map((id) => ({ id })), models: models.map((name) => ({ name })) };
  const requests: ModelRequest[] = [];

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await readRequest(incoming);
    if (/count_?tokens/i.test(incoming.url ?? "")) return sendJson(response, 200, { input_tokens: 1, totalTokens: 1 });
    if (/\/(models|api\/tags)$/.test(incoming.url ?? "")) return sendJson(response, 200, catalogue);
    if (!request) return sendJson(response, 404, { error: { message: "No such route" } });
    const position = requests.push(request) - 1;
    const reply = Array.isArray(script) ? (script[position] ?? script.at(-1) ?? {}) : await script(request);
    if (reply.delayMs) await sleep(reply.delayMs);
    if (!reply.hang) send(response, reply, request);
  }

  const socket = join(tempDir(), "model.sock");
  const onPort = createServer(handle).listen(0, "127.0.0.1");
  const onSocket = createServer(handle).listen(socket);
  const servers = [onPort, onSocket];
  onTestFinished(() => {
    for (const server of servers) server.close().closeAllConnections();
  });
  await Promise.all(servers.map((server) => once(server, "listening")));
  const address = onPort.address();
  return { url: `http://127.0.0.1:${typeof address === "object" && address?.port}`, socket, requests };
}
