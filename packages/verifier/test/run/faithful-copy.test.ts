import { chmodSync, mkdirSync, readFileSync, rmdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findWithheld, runTrial } from "../../src/index.ts";
import { checkoutGit, indexOf, syncCheckout } from "../../src/run/checkout.ts";
import { packObjects, placeRepository } from "../../src/run/own-repository.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { backEnds, check, live, sandboxNamed, snapshotOf } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

describe.for(backEnds)("%s", (name) => {
  test("the copy is a clean repository of the snapshot, with nothing of the user's or of an earlier run", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({ "a.txt": "one\r\n", ".gitattributes": "* text=auto\n", "node_modules/x/x.js": "" });
    live(repo, "git", "remote", "add", "origin", "https://user:hunter2hunter2@example.invalid/x.git");
    repo.write({ "new.txt": "new\n", "node_modules/y/y.js": "" });
    const before = live(repo, "git", "for-each-ref");
    const snapshot = await snapshotOf(repo);
    const look =
      "git status --porcelain; git remote; git tag; git rev-list --count HEAD; git rev-parse HEAD^{tree}; git show HEAD:new.txt";
    const clean = `1\n${snapshot.tree}\nnew\n`;

    expect((await check(snapshot, sandbox, look)).output).toBe(clean);
    const edit = await check(snapshot, sandbox, "echo NEW >new.txt; git diff --exit-code");
    expect([edit.exitCode, edit.output]).toEqual([1, expect.stringContaining("-new\n+NEW")]);
    const commit = "echo x >a.txt && git commit -qam x && git tag v1 && git remote add r /r && git gc -q --prune=now";
    expect(await check(snapshot, sandbox, commit)).toMatchObject({ exitCode: 0 });
    expect((await check(snapshot, sandbox, look, { reuse: false })).output).toBe(clean);
    expect(live(repo, "git", "for-each-ref")).toBe(before);

    repo.write({ "new.txt": "newer\n" });
    const next = await check(
      await snapshotOf(repo),
      sandbox,
      "git status --porcelain; git fsck --no-dangling && git show HEAD:new.txt",
    );
    expect(next.output).toBe("newer\n");
  });

  test("lists what a run changed by content, and leaves none of it", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({
      ".gitignore": "*.log\n",
      "a.txt": "a\n",
      "same.txt": "s\n",
      "gen/old.txt": "o\n",
      "gen/kept.txt": "k\n",
    });
    const snapshot = await snapshotOf(repo);
    const script =
      "echo b >a.txt; echo s >same.txt; rm -r gen; mkdir gen; echo k >gen/kept.txt; echo n >gen/new.txt; touch x.log";
    await check(snapshot, sandbox, script);
    const { changes } = await check(snapshot, sandbox, script, { recordChanges: true });
    expect(changes.files).toEqual([
      { path: "a.txt", status: "modified" },
      { path: "gen/new.txt", status: "added" },
      { path: "gen/old.txt", status: "deleted" },
    ]);
    expect(changes.diff).toContain("-a\n+b\n");
    expect((await check(snapshot, sandbox, "cat a.txt gen/*; ls")).output).toBe("a\nk\no\na.txt\ngen\nsame.txt\n");
    expect((await check(snapshot, sandbox, "true", { recordChanges: true })).changes).toEqual({ files: [], diff: "" });
  });

  test("sees a rewrite of the same length in the second in which the copy was made", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    await sleep(1_000 - (Date.now() % 1_000));
    const snapshot = await snapshotOf(gitRepo({ "a.txt": "a\n" }));
    const { changes } = await check(snapshot, sandbox, "echo b >a.txt; sleep 1", { recordChanges: true });
    expect(changes.files).toEqual([{ path: "a.txt", status: "modified" }]);
  });

  test.skipIf(process.platform !== "linux")(
    "has the empty folders, modes, times and names of the working tree",
    async (context) => {
      const sandbox = await sandboxNamed(name, context);
      const repo = gitRepo({ ".gitignore": "/tmp\n*.log\n", "data/key.txt": "k", "code.txt": "1" });
      const odd = Buffer.from(`${repo.root}/data/caf\xe9`, "latin1");
      writeFileSync(odd, "old\n");
      const control = await snapshotOf(repo);
      repo.write({ "code.txt": "2", "logs/a.log": "", "added/file.txt": "" });
      for (const folder of ["uploads/small", "tmp"]) mkdirSync(join(repo.root, folder), { recursive: true });
      chmodSync(join(repo.root, "data/key.txt"), 0o600);
      chmodSync(join(repo.root, "data"), 0o700);
      utimesSync(join(repo.root, "data/key.txt"), 1e9, 1e9);
      writeFileSync(odd, "new\n");
      const subject = await snapshotOf(repo);
      const script =
        "find . -name .git -prune -o -type d -print | sort | xargs; stat -c %a data; stat -c '%a %Y' data/key.txt; cat data/caf*; git status -s";
      const facts = "./data ./logs ./tmp ./uploads ./uploads/small\n700\n600 1000000000\n";
      expect((await check(subject, sandbox, script)).output).toBe(`. ./added ${facts}new\n`);
      expect((await check(control, sandbox, script)).output).toBe(`. ${facts}old\n`);

      expect((await check(subject, sandbox, script)).reused).toBe(true);
      rmdirSync(join(repo.root, "uploads/small"));
      expect((await check(subject, sandbox, script)).output).not.toContain("small");
      chmodSync(join(repo.root, "data/key.txt"), 0o644);
      expect((await check(subject, sandbox, script)).output).toContain("644 1000000000");
      utimesSync(join(repo.root, "data/key.txt"), 2e9, 2e9);
      expect((await check(subject, sandbox, script)).output).toContain("644 2000000000");
    },
  );

  test("carries ignored fixtures and named files but no secret, and has stand-ins for the rest", async (context) => {
    const sandbox = await sandboxNamed(name, context);
    vi.stubEnv("FROM_SHELL", "shell-value");
    const repo = gitRepo({ ".gitignore": "*.log\n*.pem\n*.ini\nprivate/\n", "test/a.txt": "" });
    repo.write({
      ".env": "export FROM_FILE=file-value\n",
      "test/fixtures/a.log": "fixture\n",
      "test/fixtures/tls.pem": "pem\n",
      "test/fixtures/db.ini": "url = postgres://app:hunter2hunter2@db/app\n",
      "written.log": "written\n",
      "private/notes.txt": "notes\n",
    });
    const snapshot = await snapshotOf(repo);
    const carry = ["written.log", ".env", "test/fixtures/tls.pem", "../outside"];
    const script =
      'cat test/fixtures/* written.log; ls -A . private 2>/dev/null | xargs; echo "[$FROM_SHELL$FROM_FILE]"';
    expect((await check(snapshot, sandbox, script, { carry })).output).toBe(
      "fixture\nwritten\n.: .git .gitignore test written.log\n[]\n",
    );

    const withheld = await findWithheld({ snapshot, sandbox, carry });
    expect(withheld.files).toEqual([".env", "private", "test/fixtures/db.ini", "test/fixtures/tls.pem"]);
    expect(withheld.variables).toEqual(expect.arrayContaining(["FROM_FILE", "FROM_SHELL"]));
    expect(withheld.variables).not.toContain("PATH");
    const standIns = { files: withheld.files, variables: ["FROM_FILE"] };
    expect(await check(snapshot, sandbox, `cat .env; ${script}`, { carry, standIns })).toMatchObject({
      output: "fixture\nwritten\n.: .env .git .gitignore private test written.log private:\n[stand-in]\n",
      standIns,
    });
    expect(readFileSync(join(repo.root, ".env"), "utf8")).toContain("file-value");
  });
});

