import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { modelServer } from "@crossexamine/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod/mini";
import { createNominator } from "../src/index.ts";
import { answer, badRequest, key, repositoryOf, rig, schema } from "./contract.ts";

/** A proxy that takes every host to the model's server, and notes what was asked for. */
async function proxyTo(server) {
  const targets = [];
  const proxy = createServer().on("connect", (request, client) => {
    targets.push(request.url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client
      .on("error", () => {})
      .pipe(connect(server.socket))
      .pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return { url: `http://127.0.0.1:${proxy.address().port}`, targets };
}

describe.each(["anthropic", "openai"])("%s", (transport) => {
  test("waits as long as Retry-After says", async (context) => {
    const script = [{ fail: "rate_limit", headers: { "retry-after": "1" } }, { data: answer }];
    const { ask, requests } = await rig(context, transport, script);
    expect(await ask()).toMatchObject({ ok: true, usage: { calls: 2 } });
    expect(requests[1].at - requests[0].at).toBeGreaterThan(990);
  });

  test("takes a bare reply without token counts, as small servers send it", async (context) => {
    const text = JSON.stringify(answer);
    const body = {
      anthropic: { content: [{ type: "text", text }] },
      openai: { choices: [{ message: { content: text } }] },
    };
    const { ask } = await rig(context, transport, [{ raw: { status: 200, body: JSON.stringify(body[transport]) } }]);
    expect(await ask()).toMatchObject({ data: answer, usage: { inputTokens: 0, outputTokens: 0 } });
  });

  test("gives up at once when Retry-After is long", async (context) => {
    const { ask } = await rig(context, transport, [{ fail: "rate_limit", headers: { "retry-after": "3600" } }]);
    expect(await ask()).toMatchObject({
      failure: { kind: "rate_limit", retryAfterMs: 3_600_000 },
      usage: { calls: 1 },
    });
  });

  test("serves list, read and search, with secrets masked", async (context) => {
    const repository = repositoryOf({ "src/sum.js": `// ${key}\nreturn a - b;`, "README.md": "Sums" });
    const calls = [
      { name: "list_files", args: { folder: null } },
      { name: "read_file", args: { path: "./src/sum.js" } },
      { name: "search", args: { text: "A - B" } },
    ];
    const { ask, requests } = await rig(context, transport, [{ calls }, { fail: "server" }, { data: answer }]);
    expect(await ask({ repository })).toMatchObject({ ok: true, usage: { calls: 3, inputTokens: 200 } });
    expect(requests[0].tools).toEqual(["list_files", "read_file", "search"]);
    for (const text of ["src/sum.js\nREADME.md", "1\t// [masked]\n2\treturn a - b;", "src/sum.js:2: return a - b;"]) {
      expect(requests[2].text).toContain(text);
    }
    expect(requests[2].body).toEqual(requests[1].body);
  });

  test("tells a model that only reads to answer, and then gives up", async (context) => {
    const { ask, requests } = await rig(context, transport, [{ calls: [{ name: "list_files" }] }]);
    const result = await ask({ repository: repositoryOf({ a: "" }) });
    expect(result).toMatchObject({ failure: { kind: "malformed" }, usage: { calls: 13 } });
    expect(JSON.stringify(requests.at(-1).body.tool_choice)).toContain("none");
    expect(requests.filter(({ text }) => text.includes("Give your answer now"))).toEqual([requests.at(-1)]);
  });

  test("does without a parameter that the model refuses", async (context) => {
    const { ask, requests } = await rig(context, transport, ({ text }) =>
      /^medium$/m.test(text) ? badRequest("This model has no reasoning effort parameter") : { data: answer },
    );
    expect((await ask()).ok).toBe(true);
    expect(requests).toHaveLength(2);
  });

  test.for([
    ["an unknown model", { raw: { status: 404, body: '{"error":{"message":"No such model"}}' } }, "rejected"],
    ["a web page", { raw: { status: 200, body: "<html>Welcome</html>" } }, "rejected"],
    ["a redirect", { raw: { status: 307, body: "" }, headers: { location: "/v1/messages" } }, "rejected"],
    ["a prompt that is too long", badRequest("The prompt is too long"), "truncated"],
    ["a key that is echoed", { raw: { status: 401, body: `Bad key ${key}` } }, "auth"],
  ])("reports %s", async ([, reply, kind], context) => {
    const { ask, requests } = await rig(context, transport, [reply]);
    const result = await ask();
    expect(result.failure.kind).toBe(kind);
    expect(JSON.stringify(result)).not.toContain(key);
    expect(requests).toHaveLength(1);
  });

  test("goes through the proxy, except to loopback, and sends no key that the seat does not name", async () => {
    const server = await modelServer([{ text: "Hello." }]);
    const proxy = await proxyTo(server);
    const env = { HTTP_PROXY: proxy.url, ANTHROPIC_API_KEY: key, OPENAI_API_KEY: key };
    const ask = (baseUrl) =>
      createNominator({ env }).nominate(
        { name: "seat", transport, model: "m", baseUrl },
        { prompt: "Hi", schema: z.string() },
      );

    expect((await ask("http://model.invalid:8080/v1")).data).toBe("Hello.");
    expect((await ask(`${server.url}/v1/`)).data).toBe("Hello.");
    expect(proxy.targets).toEqual(["model.invalid:8080"]);
    expect(JSON.stringify(server.requests)).not.toContain(key);
  });

  test("names an address that refuses the connection", async () => {
    const closed = createServer().listen(0, "127.0.0.1");
    await once(closed, "listening");
    const host = `127.0.0.1:${closed.address().port}`;
    await once(closed.close(), "close");
    const seat = { name: "seat", transport, model: "m", baseUrl: `http://${host}` };
    const { failure } = await createNominator({ env: {} }).nominate(seat, { prompt: "Hi", schema });
    expect(failure).toMatchObject({ kind: "unavailable", message: expect.stringContaining(`Cannot reach ${host}`) });
  });
});
