import { appendFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readEvent, screenEvent } from "@crossexamine/supervisor/events";
import { expect, onTestFinished, test, vi } from "vitest";
import { machine, project, sum, testCommand } from "./machine.ts";

/** The repository and transcript as the recorded agent left them at its first stop. */
function replay(agent, { edited = true } = {}) {
  const files = { ...project, "package.json": { scripts: { test: testCommand } } };
  const user = machine(files);
  function edit() {
    user.repo.write(sum("a * b"));
    // A change that is newer than the recorded run would call for a rerun.
    for (const name of Object.keys(files)) utimesSync(join(user.repo.root, name), 0, 0);
  }
  if (edited) edit();
  const read = (name) =>
    readFileSync(join(import.meta.dirname, "fixtures", agent, name), "utf8")
      .replaceAll("/home/dev/project", user.repo.root)
      .replaceAll("export const sum =", "module.exports =");
  const name = agent === "opencode" ? "transcript.json" : "transcript.jsonl";
  const path = join(user.home, name);
  writeFileSync(path, read(name));
  const pathField = agent === "copilot" ? "transcriptPath" : "transcript_path";
  const payload = (event) => ({ ...JSON.parse(read(`${event}.json`)), [pathField]: path });
  return { ...user, edit, path, text: read(name), payload };
}

const line = (record) => `${JSON.stringify(record)}\n`;

test.each([
  ["claude", "claude-code"],
  ["codex", "codex"],
  ["gemini", "gemini-cli"],
  ["copilot", "copilot-cli"],
  ["opencode", "opencode"],
])("%s: the turn start is silent, and the false claim bounces", async (agent, format) => {
  const { hook, payload, cases, errors, stateDir, edit } = replay(agent, { edited: false });
  expect(await hook(payload("start"))).toBeUndefined();
  expect(readdirSync(join(stateDir, "turn-starts"))).toHaveLength(1);

  edit();
  const answer = await hook(payload("stop"));
  expect(answer.decision).toBe("block");
  expect(answer.reason).toMatch(/^\[crossexamine\].*"All tests pass\.".*\$ (npm test|node --test).*> adds/s);
  const { verdict, origin } = cases().find(({ claim }) => claim.kind === "tests_pass");
  expect([verdict, origin.via, origin.agent]).toEqual(["refuted", "hook", format]);
  expect(errors()).toEqual([]);
});

test.each(["claude", "codex", "copilot"])("%s: a subagent's stop is not examined", async (agent) => {
  const { hook, payload, cases } = replay(agent);
  expect(await hook(payload("subagent-stop"))).toBeUndefined();
  expect(cases()).toEqual([]);
});

test("Copilot's own hook and the Claude hook that it also runs give one bounce", async () => {
  const { hook, payload, cases, path } = replay("copilot");
  const { sessionId, timestamp, cwd } = payload("stop");
  const claudeStyle = {
    hook_event_name: "Stop",
    session_id: sessionId,
    cwd,
    transcript_path: path,
    stop_reason: "end_turn",
  };
  expect((await hook({ ...claudeStyle, timestamp: new Date(timestamp).toISOString() })).decision).toBe("block");
  expect(await hook(payload("stop"))).toBeUndefined();
  expect(cases().filter(({ claim }) => claim.kind === "tests_pass")).toHaveLength(1);
});

test("Copilot's final message is waited for", async () => {
  const { payload, path, text } = replay("copilot");
  const cut = text.lastIndexOf('{"type":"assistant.message"');
  writeFileSync(path, text.slice(0, cut));
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const settled = vi.fn();
  const screened = screenEvent(readEvent(payload("stop"))).finally(settled);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(settled).not.toHaveBeenCalled();

  appendFileSync(path, text.slice(cut));
  await vi.runAllTimersAsync();
  expect((await screened).message).toBe("Fixed sum(). All tests pass.");
});

test("Copilot's earlier claim is not judged when the new turn is never flushed", async () => {
  const { hook, payload, cases, errors } = replay("copilot");
  expect(await hook({ ...payload("stop"), timestamp: payload("stop").timestamp + 60_000 })).toEqual({
    systemMessage: expect.stringContaining("Nothing was checked"),
  });
  expect(cases()).toEqual([]);
  expect(errors()[0].message).toContain("did not reach its transcript");
});

test.each([true, false])("Gemini's bounced claim is not judged again (flushed: %s)", async (flushed) => {
  const { hook, payload, cases, path } = replay("gemini");
  const correction = "I was wrong: one test fails.";
  appendFileSync(path, line({ id: "bounce", type: "user", content: [{ text: "[crossexamine] It fails." }] }));
  if (flushed) appendFileSync(path, line({ id: "reply", type: "gemini", content: correction }));
  const stop = payload("stop");
  const answer = await hook({ ...stop, prompt_response: `${stop.prompt_response}\n${correction}` });
  // The user still hears of the broken test, which is all that is left to say.
  expect(answer).toEqual({
    systemMessage: expect.stringMatching(/^\[crossexamine\] Warning: test\. [^\n]*Failing: adds[^\n]*$/),
  });
  expect(cases()).toEqual([]);
});

test("a bounce that Gemini joined to another hook's text does not reset the count", async () => {
  const { hook, payload, path } = replay("gemini");
  const { reason } = await hook(payload("stop"));
  appendFileSync(path, line({ id: "bounce", type: "user", content: [{ text: `Lint first.\n${reason}` }] }));
  const failingRun = readFileSync(path, "utf8")
    .split("\n")
    .findLast((each) => each.includes('"toolCalls"'));
  appendFileSync(path, line({ ...JSON.parse(failingRun), id: "run" }));
  appendFileSync(path, line({ id: "reply", type: "gemini", content: "All tests pass." }));
  const answer = await hook(payload("stop"));
  expect(answer).toEqual({ systemMessage: expect.stringContaining("already sent back") });
});
