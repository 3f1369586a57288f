import { fileURLToPath } from "node:url";
import type { ModelServer } from "./server.ts";

const bridge = fileURLToPath(new URL("bridge.js", import.meta.url));

const endsWithParent = ["setpriv", "--pdeathsig", "KILL"];
/** Bubblewrap's own /proc is partly covered, and the kernel then lets no sandbox inside it mount another. */
export const ownProcesses = ["unshare", "--map-current-user", "--pid", "--kill-child", "--mount-proc"];
const ownNetwork = ["bwrap", "--dev-bind", "/", "/", "--unshare-net"];

/**
 * Wraps a command so that it can reach nothing but the server, and so that every process it starts ends with it.
 * Needs the tools `bwrap` and `unshare`.
 */
export function inNamespace(server: ModelServer, argv: readonly string[]): string[] {
  const bridged = [process.execPath, bridge, new URL(server.url).port, server.socket, ...argv];
  return [...endsWithParent, ...ownProcesses, ...ownNetwork, ...bridged];
}
