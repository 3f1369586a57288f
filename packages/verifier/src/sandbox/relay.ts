import { once } from "node:events";

import { connect, createServer, type LookupFunction, type Socket } from "node:net";
import { join } from "node:path";
import { quote } from "@crossexamine/ecosystems";
import { withTempDir } from "@crossexamine/watchdog";
import type { LaunchResult } from "./launch.ts";
import { inPlace, type Job, runFolder, type Sandbox } from "./sandbox.ts";

// A granted port is carried into the run's network namespace through a Unix socket, with one relay at each end.

/** Runs inside the sandbox, with the arguments FOLDER PORT…. It says "ready" and closes its output once it listens. */
const innerRelay = `const net = require("node:net"), fs = require("node:fs");
const [folder, ...ports] = process.argv.slice(1);
const listen = (port, host) => new Promise((resolve, reject) => {
  net.createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = net.connect({ path: folder + "/" + port, allowHalfOpen: true });
    near.on("error", () => far.destroy()).pipe(far).on("error", () => near.destroy()).pipe(near);
  }).on("error", host === "::1" ? resolve : reject).listen(Number(port), host, resolve);
});
Promise.all(ports.flatMap((port) => [listen(port, "127.0.0.1"), listen(port, "::1")])).then(() => {
  fs.writeSync(1, "ready");
  fs.closeSync(1);
  fs.openSync("/dev/null", "w");
}, () => process.exit(1));
`;

const loopback: LookupFunction = (_name, _options, answer) =>
  answer(null, [
    { address: "127.0.0.1", family: 4 },
    { address: "::1", family: 6 },
  ]);

export interface RelayedResult extends LaunchResult {
  /** The granted ports and decoys to which the command connected. Absent where that cannot be seen. */
  portsCalled?: number[];
}

/** Launches the job so that it reaches its `ports` on this machine, and nothing else. */
export async function withRelay(
  sandbox: Sandbox,
  job: Job,
  launch: (job: Job) => Promise<LaunchResult>,
): Promise<RelayedResult> {
  const { ports: granted = [], decoyPorts = [] } = job;
  const ports = [...new Set([...granted, ...decoyPorts])];
  if (ports.length === 0 || !sandbox.hasOwnNetwork || job.allowNetwork) return launch(job);
  // A socket's path must be short, so these do not lie in the run's scratch folder.
  return withTempDir(async (folder) => {
    const sockets: Socket[] = [];
    const called = new Set<number>();
    let refused = 0;
    const serve = (port: number) =>
      createServer({ allowHalfOpen: true }, (near) => {
        called.add(port);
        if (!granted.includes(port)) return void near.destroy();
        const options = { allowHalfOpen: true, noDelay: true, autoSelectFamily: true };
        const far = connect({ ...options, host: "loopback", port, lookup: loopback });
        let isConnected = false;

        sockets.push(near, far);
        far.on("connect", () => {
          isConnected = true;
        });
        far.on("error", () => {
          if (!isConnected) refused += 1;
          near.destroy();
        });
        near
          .on("error", () => far.destroy())
          .pipe(far)
          .pipe(near);
      }).listen(join(folder, `${port}`));
    const servers = ports.map(serve);
    try {
      await Promise.all(servers.map((server) => once(server, "listening")));

      const shown = runFolder(sandbox, folder);
      // In a container, this machine's Node must not cover the image's.
      const node = sandbox.isolation === "container" ? runFolder(sandbox, process.execPath) : inPlace(process.execPath);
      const start = [node.target, "-e", innerRelay, shown.target, ...ports.map(String)].map(quote).join(" ");
      const complaint = quote(`The granted ports (${ports.join(", ")}) could not be opened in the sandbox.`);
      const setUp = `[ "$(NODE_OPTIONS= ${start} 2>/dev/null &)" = ready ] || ! echo ${complaint} >&2`;
      const result = await launch({ ...job, setUp, readOnly: [...job.readOnly, shown, node] });
      const network = result.network && { ...result.network, refused: result.network.refused + refused };
      return { ...result, network, portsCalled: [...called] };
    } finally {
      for (const server of servers) server.close();
      for (const socket of sockets) socket.destroy();
    }
  });
}
