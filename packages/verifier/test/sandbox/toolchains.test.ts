import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { tryToolchains } from "../../src/index.ts";
import { shownPathFolders } from "../../src/run/toolchains.ts";
import { backEnds, bubblewraps, check, isolating, live, sandboxNamed, snapshotOf } from "../run/support.ts";

afterEach(() => vi.unstubAllEnvs());

/** Serves one package with one program, and returns its address. */
async function registry() {
  const manifest = { name: "greet", version: "1.0.0", bin: { greet: "greet" } };
  const root = tempDir({ "package/package.json": manifest, "package/greet": "#!/bin/sh\necho hello\n" });
  live({ root }, "tar", "-czf", "greet.tgz", "package");
  const server = createServer(({ url, headers }, reply) => {
    const versions = { "1.0.0": { ...manifest, dist: { tarball: `http://${headers.host}/greet/-/greet.tgz` } } };
    const about = JSON.stringify({ name: "greet", "dist-tags": { latest: "1.0.0" }, versions });
    reply.end(url.endsWith(".tgz") ? readFileSync(join(root, "greet.tgz")) : about);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

describe.for(backEnds)("%s", (name) => {
  test("lets every installed toolchain work, however long the path of the temporary folder", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const long = join(tempDir(), "t".repeat(50));
    mkdirSync(long);
    vi.stubEnv("TMPDIR", long);
    expect(await tryToolchains(sandbox)).toEqual([]);
    const socket = 'net.createServer().listen(path.join(os.tmpdir(), "s".repeat(32))).close(); os.tmpdir().length < 60';
    expect((await check(await snapshotOf(gitRepo()), sandbox, ["node", "-p", socket])).output).toBe("true\n");
  });

  test("starts a tool that npx has fetched before", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const [repo, home] = [gitRepo(), tempDir()];
    const env = { npm_config_registry: await registry(), npm_config_audit: "false" };
    await promisify(execFile)("npx", ["--yes", "greet"], {
      cwd: repo.root,
      env: { PATH: process.env.PATH, HOME: home, ...env },
    });
    const files = () => live({ root: home }, "sh", "-c", "find .npm -type f -exec ls -il {} +");
    const before = files();
    vi.stubEnv("HOME", home);
    expect((await check(await snapshotOf(repo), sandbox, ["npx", "--yes", "greet"], { env })).output).toBe("hello\n");
    expect(files()).toBe(before);
  });
});

test("a sandbox in which a toolchain cannot work is told apart from a toolchain that is broken", async (context) => {
  const sandbox = await sandboxNamed(isolating[0], context);
  const hidden = join(tempDir({ licence: "" }), "licence");
  const broken = Object.fromEntries(
    ["cc", "go", "rustc", "java", "python3", "uv"].map((name) => [name, "#!/bin/sh\nexit 1"]),
  );
  vi.stubEnv("PATH", `${tempDir({ ...broken, make: `#!/bin/sh\ncat ${hidden}` })}:${process.env.PATH}`);
  expect(await tryToolchains(sandbox)).toEqual([{ what: "run make", output: expect.stringContaining("licence") }]);
});

const flood = (file) => `head -c 40000000 /dev/zero >${file}; sleep 60`;

test.for(bubblewraps)("%s stops a run that writes too much to memory", async (name, context) => {
  const sandbox = { ...(await sandboxNamed(name, context)), writeCaps: { memory: 20 * 1024 ** 2 } };
  const snapshot = await snapshotOf(gitRepo());
  for (const file of ["/tmp/a", "~/a", "/dev/shm/a", ...(sandbox.layout === "overlay" ? ["a"] : [])]) {
    const output = expect.stringContaining("more than 20 MB to memory");
    expect(await check(snapshot, sandbox, flood(file)), file).toMatchObject({ ending: "signalled", output });
  }
  expect((await check(snapshot, sandbox, "head -c 1000000 /dev/zero >/tmp/a; sleep 0.6")).exitCode).toBe(0);
});

test.for(backEnds.filter((name) => name !== "bwrap"))(
  "%s stops a run that writes too much to disk",
  async (name, context) => {
    const sandbox = { ...(await sandboxNamed(name, context)), writeCaps: { disk: 20 * 1024 ** 2 } };
    const script = "while :; do head -c 5000000 /dev/zero >>a; sleep 0.05; done";
    const output = expect.stringContaining("more than 20 MB to disk");
    expect(await check(await snapshotOf(gitRepo()), sandbox, script)).toMatchObject({ ending: "signalled", output });
  },
);

test("under WSL, the folders of Windows on PATH are left out", () => {
  vi.stubEnv("PATH", "/usr/bin:/mnt/c/Users/me/bin:/mnt/tools/bin");
  vi.stubEnv("WSL_DISTRO_NAME", "Ubuntu");
  expect(shownPathFolders()).toEqual(["/usr/bin", "/mnt/tools/bin"]);
});
