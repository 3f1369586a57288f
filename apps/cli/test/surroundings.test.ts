import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { cxBin, newUser } from "./run-cx.ts";

test("a current folder that has been removed is bad input", async () => {
  const script = 'mkdir gone && cd gone && rmdir ../gone && exec "$@"';
  const options = { cwd: tempDir(), env: newUser().env, extendEnv: false, reject: false };
  const { exitCode, stderr } = await execa("sh", ["-c", script, "sh", process.execPath, cxBin, "examine"], options);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("The current folder has been removed")]);
});

test("a Node that lacks what cx needs is named", async () => {
  const folder = tempDir({ "old.cjs": "delete process.getBuiltinModule;" });
  const env = { NODE_OPTIONS: `--require "${join(folder, "old.cjs")}"` };
  const { exitCode, stderr } = await newUser().cx(folder, ["ledger", "list"], { env });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Install Node 20.19")]);
});
