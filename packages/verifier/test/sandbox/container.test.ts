import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { findProgram } from "@crossexamine/ecosystems/kit";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { removeTree } from "@crossexamine/watchdog";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { chooseSandbox } from "../../src/index.ts";
import { check, snapshotOf } from "../run/support.ts";

afterEach(() => vi.unstubAllEnvs());

const containerImage = "localhost/crossexamine-test";
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

/** Settings that also work inside a virtual machine without systemd. */
const engineSettings = (folder) => `[containers]
default_ulimits = ["nofile=1024:1024", "nproc=1024:1024"]
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "none"
tmp_dir = "${folder}/tmp"
`;

/** Gives podman a store of its own, with an image made of this machine's shell and a few tools. */
function importImage() {
  const folder = tempDir();
  const storage = `[storage]\ndriver = "vfs"\ngraphroot = "${folder}/graph"\nrunroot = "${folder}/run"\n`;
  const settings = tempDir({
    engine: engineSettings(folder),
    storage: `${storage}rootless_storage_path = "${folder}/graph"`,
  });
  vi.stubEnv("CONTAINERS_CONF", join(settings, "engine"));
  vi.stubEnv("CONTAINERS_STORAGE_CONF", join(settings, "storage"));
  const programs = ["sh", "cat", "ls", "sleep"].map((name) => findProgram(name, ["/bin"]));
  // The relay of a granted port runs this machine's Node, which needs its libraries in the image.
  const libraries = new Set([...programs, process.execPath].flatMap((program) => run("ldd", program).match(/\/\S+/g)));
  const archive = join(folder, "image.tar");
  run("tar", "--create", "--dereference", "--file", archive, ...programs, ...libraries);
  run("podman", "import", archive, containerImage);
  onTestFinished(() => {
    // Rootless podman leaves a process that holds its namespace, and an image's folders are read-only.
    const pause = join(folder, "tmp/pause.pid");
    if (existsSync(pause)) process.kill(Number(readFileSync(pause, "utf8")));
    removeTree(folder);
  });
}

test("podman runs a check confined, and leaves no container behind", async (context) => {
  requireTools(context, "podman", "runc");
  importImage();
  const missing = await chooseSandbox({ preference: "container", allowCopy: true, containerImage: "localhost/absent" });
  expect(missing).toMatchObject({ available: false, problem: expect.stringContaining("cannot find the image") });
  const choice = await chooseSandbox({ preference: "container", allowCopy: false, containerImage });
  expect(choice).toEqual({ available: true, sandbox: expect.objectContaining({ isolation: "container" }) });

  const repo = gitRepo({ ".gitignore": "node_modules\n", "a.txt": "a", "node_modules/x": "x" }, 'a, "b": é');
  const snapshot = await snapshotOf(repo);
  vi.stubEnv("PASSED", "yes");
  vi.stubEnv("WITHHELD", "no");
  const script = `cat a.txt node_modules/x; echo "$PASSED$WITHHELD$OWN$CROSSEXAMINE_ACTIVE"; echo z >a.txt
    ls /sys/class/net; (: >/file) 2>/dev/null || echo read-only; cat /proc/self/status; exit 3`;
  const evidence = await check(snapshot, choice.sandbox, script, { env: { OWN: "!" }, passEnv: ["PASSED"] });
  expect(evidence).toMatchObject({ ending: "exited", exitCode: 3, isolation: "container" });
  expect(evidence.output).toMatch(/^axyes!1\nlo\nread-only\n.*CapEff:\s0+\n/ms);
  expect(readFileSync(join(repo.root, "a.txt"), "utf8")).toBe("a");

  expect(evidence.network).toEqual({ refused: 0, unrouted: 0, undelivered: 0 });

  const server = createServer((socket) => socket.end("hello ")).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const { port } = server.address();
  const granted = { ...choice.sandbox, grants: { root: repo.root, ports: [port], envFiles: [] } };
  const call = `for (const port of [${port}, 1]) net.connect(port, "127.0.0.1").on("error", () => {}).pipe(process.stdout)`;
  const calling = `/run/crossexamine/node -e '${call}'; cat .git/HEAD; echo z >a.txt`;
  expect(await check(snapshot, granted, calling, { recordChanges: true })).toMatchObject({
    output: "hello ref: refs/heads/snapshot\n",
    network: { refused: 1 },
    changes: { files: [{ path: "a.txt", status: "modified" }] },
  });

  expect((await check(snapshot, choice.sandbox, ["node"])).ending).toBe("not_started");
  expect((await check(snapshot, choice.sandbox, "sleep 300", { deadlineMs: 2000 })).ending).toBe("deadline");
  expect(run("podman", "ps", "--all", "--quiet")).toBe("");
});
