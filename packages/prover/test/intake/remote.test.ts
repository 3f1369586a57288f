import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { listSnapshotFiles, readSnapshotFile } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isRemote, openIntake, openRemote, workingTree } from "../../src/index.ts";
import { fileServer, gitServer, listen } from "./servers.ts";

beforeEach((context) => {
  requireTools(context, "openssl");
  for (const name of ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"])
    vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

async function served(repo, routes) {
  const server = await gitServer(repo, routes);
  const userStateDir = tempDir();
  vi.stubEnv("GIT_SSL_CAINFO", server.certificate);
  const open = (revisions, options) => openRemote({ url: server.url, revisions, userStateDir, ...options });
  return { ...server, userStateDir, open };
}

const commits = (repo, count) =>
  Array.from({ length: count }, (_, n) => repo.commit({}, `Step ${n} ${randomBytes(4).toString("hex")}`));
const ask = async (repository, ...args) => (await git(repository, args)).stdout.trim();

test("refuses other addresses and other names than full ids, before anything is stored", async () => {
  const userStateDir = tempDir();
  const id = "a".repeat(40);
  const refusal = (url, revisions = [id]) =>
    openRemote({ url, revisions, userStateDir }).catch(({ message }) => message);
  for (const url of ["http://127.0.0.1:1/a", "git@127.0.0.1:a.git", "ssh://127.0.0.1:1/a", "file:///a", "ext::true"]) {
    expect(isRemote(url)).toBe(true);
    expect(await refusal(url)).toMatch(/only over HTTPS/);
  }
  expect(["../a", "a:b", undefined].filter(isRemote)).toEqual([]);
  expect(await refusal("https://me:hunter2@127.0.0.1:1/a")).toBe("The repository's address holds credentials");
  expect(await refusal("https://127.0.0.1:1/a?token=hunter2")).toBe(
    "The repository's address has a query or a fragment",
  );
  expect(await refusal("https://127.0.0.1:1/a b")).toMatch(/not a valid URL/);
  for (const name of ["main", id.slice(0, 12), "--upload-pack=true"]) {
    expect(await refusal("https://127.0.0.1:1/a", [id, name])).toMatch(/is not a full commit id/);
  }
  expect(await refusal("https://127.0.0.1:1/a", [undefined])).toMatch(/commit is missing/);
  expect(readdirSync(userStateDir)).toEqual([]);
});

test("fetches the history between the commits and their merge base, little more, and only once", async () => {
  const repo = gitRepo({ "a.txt": "1" });
  const [ancient] = commits(repo, 14);
  const fork = repo.commit({ "a.txt": "2" });
  const base = commits(repo, 3).at(-1);
  repo.git("checkout", "-qb", "topic", fork);
  const head = commits(repo, 5).at(-1);
  const later = repo.commit({ "a.txt": "3" });
  const { open, requests } = await served(repo);

  const repository = await open([undefined, base, head]);
  expect(await ask(repository, "merge-base", base, head)).toBe(fork);
  expect(await ask(repository, "log", "--format=%s", `${fork}..${head}`)).toBe(
    repo.git("log", "--format=%s", `${fork}..${head}`),
  );
  for (const id of [ancient, later]) expect((await git(repository, ["cat-file", "-e", id])).ok).toBe(false);
  const intake = openIntake(repository);
  expect(await readSnapshotFile((await intake.state(fork)).snapshot, "a.txt")).toBe("2");
  await expect(intake.state(workingTree)).rejects.toThrow(/no working tree/);

  const asked = requests.length;
  await open([base, head]);
  expect(requests.length).toBe(asked);
  await expect(open([ancient, head], { limits: { generations: 4 } })).rejects.toThrow(/more than 4 generations apart/);
  await expect(open([base, "1".repeat(40)])).rejects.toThrow(/no such commit/);
  await expect(open([repo.git("rev-parse", "HEAD^{tree}")])).rejects.toThrow(/is a tree, not a commit/);
});

test("sends no credentials, starts no helper, and follows redirects only to HTTPS", async () => {
  const repo = gitRepo({ "a.txt": "1" });
  const head = repo.git("rev-parse", "HEAD");
  const plain = await fileServer();
  const redirect = (to) => (request, response) =>
    response.writeHead(302, { location: request.url.replace(/^\/\w+/, to()) }).end();
  const server = await served(repo, {
    moved: redirect(() => server.url),
    downgraded: redirect(() => plain.origin),
    private: (_, response) => response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end(),
    absent: (_, response) => response.writeHead(404).end(),
  });
  const home = tempDir({
    ".netrc": "machine 127.0.0.1 login me password hunter2",
    helper: '#!/bin/sh\ntouch "$0.ran"; echo password=hunter2',
    ".gitconfig": `[credential]\nhelper = !$HELPER\n[http]\nextraHeader = Authorization: hunter2\nsslCAInfo = ${server.certificate}\n`,
  });
  const helper = join(home, "helper");
  const env = { HOME: home, GIT_CONFIG_GLOBAL: join(home, ".gitconfig"), GIT_SSL_CAINFO: undefined };
  for (const pair of Object.entries({ ...env, HELPER: helper, GIT_ASKPASS: helper, SSH_ASKPASS: helper }))
    vi.stubEnv(...pair);
  const open = (name) => server.open([head], { url: `${server.origin}/${name}` });

  await expect(open("private")).rejects.toThrow(/private or does not exist/);
  await expect(open("absent")).rejects.toThrow(/there is no repository/);
  await expect(open("downgraded")).rejects.toThrow(/redirects away from HTTPS/);
  expect(await ask(await open("moved"), "rev-parse", head)).toBe(head);
  expect(plain.requests).toEqual([]);
  expect(server.requests.flatMap(({ headers }) => headers.authorization ?? [])).toEqual([]);
  expect(existsSync(`${helper}.ran`)).toBe(false);

  vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
  vi.stubEnv("GIT_SSL_NO_VERIFY", "1");
  await expect(server.open([head])).rejects.toThrow(/certificate is not trusted/);
});

test("goes through the user's proxy", async () => {
  const repo = gitRepo({ "a.txt": "1" });
  const { open, origin } = await served(repo);
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    const upstream = connect(new URL(origin).port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, upstream]) socket.on("error", () => {});
    client.pipe(upstream).pipe(client);
  });
  vi.stubEnv("HTTPS_PROXY", `http://${await listen(proxy)}`);
  await open([repo.git("rev-parse", "HEAD")]);
  expect(tunnels).toContain(new URL(origin).host);
});

