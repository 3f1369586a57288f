// Sends the prompt on stdin to the folder's session under `opencode serve`. The turn is over when the plugin shows the
// user a notice, which is printed. The server ends with the namespace that this runs in.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";

const linesOf = (input) => createInterface({ input });

async function startServer() {
  const server = spawn("opencode", ["serve", "--hostname", "127.0.0.1"], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of linesOf(server.stdout)) {
    const url = /listening on (http\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error("opencode serve ended before it listened");
}

const prompt = await text(process.stdin);
const url = await startServer();

async function call(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(url + path, body && post);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response;
}

const [earlier] = await (await call("/session")).json();
const session = earlier ?? (await (await call("/session", {})).json());
const events = await call("/event");
await call(`/session/${session.id}/prompt_async`, { parts: [{ type: "text", text: prompt }] });

for await (const line of linesOf(Readable.fromWeb(events.body))) {
  const { type, properties } = line.startsWith("data:") ? JSON.parse(line.slice("data:".length)) : {};
  if (type === "session.error") throw new Error(JSON.stringify(properties));
  if (type === "tui.toast.show" && properties.variant === "info") {
    process.stdout.write(`${properties.message}\n`, () => process.exit(0));
  }
}
