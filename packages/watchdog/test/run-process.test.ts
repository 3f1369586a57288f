import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { runProcess } from "../src/index.ts";
import { inProcessList } from "../src/process-group.ts";
import { expectToEnd } from "./support.ts";

const run = (argv, { limits, ...rest } = {}) =>
  runProcess({
    argv,
    cwd: tmpdir(),
    env: { PATH: process.env.PATH },
    limits: { deadlineMs: 30_000, idleMs: 30_000, outputBytes: 100_000, ...limits },
    ...rest,
  });
const shell = (script, options) => run(["sh", "-c", script], options);

test("reports the exit code and both streams, apart and interleaved", async () => {
  const heard = [];
  const result = await shell("echo one; sleep 0.2; echo two >&2; exit 3", { onOutput: (...call) => heard.push(call) });
  expect(result).toMatchObject({ ending: "exited", exitCode: 3, stdout: "one\n", stderr: "two\n", truncated: false });
  expect(result.output).toBe("one\ntwo\n");
  expect(heard).toContainEqual(["two\n", "stderr"]);
});

test("gives the child only the named variables and the marker", async () => {
  const { stdout } = await run(["/usr/bin/env"], { env: { ONLY: "this" } });
  expect(stdout).toBe("ONLY=this\nCROSSEXAMINE_ACTIVE=1\n");
});

test("feeds input, also to a child that never reads it", async () => {
  expect((await run(["cat"], { input: "café" })).stdout).toBe("café");
  expect((await run(["true"], { input: "x".repeat(5_000_000) })).exitCode).toBe(0);
});

test.for([
  [["no-such-program"], {}, "no-such-program: command not found"],
  [["true"], { cwd: "/no/such/folder" }, "/no/such/folder does not exist"],
  [["echo", "a\0b"], {}, "null bytes"],
])("%j does not start, and nothing is thrown", async ([argv, options, cause]) => {
  const result = await run(argv, options);
  expect(result).toMatchObject({ ending: "not_started", exitCode: null, stderr: expect.stringContaining(cause) });
});

test("tells a signal from an exit", async () => {
  expect(await shell("kill -9 $$")).toMatchObject({ ending: "signalled", exitCode: null });
});

/** Starts a script under timers that move only when the test advances them, and waits for the pid that it prints. */
async function startWithoutTime(script, limits) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const output = new EventEmitter();
  const result = shell(script, { limits, onOutput: (text) => output.emit("text", text) });
  const nextOutput = () => Promise.race([once(output, "text").then(([text]) => text), result]);
  return { result, nextOutput, pid: Number(await nextOutput()) };
}

test("the deadline ends a group that ignores SIGTERM", async () => {
  const { result, pid } = await startWithoutTime("trap '' TERM; sleep 600 & echo $!; wait", { deadlineMs: 700 });
  vi.advanceTimersByTime(5000);
  expect(await result).toMatchObject({ ending: "deadline", exitCode: null });
  vi.useRealTimers();
  await expectToEnd(pid);
});

test("silence ends a process, and output postpones that", async () => {
  const answersSignals = `exec "${process.execPath}" -e '
    process.on("SIGUSR2", () => console.log("alive")); setInterval(() => {}, 1000); console.log(process.pid)'`;
  const { result, nextOutput, pid } = await startWithoutTime(answersSignals, { idleMs: 900 });
  for (let round = 0; round < 3; round++) {
    vi.advanceTimersByTime(899);
    process.kill(pid, "SIGUSR2");
    expect(await nextOutput()).toBe("alive\n");
  }
  vi.advanceTimersByTime(900);
  expect(await result).toMatchObject({ ending: "idle" });
});

test("a grandchild that outlives the leader and holds the pipes is ended", async () => {
  const result = await shell("sleep 60 & echo $!");
  expect(result).toMatchObject({ ending: "exited", exitCode: 0 });
  await expectToEnd(Number(result.stdout));
});

test("a process that left the group cannot hold the result back", async () => {
  const script = `const child = require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "inherit" });
    child.unref(); console.log(child.pid)`;
  const result = await run([process.execPath, "-e", script]);
  onTestFinished(() => process.kill(Number.parseInt(result.stdout, 10)));
  expect(result).toMatchObject({ ending: "exited", exitCode: 0 });
});

test("without /proc, the list of processes shows those that have the mark", async (context) => {
  context.skip((await shell("ps axeww")).exitCode !== 0, "needs ps");
  const mark = randomUUID();
  const { stdout } = await shell(`echo $$; ${inProcessList}`, { env: { PATH: process.env.PATH, mark } });
  const [own, ...listed] = stdout.trim().split("\n");
  expect(listed).toContain(own);
  expect(listed).not.toContain(`${process.pid}`);
});

test("on request, a daemon is ended too", async () => {
  const daemon = 'spawn("sleep", ["60"], { detached: true, stdio: "ignore" })';
  const script = `const child = require("node:child_process").${daemon}; child.unref(); console.log(child.pid)`;
  await expectToEnd(Number((await run([process.execPath, "-e", script], { endsDaemons: "always" })).stdout));
});

test("long output keeps its start and its end", async () => {
  const result = await shell(`echo first; awk 'BEGIN { while (n < 5000) print ++n }'; echo summary`, {
    limits: { outputBytes: 1000 },
  });
  expect(result).toMatchObject({ ending: "exited", truncated: true });
  expect(result.output).toMatch(/^first\n1\n.*bytes left out.*5000\nsummary\n$/s);
  expect(result.output.length).toBeLessThan(1100);
});

test("a flood ends the process", async () => {
  expect(await run(["awk", "BEGIN { while (1) print 1 }"], { limits: { outputBytes: 1000 } })).toMatchObject({
    ending: "output_cap",
  });
});

test("an abort cancels a running process and keeps the next from starting", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  expect((await shell("echo up; sleep 60", { signal, onOutput: () => controller.abort() })).ending).toBe("cancelled");
  expect(await shell("echo up", { signal })).toMatchObject({ ending: "cancelled", stdout: "" });
});

test("any number of processes may share a signal without a warning", async () => {
  const warned = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warned.mockRestore());
  const { signal } = new AbortController();
  await Promise.all(Array.from({ length: 12 }, () => shell("sleep 0.2", { signal })));
  expect(warned).not.toHaveBeenCalled();
});