test("keeps to its limits, and leaves nothing of a fetch that broke one", async () => {
  const repo = gitRepo({ "a.bin": randomBytes(200_000), "b.txt": "" });
  const head = repo.git("rev-parse", "HEAD");
  const { open, origin, userStateDir } = await served(repo, { silent() {} });
  await expect(open([head], { limits: { downloadBytes: 100_000 } })).rejects.toThrow(/sends more than/);
  await expect(open([head], { url: `${origin}/silent`, limits: { deadlineMs: 300 } })).rejects.toThrow(
    /not fetched within/,
  );
  await expect(open([head], { url: `${origin}/silent`, signal: AbortSignal.timeout(200) })).rejects.toThrow(/aborted/);
  expect(readdirSync(userStateDir, { recursive: true }).filter((path) => path.includes("objects"))).toEqual([]);

  const repository = await open([head]);
  for (const limits of [{ files: 1 }, { stateBytes: 100_000 }]) {
    await expect(openIntake(repository, { limits }).state(head)).rejects.toThrow(/holds more than/);
  }
});

test("leaves out submodules and LFS files, says so, and forgets a remote that is no longer used", async () => {
  const pointer = "version https://git-lfs.github.com/spec/v1\n";
  const repo = gitRepo({
    ".gitattributes": "*.bin filter=lfs\n",
    "a.bin": pointer,
    "package.json": { dependencies: { a: "1" } },
  });
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},library`);
  repo.git("commit", "-qm", "Add a submodule");
  const head = repo.git("rev-parse", "HEAD");
  const { open, origin } = await served(repo, {});
  const repository = await open([head]);
  const intake = openIntake(repository);
  const { snapshot } = await intake.state(head);
  expect(await listSnapshotFiles(snapshot)).toEqual([".gitattributes", "a.bin", "package.json"]);
  expect(await readSnapshotFile(snapshot, "a.bin")).toBe(pointer);
  expect(intake.notes).toEqual([/submodules/, /LFS/, /add --install/].map((text) => expect.stringMatching(text)));

  utimesSync(join(repository.root, ".."), 0, 0);
  await open([head], { url: origin });
  expect(existsSync(repository.gitDir)).toBe(false);
});
