import { execFileSync } from "node:child_process";
import { findProgram } from "@crossexamine/ecosystems/kit";
import { requireTools, skipWithout } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, runCheck, takeSnapshot } from "../../src/index.ts";
import { bwrapSandbox } from "../../src/sandbox/bwrap.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";

export const isolating = ["bwrap", "bwrap without overlays"];
export const backEnds = [...isolating, "copy"];

export async function sandboxNamed(name, context) {
  if (name === "copy") return copySandbox;
  requireTools(context, "bwrap");
  if (name !== "bwrap") return bwrapSandbox(findProgram("bwrap"), { overlays: false });
  const { sandbox } = await chooseSandbox({ preference: "bwrap", allowCopy: false });
  return sandbox.layout === "overlay" ? sandbox : skipWithout(context, "bwrap with overlays");
}

export const snapshotOf = async ({ root }) => takeSnapshot(await findRepository(root));

/** Runs a command, given as argv or as a shell script, as a check. */
export function check(snapshot, sandbox, command, { cwd = ".", env, ...options } = {}) {
  const argv = Array.isArray(command) ? command : ["sh", "-c", command];
  const commandCheck = { type: "command", kind: "test", argv, cwd, env, foundIn: "settings" };
  return runCheck({ check: commandCheck, snapshot, sandbox, role: "subject", deadlineMs: 90_000, ...options });
}

export const live = ({ root }, program, ...args) =>
  execFileSync(program, args, { cwd: root, encoding: "utf8", stdio: "pipe" });
