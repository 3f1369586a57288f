import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import example from "../../../examples/format-plugin/tiny-agent.js";
import { findTranscripts } from "../src/index.ts";

const slicer = join(import.meta.dirname, "..");
const exampleFolder = join(slicer, "../../examples/format-plugin");

test("the example runs against the packed slicer, outside the repository", () => {
  expect(existsSync(join(slicer, "dist/index.js")), "Build first: npm run setup").toBe(true);
  const project = tempDir();
  const env = { PATH: process.env.PATH, HOME: tempDir(), npm_config_offline: "true" };
  const npm = (...args) => execFileSync("npm", args, { cwd: project, env, encoding: "utf8", stdio: "pipe" }).trim();
  cpSync(exampleFolder, project, { recursive: true });

  const tarball = npm("pack", "--silent", "--ignore-scripts", slicer);
  npm("install", "--omit=optional", "--no-audit", `./${tarball}`);

  expect(npm("start")).toMatch(/COMMAND \(exit 1\): npm test\n[\s\S]*FINAL MESSAGE: All tests pass\.$/);
  expect(npm("test")).toMatch(/pass 9\n.*fail 0\n/);
});

test("the example finds its sessions", async () => {
  const options = { env: { HOME: tempDir(), TINY_AGENT_HOME: exampleFolder }, formats: [example] };
  expect(await findTranscripts("/home/dev", options)).toMatchObject([{ path: join(exampleFolder, "sample.jsonl") }]);
  expect(await findTranscripts("/home/other", options)).toEqual([]);
});
