import { utimesSync } from "node:fs";
import { join } from "node:path";
import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { findRepository, readSnapshotFile, snapshotOfRevision } from "../../src/index.ts";
import { listLeftOut } from "../../src/internal.ts";
import { flip } from "./support.ts";

test("a test does not flip because git has the buggy state's data only as a pointer", async () => {
  const repo = gitRepo({ ".gitattributes": "*.dat filter=lfs\n*.js filter=tidy\n", "package.json": {} });
  repo.git("config", "filter.lfs.clean", "echo version https://git-lfs.github.com/spec/v1; cksum");
  repo.git("config", "filter.tidy.clean", "cat");
  const commit = (version, sum) => {
    repo.write({ "a.dat": `[${version}]`, "b.dat": `[${version}]`, "cart.js": `exports.total = (a, b) => ${sum};\n` });
    for (const path of ["a.dat", "b.dat"]) utimesSync(join(repo.root, path), version, version);
    repo.commit();
  };
  commit(1000, "a - b");
  commit(2000, "a + b");
  const repository = await findRepository(repo.root);
  const [buggy, fixed] = [await snapshotOfRevision(repository, "HEAD~1"), await snapshotOfRevision(repository, "HEAD")];
  expect(await listLeftOut(buggy)).toEqual(["a.dat", "b.dat"]);
  expect(await readSnapshotFile(fixed, "a.dat")).toBe("[2000]");

  const content = `const test = require("node:test"), assert = require("node:assert"), { total } = require("./cart.js");
    test("adds", () => assert.equal(total(1, 2), 3));
    test("loads", () => { total(0, 0); assert(JSON.parse(require("node:fs").readFileSync("a.dat"))); });`;
  const result = await flip({ buggy, fixed }, "cart.test.js", content);
  expect(result.flipped, result.told).toEqual(["adds"]);
  expect(result.evidence.find(({ side }) => side === "buggy").tests.map(({ status }) => status)).toEqual([
    "failed",
    "passed",
  ]);
});