test("a trial has no git repository, by which a test could tell the sides apart", async () => {
  const snapshot = await snapshotOf(gitRepo({ "a.txt": "" }));
  await check(snapshot, copySandbox, "git status");
  const content =
    'require("node:test")("no git", () => require("node:assert").ok(!require("node:fs").existsSync(".git")));';
  const request = { snapshot, sandbox: copySandbox, runner: "node:test", deadlineMs: 60_000 };
  const { tests } = await runTrial({ ...request, test: { path: "a.test.js", content } });
  expect(tests).toMatchObject([{ name: "no git", status: "passed" }]);
});

test("the log of a run of any length keeps the failure in its middle", async () => {
  const repo = gitRepo({ "a.test.js": 'require("node:test")("adds", () => require("node:assert").equal(1, 2));' });
  const noise = "yes 'a line of ordinary progress output' | head -c 6000000; echo";
  const script = `${noise}; node --test; code=$?; ${noise}; exit $code`;
  const run = await check(await snapshotOf(repo), copySandbox, script);
  expect(run).toMatchObject({ ending: "exited", exitCode: 1, reading: { failures: [{ cause: "assertion" }] } });
  expect(run.output).toContain("1 == 2");
  expect(run.output.length).toBeLessThan(30_000);
});

test("a check's own git sees a rewrite of the same length in the second in which the file was indexed", async () => {
  const repo = gitRepo({ "a.txt": "a\n" });
  const [snapshot, folder] = [await snapshotOf(repo), tempDir()];
  const checkout = { snapshot, folder, files: join(folder, "files") };
  const file = join(checkout.files, "a.txt");
  const setBack = (path) => utimesSync(path, 1e9, 1e9);
  mkdirSync(checkout.files);
  await syncCheckout(checkout, {});
  setBack(file);
  await checkoutGit(checkout, ["update-index", "--refresh"]);
  setBack(indexOf(checkout));

  placeRepository(checkout, checkout.files, await packObjects(checkout), []);
  writeFileSync(file, "b\n");
  setBack(file);
  expect(live({ root: checkout.files }, "git", "diff", "--name-only")).toBe("a.txt\n");
});
