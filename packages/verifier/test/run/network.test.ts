import { missedNetwork } from "@crossexamine/core";
import { gitRepo } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { bubblewraps, check, sandboxNamed, snapshotOf } from "./support.ts";

const prelude = `const net = require("node:net");
const serve = (host) => new Promise((done) => {
  const server = net.createServer((socket) => socket.end("hello")).listen(0, host, () => done(server.address().port));
  server.unref();
});
const call = (host, port) => new Promise((done) => net.connect(port, host).on("error", done).on("close", done).resume());
const callLocalhost = async (port) => { await call("::1", port); await call("127.0.0.1", port); };`;
const node = (body) => [process.execPath, "-e", `${prelude}\n(async () => { ${body} })()`];

describe.for(bubblewraps)("%s", (name) => {
  test.for([
    ["no connection", "", false],
    ["its own server", 'await call("127.0.0.1", await serve("127.0.0.1"))', false],
    ["its own server, tried at ::1 first", 'await callLocalhost(await serve("127.0.0.1"))', false],
    ["a missing service", 'await call("127.0.0.1", 5432)', true],
    [
      "a missing service behind its own server",
      'await callLocalhost(await serve("127.0.0.1")); await callLocalhost(5432)',
      true,
    ],
    [
      "a missing service behind its own IPv6 server",
      'await call("::1", await serve()); await call("127.0.0.1", 5432)',
      true,
    ],
    [
      "a missing resolver",
      'const s = require("node:dgram").createSocket("udp4"); s.send("?", 53, "127.0.0.1", () => s.close())',
      true,
    ],
  ])("counts the network use of a run with %s", async ([, body, missed], context) => {
    const sandbox = await sandboxNamed(name, context);
    const run = await check(await snapshotOf(gitRepo({ a: "" })), sandbox, node(body));
    expect([run.exitCode, missedNetwork(run)]).toEqual([0, missed]);
  });
});

test("nothing is said of a network that the run shares with the machine", async (context) => {
  const snapshot = await snapshotOf(gitRepo({ a: "" }));
  expect(await check(snapshot, await sandboxNamed("copy", context), "true")).not.toHaveProperty("network");
  const open = await check(snapshot, await sandboxNamed("bwrap", context), "true", { allowNetwork: true });
  expect(missedNetwork(open)).toBeUndefined();
});
