import { join } from "node:path";
import { effectOf, readSteps } from "@crossexamine/ecosystems";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeCode } from "../../slicer/src/formats/claude/index.ts";
import { codex } from "../../slicer/src/formats/codex/index.ts";
import { copilotCli } from "../../slicer/src/formats/copilot/index.ts";
import { geminiCli } from "../../slicer/src/formats/gemini/index.ts";
import { openCode } from "../../slicer/src/formats/opencode/index.ts";
import { plainlyReads, turnOnlyRead } from "../src/agents/only-read.ts";

const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** For each agent: its format, and its records of a prompt, a call and a reply. */
const agents = {
  claude: {
    format: claudeCode,
    prompt: (content) => ({ type: "user", message: { content } }),
    call: (name, command) => ({
      type: "assistant",
      message: { content: [{ type: "tool_use", name, input: { command } }] },
    }),
    reply: (text) => ({ type: "assistant", message: { content: [{ type: "text", text }] } }),
  },
  codex: {
    format: codex,
    prompt: (message) => ({ type: "event_msg", payload: { type: "user_message", message } }),
    call: (name, cmd) => ({
      type: "response_item",
      payload: { type: "function_call", name, arguments: JSON.stringify({ cmd }) },
    }),
    reply: (message) => ({ type: "event_msg", payload: { type: "agent_message", message } }),
  },
  gemini: {
    format: geminiCli,
    prompt: (text) => ({ type: "user", content: [{ text }] }),
    call: (name, command) => ({ type: "gemini", content: "", toolCalls: [{ name, args: { command } }] }),
    reply: (content) => ({ type: "gemini", content }),
  },
  copilot: {
    format: copilotCli,
    prompt: (content) => ({ type: "user.message", data: { content } }),
    call: (toolName, command) => ({ type: "tool.execution_start", data: { toolName, arguments: { command } } }),
    reply: (content) => ({ type: "assistant.message", data: { content } }),
  },
  opencode: {
    format: openCode,
    prompt: (text) => ({ info: { role: "user" }, parts: [{ type: "text", text }] }),
    call: (tool, command) => ({
      info: { role: "assistant" },
      parts: [{ type: "tool", tool, state: { input: { command } } }],
    }),
    reply: (text) => ({ info: { role: "assistant" }, parts: [{ type: "text", text }] }),
    write: (messages) => JSON.stringify({ info: {}, messages }, null, 2),
  },
};

test.each(Object.keys(agents))("%s: only a whole turn of reading is passed over", async (name) => {
  const { format, prompt, call, reply, write = lines } = agents[name];
  const { tools } = await import(`../src/agents/${name}.ts`);
  expect(format.readOnlyTools).toEqual(expect.arrayContaining(tools.reading));

  const earlier = [prompt("Change it."), call("apply_patch"), reply("Changed."), prompt("Explain it.")];
  const onlyRead = (...records) =>
    turnOnlyRead(join(tempDir({ log: write([...earlier, ...records]) }), "log"), "It adds.");
  const answer = reply("It adds.");
  expect(onlyRead(call(tools.reading[0]), call(tools.shell, "git log | head"), answer)).toBe(true);
  expect(onlyRead(call("some_new_tool"), answer)).toBe(false);
  expect(onlyRead(call(tools.shell, "make"), reply("One moment."), call(tools.reading[0]), answer)).toBe(false);
  expect(onlyRead(call("apply_patch"), reply("Done."), prompt("[crossexamine] It broke."), answer)).toBe(false);
  expect(onlyRead(call(tools.reading[0]))).toBe(false);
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
