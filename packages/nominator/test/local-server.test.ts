import { tempDir } from "@crossexamine/testkit";
import { expect, test, vi } from "vitest";
import { answer, badRequest, repositoryOf, rig } from "./contract.ts";

const local = { apiKeyEnv: undefined, model: "qwen3:8b" };
const withoutToolSupport = ({ tools }) =>
  tools.length > 0 ? badRequest("library/gemma3:4b does not support tools") : { data: answer };

test("a model without tools still answers, and the result, the progress and the seat's health say so", async (context) => {
  const onProgress = vi.fn();
  const { ask, nominator, seat } = await rig(context, "openai", withoutToolSupport, {
    onProgress,
    stateDir: tempDir(),
  });
  const repository = repositoryOf({ a: "" });
  const withoutTools = { kind: "no_tools", message: expect.stringContaining("does not support tools") };
  expect(await ask({ repository })).toMatchObject({ ok: true, data: answer, withoutTools });
  expect(await ask({ repository })).toMatchObject({ ok: true, withoutTools });
  expect(onProgress.mock.calls.flat().filter(({ type }) => type === "seat_without_tools")).toHaveLength(1);
  expect(nominator.health(seat).failure).toMatchObject(withoutTools);
  expect(await nominator.probeReading(seat)).toMatchObject({ ok: false, failure: withoutTools });
});

test("a probe tells a model that ignores its tools from one that reads", async (context) => {
  const { nominator, seat } = await rig(context, "openai", [{ text: "ready" }]);
  expect(await nominator.probeReading(seat)).toMatchObject({ ok: true, data: { readsFiles: false } });
});

test("a schema, whose grammar would forbid tool calls, is enforced only once the reading is over", async (context) => {
  const { ask, requests } = await rig(context, "openai", ({ body, text }) => {
    if (body.response_format) return { data: answer };
    return text.includes("SOURCE-TEXT")
      ? { text: "It is in sum.js." }
      : { calls: [{ name: "read_file", args: { path: "a" } }] };
  });
  expect(await ask({ repository: repositoryOf({ a: "SOURCE-TEXT" }) })).toMatchObject({ ok: true, data: answer });
  expect(requests.map(({ tools }) => tools.length)).toEqual([3, 3, 0]);
});

/** Like Ollama, it drops the oldest messages that do not fit, and cuts a last one that is too long. */
function windowOf(size, fingerprint, cutTo) {
  const count = (messages) => Math.ceil(JSON.stringify(messages).length / 4);
  return ({ body: { messages, tools } }) => {
    const first = messages.findIndex((_, index) => count(messages.slice(index)) <= size);
    const call = { id: "1", function: { name: "read_file", arguments: '{"path":"a"}' } };
    const message = tools && messages.length === 1 ? { tool_calls: [call] } : { content: JSON.stringify(answer) };
    const usage = { prompt_tokens: first < 0 ? cutTo : count(messages.slice(first)) };
    return {
      raw: { status: 200, body: JSON.stringify({ choices: [{ message }], usage, system_fingerprint: fingerprint }) },
    };
  };
}

const lines = (count) => "const total = price * count + fee;\n".repeat(count);

test.for([
  ["a long prompt", "fp_ollama", 600, 0, 2050],
  ["a prompt that is a little too long", "fp_ollama", 480, 0, 4096],
  ["a long prompt, behind a gateway", undefined, 600, 0, 2050],
  ["the task, to make room for a file", "fp_ollama", 250, 250, 2050],
])(
  "a server that cuts %s is noticed, and one with room is not",
  async ([, fingerprint, asked, read, cutTo], context) => {
    const request = { prompt: lines(asked), repository: read ? repositoryOf({ a: lines(read) }) : undefined };
    const small = await rig(context, "openai", windowOf(4096, fingerprint, cutTo), { seat: local });
    expect((await small.ask(request)).failure).toMatchObject({
      kind: "truncated",
      remedy: expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
    });
    const large = await rig(context, "openai", windowOf(65_536, fingerprint), { seat: local });
    expect(await large.ask(request)).toMatchObject({ ok: true, data: answer });
  },
);
