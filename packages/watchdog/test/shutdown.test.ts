import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { reapTempDirs, withTempDir } from "../src/index.ts";
import { bundled, expectToEnd } from "./support.ts";

const program = await bundled("parent");

/** Starts a process that holds a temporary folder and a grandchild. */
async function startParent(mode = "wait") {
  const temp = tempDir();
  const env = { PATH: process.env.PATH, TMPDIR: temp };
  const parent = spawn(process.execPath, [program, mode], { env });
  const ended = once(parent, "exit");
  const [line] = await once(parent.stdout, "data");
  return { parent, temp, ended, grandchild: Number(line) };
}

test.for(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s ends the children, removes the folder and still kills",
  async (signal) => {
    const { parent, temp, ended, grandchild } = await startParent();
    expect(readdirSync(temp)).toHaveLength(1);
    parent.kill(signal);
    expect(await ended).toEqual([null, signal]);
    await expectToEnd(grandchild);
    expect(readdirSync(temp)).toEqual([]);
  },
);

test("an application that handles Ctrl-C sees a cancelled run and ends as it likes", async () => {
  const { parent, temp, ended, grandchild } = await startParent("handle");
  parent.kill("SIGINT");
  expect(await ended).toEqual([130, null]);
  await expectToEnd(grandchild);
  expect(readdirSync(temp)).toEqual([]);
});

test("process.exit cleans up", async () => {
  const { temp, ended, grandchild } = await startParent("exit");
  expect(await ended).toEqual([7, null]);
  await expectToEnd(grandchild);
  expect(readdirSync(temp)).toEqual([]);
});

test("after kill -9 the children die, and the folder is reaped only then", async () => {
  const { parent, temp, ended, grandchild } = await startParent("linger");
  expect(reapTempDirs(temp)).toEqual([]);
  parent.kill("SIGKILL");
  await ended;
  await expectToEnd(grandchild);
  mkdirSync(join(temp, "crossexamine-notes"));
  await withTempDir(() => {}, temp);
  expect(readdirSync(temp)).toEqual(["crossexamine-notes"]);
});

test("a link that is named like an abandoned folder is left alone", async () => {
  const temp = tempDir();
  const name = (await withTempDir(basename, temp)).replace(`-${process.pid}-`, "-4194305-");
  symlinkSync(tempDir({ "keep.txt": "" }), join(temp, name));
  expect(reapTempDirs(temp)).toEqual([]);
});

test.runIf(process.getuid() === 0)("another user's folder is left alone", async () => {
  const temp = tempDir();
  const folder = (await withTempDir(String, temp)).replace(`-${process.pid}-`, "-4194305-");
  mkdirSync(folder);
  chownSync(folder, 65534, 65534);
  expect(reapTempDirs(temp)).toEqual([]);
  chownSync(folder, 0, 0);
  expect(reapTempDirs(temp)).toEqual([folder]);
});

test("the folder goes when the work throws", async () => {
  const folder = await withTempDir((path) => Promise.reject(path)).catch(String);
  expect(folder).toContain("crossexamine-");
  expect(existsSync(folder)).toBe(false);
});
