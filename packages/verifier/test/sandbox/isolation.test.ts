import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { memoryCap } from "../../src/sandbox/resource-caps.ts";
import { backEnds, check, isolating, sandboxNamed, snapshotOf } from "../run/support.ts";

afterEach(() => vi.unstubAllEnvs());

async function serve(...address) {
  const server = createServer((socket) => socket.end()).listen(...address);
  await once(server, "listening");
  onTestFinished(() => server.close());
  return server.address();
}

const connect = (...address) => ["node", "-e", `require("net").connect(...${JSON.stringify(address)})`];

/** A home folder with toolchains and credentials side by side. */
function useHome() {
  const home = tempDir({
    ".nvm/versions/node/v20/bin/from-nvm": "#!/bin/sh\necho nvm\n",
    "apps/tool/bin/linked": '#!/bin/sh\ncat "$(dirname "$(realpath "$0")")/../lib/data"\n',
    "apps/tool/lib/data": "linked\n",
    "apps/tool/etc/key": "SECRET",
    "apps/manager/shims/shimmed": '#!/bin/sh\nexec "$(dirname "$0")/../versions/1/real"\n',
    "apps/manager/versions/1/real": "#!/bin/sh\necho shimmed\n",
    "apps/manager/token": "SECRET",
    ".cargo/registry/crate": "crate\n",
    ".cargo/config.toml":
      '[source.mirror]\nregistry = "https://me:SECRET@mirror.test"\n[registries.a]\ntoken = "SECRET"',
    ".cargo/credentials.toml": "SECRET",
    ".config/mise/config.toml": '[tools]\nnode = "20"\n[env]\nKEY = "SECRET"',
    ".local/share/app/session": "SECRET",
    ".ssh/id_ed25519": "SECRET",
    ".npmrc": "SECRET",
  });
  mkdirSync(join(home, ".local/bin"));
  symlinkSync(join(home, "apps/tool/bin/linked"), join(home, ".local/bin/linked"));
  for (const name of ["CARGO_HOME", "NVM_DIR", "XDG_CONFIG_HOME"]) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", home);
  const folders = [".", ".local/bin", ".nvm/versions/node/v20/bin", "apps/manager/shims"];
  vi.stubEnv("PATH", [...folders.map((folder) => join(home, folder)), process.env.PATH].join(":"));
  return home;
}

test.for(backEnds)("%s has the home folder's toolchains and none of its credentials", async (name, context) => {
  const sandbox = await sandboxNamed(name, context);
  useHome();
  const snapshot = await snapshotOf(gitRepo({ a: "" }));
  expect((await check(snapshot, sandbox, ["linked"])).output).toBe("linked\n");
  expect((await check(snapshot, sandbox, ["shimmed"])).output).toBe("shimmed\n");
  const script = "from-nvm; cat ~/.cargo/registry/crate; grep -Rl SECRET ~/; grep -c mirror.test ~/.cargo/config.toml";
  expect((await check(snapshot, sandbox, script)).output).toBe("nvm\ncrate\n1\n");
});

test.for(backEnds)("%s caps memory", async (name, context) => {
  requireTools(context, "prlimit");
  const evidence = await check(await snapshotOf(gitRepo()), await sandboxNamed(name, context), "ulimit -d");
  expect(Number(evidence.output)).toBeLessThanOrEqual(memoryCap() / 1024);
});

describe.for(isolating)("%s", (name) => {
  test("cannot read or write other files, the git folder or toolchains", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const [home, outside, repo] = [useHome(), tempDir({ secret: "" }), gitRepo({ a: "" })];
    const snapshot = await snapshotOf(repo);
    const attempts = [
      `cat ${outside}/secret`,
      `ls ${repo.root}/.git/crossexamine`,
      `ls ${repo.root}/.git/logs`,
      'touch "$(cat .git/objects/info/alternates)/pack/x"',
      `cat ${home}/.npmrc`,
      "touch ~/.cargo/registry/x",
    ];
    for (const attempt of attempts) expect((await check(snapshot, sandbox, attempt)).exitCode).toBeGreaterThan(0);
    expect((await check(snapshot, sandbox, "touch ~/new")).exitCode).toBe(0);
    expect(existsSync(join(home, "new"))).toBe(false);
  });

  test("reaches the machine's loopback only when allowed, and never its sockets", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const snapshot = await snapshotOf(gitRepo());
    const { port } = await serve(0, "127.0.0.1");
    const socket = await serve(join(tempDir(), "socket"));
    expect((await check(snapshot, sandbox, connect(port, "127.0.0.1"))).output).toMatch(/ECONNREFUSED|EPERM/);
    expect((await check(snapshot, sandbox, connect(port, "127.0.0.1"), { allowNetwork: true })).exitCode).toBe(0);
    expect((await check(snapshot, sandbox, connect(socket), { allowNetwork: true })).output).toMatch(/ENOENT|EPERM/);
  });

  test("has a loopback of its own", async (context) => {
    const script = `const server = http.createServer((_, reply) => reply.end()).listen(0, "127.0.0.1", () =>
      http.get(server.address(), (reply) => process.exit(reply.statusCode === 200 ? 0 : 1)))`;
    const argv = ["node", "-e", script];
    expect((await check(await snapshotOf(gitRepo()), await sandboxNamed(name, context), argv)).exitCode).toBe(0);
  });
});
