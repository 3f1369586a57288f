// Usage: bridge.js PORT SOCKET PROGRAM [ARGUMENTS]
// Runs a program inside a network namespace, where the loopback port leads to a Unix socket outside.
import { spawn } from "node:child_process";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [port, socket, program, ...args] = process.argv.slice(2);

createServer((client) => pipeline(client, connect(socket), client, () => {})).listen(Number(port), "127.0.0.1", () => {
  spawn(program, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
});
