import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import type { ModelRequest, Protocol } from "./script.ts";

const routes: [RegExp, Protocol][] = [
  [/\/messages(\?|$)/, "anthropic"],
  [/\/chat\/completions(\?|$)/, "chat"],
  [/\/responses(\?|$)/, "responses"],
  [/generateContent/i, "gemini"],
];

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Each protocol nests definitions in its own way, but always somewhere under a `tools` key. */
function toolsIn(value: unknown, underTools = false): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    underTools && key === "name" && typeof child === "string" ? child : toolsIn(child, underTools || key === "tools"),
  );
}

/** Undefined for anything but a request for a reply. */
export async function readRequest(incoming: IncomingMessage): Promise<ModelRequest | undefined> {
  const { url = "", method, headers } = incoming;
  const bytes = await buffer(incoming);
  const protocol = routes.find(([route]) => route.test(url))?.[1];
  if (method !== "POST" || !protocol) return undefined;
  const body = JSON.parse(String(headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes));
  const text = stringsIn(body).join("\n");
  return { protocol, url, headers, body, text, tools: toolsIn(body), at: performance.now() };
}
