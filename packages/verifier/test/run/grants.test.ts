import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { missedNetwork } from "@crossexamine/core";
import { gitRepo } from "@crossexamine/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { withPortsLocked } from "../../src/sandbox/port-lock.ts";
import { backEnds, bubblewraps, check, sandboxNamed, snapshotOf } from "./support.ts";

/** A service that answers after a while, and notes the most clients that it had at once. */
async function service() {
  const seen = { now: 0, most: 0 };
  const server = createServer((socket) => {
    seen.most = Math.max(seen.most, ++seen.now);
    setTimeout(() => socket.end("hello", () => seen.now--), 400);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { port: server.address().port, seen, server };
}

const call = (port) => [
  process.execPath,
  "-e",
  `require("net").connect(${port}, "localhost").on("error", () => {}).pipe(process.stdout)`,
];
const granting = (sandbox, { repository }, grants) => ({
  ...sandbox,
  grants: { root: repository.root, ports: [], envFiles: [], ...grants },
});

describe.for(bubblewraps)("%s", (name) => {
  test("a granted port is reached by that repository's runs, and nothing else is", async (context) => {
    const [granted, other] = [await service(), await service()];
    const snapshot = await snapshotOf(gitRepo({ a: "" }));
    const sandbox = granting(await sandboxNamed(name, context), snapshot, { ports: [granted.port] });
    const run = await check(snapshot, sandbox, call(granted.port));
    expect([run.output, missedNetwork(run)]).toEqual(["hello", false]);

    const refused = [
      await check(snapshot, sandbox, call(other.port)),
      await check(await snapshotOf(gitRepo({ a: "" })), sandbox, call(granted.port)),
      await check(snapshot, sandbox, call(granted.port), { useGrants: false }),
    ];
    granted.server.close();
    refused.push(await check(snapshot, sandbox, call(granted.port)));
    expect(refused.map((each) => [each.output, missedNetwork(each)])).toEqual(Array(4).fill(["", true]));

    await check(snapshot, sandbox, "true");
    expect((await check(snapshot, sandbox, "true")).reused).toBe(true);
  });
});

describe.for(backEnds)("%s", (name) => {
  test("runs that share a service go one at a time, and are not reused", async (context) => {
    const { port, seen } = await service();
    const snapshot = await snapshotOf(gitRepo({ a: "" }));
    const sandbox = granting(await sandboxNamed(name, context), snapshot, { ports: [port] });
    const runs = await Promise.all([1, 2, 3].map(() => check(snapshot, sandbox, call(port))));
    expect([runs.map(({ output }) => output), seen.most]).toEqual([["hello", "hello", "hello"], 1]);
    expect((await check(snapshot, sandbox, call(port))).reused).toBeUndefined();
  });

  test("a granted env file is there, and its values are stored nowhere", async (context) => {
    const repo = gitRepo({ ".gitignore": ".env*\n" });
    repo.write({ ".env.test": "GREETING='correct horse'\n", ".env": "OTHER=1\n" });
    const snapshot = await snapshotOf(repo);
    const sandbox = granting(await sandboxNamed(name, context), snapshot, { envFiles: [".env.test"] });
    const run = await check(snapshot, sandbox, '. ./.env.test; ls -d .env*; echo "$GREETING" | tee said.txt', {
      recordChanges: true,
    });
    expect(run.output).toBe(".env.test\n[masked]\n");
    expect(run.changes.diff).toContain("+[masked]");
    const search = 'grep -rl "correct horse" "$1" || true';
    expect(execFileSync("sh", ["-c", search, "sh", snapshot.repository.stateDir], { encoding: "utf8" })).toBe("");
  });
});

test.skipIf(process.platform !== "linux")(
  "another process waits for a port, and gets it when its holder is killed",
  async () => {
    const { port } = await service();
    const holding = `require("net").createServer().listen("\\0crossexamine-port-${port}", () => console.log("held"))`;
    const holder = spawn(process.execPath, ["-e", holding]);
    onTestFinished(() => holder.kill());
    await once(holder.stdout, "data");
    await expect(withPortsLocked([port], AbortSignal.timeout(200), async () => "ran")).rejects.toThrow(/aborted/);
    holder.kill("SIGKILL");
    expect(await withPortsLocked([port], undefined, async () => "ran")).toBe("ran");
  },
);
