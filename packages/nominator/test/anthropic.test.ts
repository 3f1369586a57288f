import { expect, test } from "vitest";
import { answer, badRequest, contract, repositoryOf, rig } from "./contract.ts";

contract("anthropic", { effortIn: (body) => body.output_config.effort });

test("streams, and caches the prompt only where it will be sent again", async (context) => {
  const script = [{ text: "I will look.", calls: [{ name: "list_files" }] }, { data: answer }];
  const { ask, requests } = await rig(context, "anthropic", script);
  await ask({ repository: repositoryOf({ a: "" }) });
  await ask();
  const cached = { type: "ephemeral" };
  expect(requests.map(({ body }) => body.cache_control)).toEqual([cached, cached, undefined]);
  expect(requests.map(({ body }) => body.stream)).toEqual([true, true, true]);
  // The API refuses a field that it does not know, such as one that the SDK adds while it reads a stream.
  expect(requests[1].body.messages[1].content).toEqual([
    { type: "text", text: "I will look." },
    { type: "tool_use", id: expect.any(String), name: "list_files", input: {} },
  ]);
});

test.for(["cache_control", "stream"])("does without %s where a server refuses it", async (field, context) => {
  const { ask } = await rig(context, "anthropic", ({ body }) =>
    body[field] ? badRequest(`${field}: Extra inputs are not permitted`) : { data: answer },
  );
  expect(await ask({ repository: repositoryOf({ a: "" }) })).toMatchObject({ ok: true, data: answer });
});

test("tries again after an error in mid-stream", async (context) => {
  const body = 'event: error\ndata: {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}\n\n';
  const { ask } = await rig(context, "anthropic", [{ raw: { status: 200, body } }, { data: answer }]);
  expect(await ask()).toMatchObject({ ok: true, usage: { calls: 2 } });
});
