import { join } from "node:path";
import { effectOf, readSteps } from "@crossexamine/ecosystems";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { builtInFormats } from "../../slicer/src/formats/index.ts";
import { agentNamed } from "../src/agents/index.ts";
import { plainlyReads, turnOnlyRead } from "../src/agents/only-read.ts";

const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

const inMessage = (role, block) => ({ type: "message", message: { role, content: [block] } });
const inParts = (type, part) => ({ type, provenance: "real_user", message: { parts: [part] } });

/** For each agent, its records of a prompt, a call and a reply. */
const agents = {
  claude: {
    prompt: (content) => ({ type: "user", message: { content } }),
    call: (name, command) => ({
      type: "assistant",
      message: { content: [{ type: "tool_use", name, input: { command } }] },
    }),
    reply: (text) => ({ type: "assistant", message: { content: [{ type: "text", text }] } }),
  },
  codex: {
    prompt: (message) => ({ type: "event_msg", payload: { type: "user_message", message } }),
    call: (name, cmd) => ({
      type: "response_item",
      payload: { type: "function_call", name, arguments: JSON.stringify({ cmd }) },
    }),
    reply: (message) => ({ type: "event_msg", payload: { type: "agent_message", message } }),
  },
  gemini: {
    prompt: (text) => ({ type: "user", content: [{ text }] }),
    call: (name, command) => ({ type: "gemini", content: "", toolCalls: [{ name, args: { command } }] }),
    reply: (content) => ({ type: "gemini", content }),
  },
  copilot: {
    prompt: (content) => ({ type: "user.message", data: { content } }),
    call: (toolName, command) => ({ type: "tool.execution_start", data: { toolName, arguments: { command } } }),
    reply: (content) => ({ type: "assistant.message", data: { content } }),
  },
  opencode: {
    prompt: (text) => ({ info: { role: "user" }, parts: [{ type: "text", text }] }),
    call: (tool, command) => ({
      info: { role: "assistant" },
      parts: [{ type: "tool", tool, state: { input: { command } } }],
    }),
    reply: (text) => ({ info: { role: "assistant" }, parts: [{ type: "text", text }] }),
    write: (messages) => JSON.stringify({ info: {}, messages }, null, 2),
  },
  cursor: {
    prompt: (text) => ({ role: "user", message: { content: [{ text: `<user_query>${text}</user_query>` }] } }),
    call: (name, command) => ({
      role: "assistant",
      message: { content: [{ type: "tool_use", name, input: { command } }] },
    }),
    reply: (text) => ({ role: "assistant", message: { content: [{ text: `${text}\n\n[REDACTED]` }] } }),
  },
  qwen: {
    prompt: (text) => inParts("user", { text }),
    call: (name, command) => inParts("assistant", { functionCall: { name, args: { command } } }),
    reply: (text) => inParts("assistant", { text }),
  },
  pi: {
    prompt: (text) => inMessage("user", { type: "text", text }),
    call: (name, command) => inMessage("assistant", { type: "toolCall", name, arguments: { command } }),
    reply: (text) => inMessage("assistant", { type: "text", text }),
  },
  droid: {
    prompt: (text) => inMessage("user", { type: "text", text }),
    call: (name, command) => inMessage("assistant", { type: "tool_use", name, input: { command } }),
    reply: (text) => inMessage("assistant", { type: "text", text }),
  },
};
agents.vscode = agents.copilot;

test.each(Object.keys(agents))("%s: only a whole turn of reading is passed over", async (name) => {
  const { prompt, call, reply, write = lines } = agents[name];
  const format = builtInFormats.find((each) => each.name === agentNamed(name).format);
  const { tools } = await import(`../src/agents/${name}.ts`);
  expect(format.readOnlyTools).toEqual(expect.arrayContaining(tools.reading));

  const earlier = [prompt("Change it."), call("apply_patch"), reply("Changed."), prompt("Explain it.")];
  const onlyRead = (...records) =>
    turnOnlyRead(join(tempDir({ log: write([...earlier, ...records]) }), "log"), "It adds.", name);
  const answer = reply("It adds.");
  expect(onlyRead(call(tools.reading[0]), call(tools.shell, "git log | head"), answer)).toBe(true);
  expect(onlyRead(call("some_new_tool"), answer)).toBe(false);
  expect(onlyRead(call(tools.shell, "make"), reply("One moment."), call(tools.reading[0]), answer)).toBe(false);
  expect(onlyRead(call("apply_patch"), reply("Done."), prompt("[crossexamine] It broke."), answer)).toBe(false);
  expect(onlyRead(call(tools.reading[0]))).toBe(false);
});

test("the prompt of a subagent in VS Code does not hide the edits before it", () => {
  const { prompt, call, reply } = agents.vscode;
  const records = [prompt("Change it."), call("create_file"), call("runSubagent"), prompt("Look."), reply("Seen.")];
  const done = { type: "tool.execution_complete", data: { toolCallId: "subagent" } };
  const log = lines([...records, done, reply("Done.")]);
  expect(turnOnlyRead(join(tempDir({ log }), "log"), "Done.", "vscode")).toBe(false);
});

test.each([
  "cd src && ls -la",
  "grep -rn 'a\\|b > c' . 2>/dev/null | head -5",
  "sed -n '1,20p' sum.js; git diff --stat",
  "find . -name '*.js' | wc -l",
])("%s plainly reads, as the shell's parser agrees", (line) => {
  expect(plainlyReads(line)).toBe(true);
  for (const step of readSteps(line, ".")) expect(effectOf(step)).toEqual({ writes: [], deletes: [], unknown: false });
});

test.each([
  "echo x > a",
  'echo \\" > a; echo \\"',
  "cat a | tee b",
  "sed -n -i 1p a",
  "find . -delete",
  'echo "$(make)"',
  "git status && git stash",
  "ls & make",
  "catalogue",
])("%s may write", (line) => {
  expect(plainlyReads(line)).toBe(false);
});
