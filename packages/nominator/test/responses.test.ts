import { describe, expect, test } from "vitest";
import { dialectAt } from "../src/transports/openai/index.ts";
import { answer, badRequest, contract, repositoryOf, rig } from "./contract.ts";

describe("at an address that names it", () =>
  contract("openai", { effortIn: (body) => body.reasoning.effort, route: "/responses" }));

test.each([
  ["https://api.openai.com/v1", "/responses"],
  ["https://eu.api.openai.com/v1", "/responses"],
  ["https://generativelanguage.googleapis.com/v1beta/openai", "/chat/completions"],
  ["http://127.0.0.1:11434/v1", "/chat/completions"],
])("%s is asked at %s", (address, route) => {
  expect(dialectAt(new URL(address)).route).toBe(route);
});

/** What OpenAI's servers refuse. */
function faultIn({ protocol, body }) {
  if (protocol === "chat") {
    return (
      body.tools && "Function tools with reasoning_effort are not supported for gpt-6.2-sol in /v1/chat/completions."
    );
  }
  const unknown = ["messages", "reasoning_effort", "response_format", "max_completion_tokens"].find(
    (key) => key in body,
  );
  if (unknown) return `Unsupported parameter: '${unknown}'.`;
  for (const { name, strict, parameters } of body.tools ?? []) {
    if (!name) return "Missing required parameter: 'tools[0].name'.";
    if (strict && String(parameters.required) !== String(Object.keys(parameters.properties))) return "Invalid schema";
  }
  const items = (type) => body.input.filter((item) => item.type === type);
  if (items("reasoning").some((item) => !item.encrypted_content)) return "Items are not persisted when store is false.";
  if (items("function_call").length > 0 && items("reasoning").length === 0) return "A required item is missing.";
  const ids = (type) => String(items(type).map(({ call_id }) => call_id));
  return ids("function_call") !== ids("function_call_output") && "No output found for function call.";
}

function likeOpenAi(request) {
  const fault = faultIn(request);
  if (fault) return badRequest(fault);
  if (request.text.includes("SOURCE-TEXT")) return { data: answer };
  return {
    text: "I will look.",
    calls: [{ name: "list_files" }, { name: "read_file", args: { path: "sum.js", firstLine: null } }],
  };
}

test.for([
  ["directly", "/responses", ["responses", "responses"]],
  ["through a gateway", "", ["chat", "responses", "responses"]],
])("an OpenAI model reads the repository %s, and nothing is stored", async ([, route, protocols], context) => {
  const { ask, requests } = await rig(context, "openai", likeOpenAi, { route });
  const result = await ask({ repository: repositoryOf({ "sum.js": "SOURCE-TEXT" }) });
  expect(result).toMatchObject({ ok: true, data: answer });
  expect(result.withoutTools).toBeUndefined();
  expect(requests.map(({ protocol }) => protocol)).toEqual(protocols);
  expect(requests.at(-1).body).toMatchObject({
    store: false,
    reasoning: { effort: "medium" },
    text: { format: { strict: true } },
  });
});

test.for([
  [{ output: [{ type: "message", content: [{ type: "refusal", refusal: "I cannot." }] }] }, "refusal"],
  [{ output: [], error: { code: "insufficient_quota", message: "Check your plan." } }, "quota"],
])("the response %j is a failure", async ([body, kind], context) => {
  const { ask } = await rig(context, "openai", [{ raw: { status: 200, body: JSON.stringify(body) } }], {
    route: "/responses",
  });
  expect((await ask()).failure.kind).toBe(kind);
});
