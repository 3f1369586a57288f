import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { machine } from "./machine.ts";

const model = { providerID: "p", modelID: "m" };
const text = (content) => [{ type: "text", text: content }];
const idle = { event: { type: "session.idle", properties: { sessionID: "s" } } };

async function loadPlugin(answer, { session = {}, reply = {} } = {}) {
  const here = machine();
  here.install({ agents: ["opencode"] });
  vi.stubEnv("ANSWER", answer);
  vi.stubEnv("PATH", here.env.PATH);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    globalThis.crossexamineHandled.clear();
  });

  const info = { id: "s", directory: here.home, ...session };
  const messages = [
    { info: { id: "1", role: "user", agent: "plan", model }, parts: text("Fix it") },
    { info: { id: "2", role: "assistant", ...reply }, parts: text("All tests pass.") },
  ];
  const client = {
    session: { get: async () => ({ data: info }), messages: vi.fn(async () => ({ data: messages })), prompt: vi.fn() },
    tui: { showToast: vi.fn() },
  };
  const { Crossexamine } = await import(join(here.home, ".config/opencode/plugins/crossexamine.js"));
  const hooks = await Crossexamine({ client, directory: here.home });
  const prompt = () => hooks["chat.message"]({ sessionID: "s" }, { message: { id: "1" }, parts: text("Fix it") });
  return { ...here, client, hooks, prompt, info, messages };
}

const block = JSON.stringify({ decision: "block", reason: "A test fails." });

test("a turn reaches the hook once, with a private transcript that is then removed", async () => {
  const { hooks, prompt, calls, home, info, messages, client } = await loadPlugin('{"systemMessage":"Proven."}');
  await prompt();
  await Promise.all([hooks.event(idle), hooks.event(idle), hooks.event({ event: { type: "other" } })]);

  const [start, stop, ...others] = calls().map(({ input }) => JSON.parse(input));
  expect(start).toEqual({ hook_event_name: "UserPromptSubmit", session_id: "s", cwd: home, prompt: "Fix it" });
  expect(stop).toMatchObject({ hook_event_name: "Stop", session_id: "s", last_assistant_message: "All tests pass." });
  expect(others).toEqual([]);
  expect(calls()[1]).toMatchObject({
    args: ["hook", "--agent", "opencode"],
    exported: { mode: 0o600, info, messages },
  });
  expect(existsSync(dirname(stop.transcript_path))).toBe(false);
  expect(client.tui.showToast).toHaveBeenLastCalledWith({ body: { message: "Proven.", variant: "info" } });
  expect(client.session.prompt).not.toHaveBeenCalled();
});

test("a block becomes a prompt to the same agent and model", async () => {
  const { hooks, client } = await loadPlugin(block);
  await hooks.event(idle);
  const parts = [{ type: "text", text: "[crossexamine] A test fails.", synthetic: true }];
  expect(client.session.prompt.mock.calls).toEqual([[{ path: { id: "s" }, body: { agent: "plan", model, parts } }]]);
});

test("on closing, the plugin finishes its examination and does not bounce", async () => {
  const { hooks, client, calls } = await loadPlugin(block);
  const handling = hooks.event(idle);
  await hooks.dispose();
  expect(calls()).toHaveLength(1);
  await handling;
  expect(client.session.prompt).not.toHaveBeenCalled();
});

test("a block is dropped if the user has written again", async () => {
  const { hooks, client, messages, calls } = await loadPlugin(block);
  client.session.messages.mockResolvedValueOnce({ data: [...messages] });
  messages.push({ info: { id: "3", role: "user" }, parts: text("Next") });
  await hooks.event(idle);
  expect(calls()).toHaveLength(1);
  expect(client.session.prompt).not.toHaveBeenCalled();
});

test.for([
  ["a subagent's session", { session: { parentID: "parent" } }, 0],
  ["an interrupted reply", { reply: { error: { name: "MessageAbortedError" } } }, 1],
])("%s is not examined", async ([, options, expectedCalls]) => {
  const { hooks, prompt, calls } = await loadPlugin(block, options);
  await prompt();
  await hooks.event(idle);
  expect(calls()).toHaveLength(expectedCalls);
});

test.for([
  ["the answer is not JSON", () => {}],
  ["cx is gone", ({ launcher }) => rmSync(launcher.script)],
  ["the folder is gone", ({ info }) => Object.assign(info, { directory: "/absent" })],
  ["the server fails", ({ client }) => client.session.messages.mockRejectedValue(new Error("down"))],
])("nothing is thrown when %s", async ([, spoil]) => {
  const plugin = await loadPlugin("nonsense");
  spoil(plugin);
  await plugin.prompt();
  await plugin.hooks.event(idle);
  expect(plugin.client.session.prompt).not.toHaveBeenCalled();
});
