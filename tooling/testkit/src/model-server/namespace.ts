import { fileURLToPath } from "node:url";
import type { ModelServer } from "./server.ts";

const bridge = fileURLToPath(new URL("bridge.js", import.meta.url));

/** Wraps a command so that it can reach nothing but the server, and so that every process it starts ends with it. */
export function inNamespace(server: ModelServer, argv: readonly string[]): string[] {
  const files = ["--dev-bind", "/", "/", "--proc", "/proc"];
  const isolate = ["bwrap", ...files, "--unshare-net", "--unshare-pid", "--die-with-parent"];
  return [...isolate, process.execPath, bridge, new URL(server.url).port, server.socket, ...argv];
}
