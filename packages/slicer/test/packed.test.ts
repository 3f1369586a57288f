import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import example from "../../../examples/format-plugin/tiny-agent.js";
import { findTranscripts } from "../src/index.ts";
import { fixtureText } from "./support.ts";

const slicer = join(import.meta.dirname, "..");
const exampleFolder = join(slicer, "../../examples/format-plugin");

/** Copies an example out of the repository, and installs the packed slicer in it. */
function installedWith(folder) {
  expect(existsSync(join(slicer, "dist/index.js")), "Build first: npm run setup").toBe(true);
  const project = tempDir();
  const env = { PATH: process.env.PATH, HOME: tempDir(), npm_config_offline: "true" };
  const npm = (...args) => execFileSync("npm", args, { cwd: project, env, encoding: "utf8", stdio: "pipe" }).trim();
  cpSync(folder, project, { recursive: true });
  npm("install", "--no-audit", `./${npm("pack", "--silent", "--ignore-scripts", slicer)}`);
  return { project, npm };
}

test("the example plugin runs against the packed slicer, outside the repository", () => {
  const { npm } = installedWith(exampleFolder);
  expect(npm("start")).toMatch(/COMMAND \(exit 1\): npm test\n[\s\S]*FINAL MESSAGE: All tests pass\.$/);
  expect(npm("test")).toMatch(/pass 9\n.*fail 0\n/);
});

test("the packed slicer installs in under 2 MB, and a short program reports each session with it", () => {
  const { project } = installedWith(join(slicer, "../../examples/session-report"));
  const modules = join(project, "node_modules");
  const sizes = readdirSync(modules, { recursive: true }).map((name) => statSync(join(modules, name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2e6);
  expect(readFileSync(join(project, "report.js"), "utf8").split("\n").length).toBeLessThan(30);

  const HOME = tempDir({
    ".claude/projects/-home-dev-project/s.jsonl": fixtureText("claude-code/bounce.jsonl"),
    ".pi/agent/sessions/project/s.jsonl": fixtureText("pi/bounce.jsonl"),
    ".local/share/opencode/opencode.db": "SQLite format 3\0",
  });
  const { stdout, stderr } = spawnSync(process.execPath, ["report.js"], {
    cwd: project,
    env: { HOME },
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^claude-code: .+\n {2}[1-9]\d* tokens in, [1-9]\d* out\n {2}exit 1: npm test/m);
  expect(stdout).toContain("pi: Fix the sum.\n  300 tokens in, 30 out\n");
  // A database is not passed over in silence, least of all for want of a driver.
  expect(stderr).toContain(process.getBuiltinModule("node:sqlite") ? "OpenCode" : "install @photostructure/sqlite");
});

test("the example finds its sessions", async () => {
  const options = { env: { HOME: tempDir(), TINY_AGENT_HOME: exampleFolder }, formats: [example] };
  expect(await findTranscripts("/home/dev", options)).toMatchObject([{ path: join(exampleFolder, "sample.jsonl") }]);
  expect(await findTranscripts("/home/other", options)).toEqual([]);
});
