import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { runInSandbox } from "../../src/run/run-in-sandbox.ts";
import { backEnds, sandboxNamed, snapshotOf } from "./support.ts";

const run = (snapshot, sandbox, script, options) =>
  runInSandbox({ snapshot, sandbox, argv: ["sh", "-c", script], cwd: ".", deadlineMs: 60_000, ...options });

test.for(backEnds)("%s lays files over the snapshot for one run, with helpers and a report", async (name, context) => {
  const sandbox = await sandboxNamed(name, context);
  const snapshot = await snapshotOf(gitRepo({ "t/a.txt": "a", "t/b.txt": "b" }));
  const [outputDir, helpersDir] = [tempDir(), tempDir({ report: '#!/bin/sh\ncat t/* >"$OUT/report"\n' })];
  const files = { "t/b.txt": "B", "t/c.txt": "C" };
  await run(snapshot, sandbox, `${helpersDir}/report`, { files, outputDir, helpersDir, env: { OUT: outputDir } });
  expect(readFileSync(join(outputDir, "report"), "utf8")).toBe("aBC");
  expect((await run(snapshot, sandbox, "cat t/*")).stdout).toBe("ab");
});

test.for(backEnds)("%s writes no extra file outside the copy", async (name, context) => {
  const sandbox = await sandboxNamed(name, context);
  const [repo, outside] = [gitRepo(), tempDir()];
  symlinkSync(outside, join(repo.root, "link"));
  const snapshot = await snapshotOf(repo);
  expect((await run(snapshot, sandbox, "cat link/a", { files: { "link/a": "in" } })).stdout).toBe("in");
  expect(readdirSync(outside)).toEqual([]);
  await expect(run(snapshot, sandbox, "true", { files: { "a/../../b": "" } })).rejects.toThrow(
    "outside the repository",
  );
});

test("overlays show every write, even one that was undone", async (context) => {
  const sandbox = await sandboxNamed("bwrap", context);
  context.skip(sandbox.layout !== "overlay", "only overlays record writes");
  const repo = gitRepo({ ".gitignore": "node_modules\n", "src/a": "a", b: "", read: "", "node_modules/x": "" });
  const script = "printf z >src/a; printf a >src/a; rm b; touch new node_modules/y; cat read";
  const { written } = await run(await snapshotOf(repo), sandbox, script, { recordWrites: true });
  expect(written).toEqual(["b", "new", "src/a"]);
});
