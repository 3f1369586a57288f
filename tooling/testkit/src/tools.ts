import { spawnSync } from "node:child_process";
import type { TestContext } from "vitest";
import { ownProcesses } from "./model-server/namespace.ts";

/** The system's own back end. Ask for the tool `sandbox` to see that it works. */
export const nativeSandbox = process.platform === "darwin" ? "seatbelt" : "bwrap";
const tryBwrap = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"];

/** A command that succeeds only if the tool really works here. Others are asked for `--version`. */
const probes: Record<string, string[]> = {
  actionlint: ["actionlint", "-version"],
  bwrap: tryBwrap,
  go: ["go", "version"],
  googletest: ["pkg-config", "--exists", "gtest_main"],
  mounts: ["unshare", "--map-root-user", "--mount", "sh", "-c", "nsenter -V && mount -n -t tmpfs tmpfs /tmp"],
  openssl: ["openssl", "version"],
  pytest: ["python3", "-m", "pytest", "--version"],
  sandbox: nativeSandbox === "bwrap" ? tryBwrap : ["sandbox-exec", "-p", "(version 1) (allow default)", "true"],
  unshare: [...ownProcesses, "true"],
};

const known = new Map<string, boolean>();

function works(tool: string): boolean {
  const [program = tool, ...args] = probes[tool] ?? [tool, "--version"];
  const result = known.get(tool) ?? spawnSync(program, args, { stdio: "ignore" }).status === 0;
  known.set(tool, result);
  return result;
}

/** Skips the test with a visible notice, or fails it where `CX_REQUIRE_TOOLS` is set. */
export function skipWithout(context: TestContext, what: string): never {
  if (process.env.CX_REQUIRE_TOOLS) throw new Error(`${what} is missing, and CX_REQUIRE_TOOLS forbids skipping`);
  process.stderr.write(`SKIPPED (needs ${what}): ${context.task.name}\n`);
  return context.skip(`needs ${what}`);
}

export function requireTools(context: TestContext, ...tools: string[]): void {
  const missing = tools.filter((tool) => !works(tool));
  if (missing.length > 0) skipWithout(context, missing.join(", "));
}

/** Agents run commands in bash, which a small system may lack. */
export const agentShell = (): string => (works("bash") ? "bash" : "sh");

/** Adds the slow repeats of a path that other tests cover: with further agents, tools and ways to install. */
export const isThorough = Boolean(process.env.CX_THOROUGH);
