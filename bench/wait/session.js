import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { claudeTurn } from "../hook/sessions.js";
import { timed } from "../hook/timing.js";

const cx = join(import.meta.dirname, "../../apps/cli/bin/cx.js");

/** Work in the background is nobody's child, so the whole machine is counted, and must be otherwise idle. */
const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);

const isHookAtWork = () => timed(["ps", "-A", "-o", "args="]).stdout.includes(join(cx, "../../dist/hook/worker.cjs"));

/** Once the hook's processes have ended, the rest of a pause would change nothing. */
async function whileAtWork(longestMs) {
  const until = Date.now() + longestMs;
  do await sleep(Math.min(1_000, Math.max(0, until - Date.now())));
  while (Date.now() < until && isHookAtWork());
}

/** Each edit gives new code, so that no result of an earlier turn stands in. */
function editor({ root }, { file, comment, from, to }) {
  const path = join(root, file);
  const original = readFileSync(path, "utf8");
  const write = (text) => writeFileSync(path, `${text}\n${comment} Edit ${randomUUID()}.\n`);
  return {
    clean: () => write(original),
    broken: () => write(original.replace(from, () => to)),
    undo: () => writeFileSync(path, original),
  };
}

/** Runs the project's checks in sequence, as its developer would after an edit. */
export function runChecks(project, edit) {
  const change = edit && editor(project, edit);
  change?.clean();
  const [startedAt, busyBefore] = [performance.now(), busyMs()];
  for (const line of project.checks) spawnSync("sh", ["-c", line], { cwd: project.root, stdio: "ignore" });
  const result = { ms: performance.now() - startedAt, cpuMs: busyMs() - busyBefore };
  change?.undo();
  return result;
}

/** Returns a function that plays one turn of Claude Code, with a pause after each edit, and times its stop. */
export function openSession(project, stateHome) {
  const { root: cwd } = project;
  const transcript = join(stateHome, "session.jsonl");
  const options = {
    cwd,
    env: { ...process.env, XDG_STATE_HOME: stateHome, XDG_CONFIG_HOME: project.configHome ?? stateHome },
  };

  return async function play(edit, kind, pauses) {
    const id = randomUUID();
    const payload = (fields) =>
      JSON.stringify({ session_id: "bench", cwd, prompt_id: id, transcript_path: transcript, ...fields });
    const hook = (fields) => timed([process.execPath, cx, "hook"], { ...options, input: payload(fields) });
    const change = editor(project, edit);
    const busyBefore = busyMs();
    appendFileSync(transcript, claudeTurn({ cwd, id, file: edit.file, message: "Done." }));
    hook({ hook_event_name: "UserPromptSubmit", prompt: "Fix the sum." });
    for (const [index, pause] of pauses.entries()) {
      change[index === pauses.length - 1 ? kind : "clean"]();
      const told = spawn(process.execPath, [cx, "hook"], { ...options, stdio: ["pipe", "ignore", "ignore"] });
      await new Promise((resolve) =>
        told.stdin.end(payload({ hook_event_name: "PostToolUse", tool_name: "Edit" }), resolve),
      );
      await whileAtWork(pause);
    }
    const stoppedAt = performance.now();
    const { ms: waited, stdout } = hook({ hook_event_name: "Stop", last_assistant_message: "Done." });
    await whileAtWork(Number.POSITIVE_INFINITY);
    // A check that outlasts the wait ends about when its process does.
    const ms = /still running/i.test(stdout) && kind === "broken" ? performance.now() - stoppedAt : waited;
    const cpuMs = busyMs() - busyBefore;
    change.undo();

    // A hook that fails open is quick too, so its answer is checked.
    const expected =
      kind === "broken" ? /"block"|still running/i : /^(?!.*"block").*(?:Passed|Failing as before|still running)/i;
    if (!expected.test(stdout)) throw new Error(`A ${kind} edit of ${edit.file} got the answer ${stdout}`);
    if (process.env.CX_BENCH_VERBOSE)
      console.error(edit.file, kind, pauses.at(-1), Math.round(ms), cpuMs, stdout.slice(0, 300).trim());
    return { ms, cpuMs };
  };
}
