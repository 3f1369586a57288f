import { execFileSync } from "node:child_process";
import { findProgram } from "@crossexamine/ecosystems/kit";
import { nativeSandbox, requireTools } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, runCheck, takeSnapshot } from "../../src/index.ts";
import { bwrapSandbox } from "../../src/sandbox/bwrap.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";

/** `bwrap` has overlays where this machine's version has them. */
export const bubblewraps = ["bwrap", "bwrap without overlays"];
export const isolating = nativeSandbox === "bwrap" ? bubblewraps : [nativeSandbox];
export const backEnds = [...isolating, "copy"];

export async function sandboxNamed(name, context) {
  if (name === "copy") return copySandbox;
  requireTools(context, name === "seatbelt" ? "sandbox" : "bwrap");
  if (name === "bwrap without overlays") return bwrapSandbox(findProgram("bwrap"), { overlays: false });
  const choice = await chooseSandbox({ preference: name, allowCopy: false });
  if (!choice.available) throw new Error(choice.problem);
  return choice.sandbox;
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
