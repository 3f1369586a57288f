import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findSeats } from "@crossexamine/seats";
import { isolatedAgentEnv, modelServer, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { createNominator } from "../src/index.ts";

export const key = "dummy-value-for-the-seat";
export const schema = z.object({ path: z.string(), why: z.string(), line: z.optional(z.int()) });
export const answer = { path: "sum.js", why: "It subtracts." };

const models = {
  anthropic: "claude-opus-5-6",
  openai: "gpt-5.5",
  claude: "claude-opus-5-6",
  codex: "gpt-5.5",
  gemini: "gemini-2.5-pro",
};

/** A seat of the transport, in front of a scripted model. */
export async function rig(context, transport, script, { seat: settings = {}, route = "", ...options } = {}) {
  const server = await modelServer(script, { models: [settings.model] });
  const kind = transport.replace("-cli", "");
  const env = { ...(kind !== transport && isolatedAgentEnv(context, server, kind)), SEAT_VARIABLE: key };
  const baseUrl = kind === "openai" || kind === "codex" ? `${server.url}/v1${route}` : server.url;
  const config = { transport, model: models[kind], baseUrl, apiKeyEnv: "SEAT_VARIABLE", ...settings };
  const [seat] = findSeats({ tested: config }, env);
  const nominator = createNominator({ env, ...options });
  const ask = (request = {}) => nominator.nominate(seat, { task: "test", prompt: "Find the bug.", schema, ...request });
  return { server, requests: server.requests, env, seat, nominator, ask };
}

export function repositoryOf(files) {
  const folder = tempDir(files);
  const read = async (path) => readFileSync(join(folder, path), "utf8");
  return { root: folder, files: { paths: new Set(Object.keys(files)), read }, folder: async () => folder };
}

export const badRequest = (message) => ({ raw: { status: 400, body: JSON.stringify({ error: { message } }) } });

export const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

/** What every transport promises. `effortIn` reads the reasoning effort from a request's body. */
export function contract(
  transport,
  { effortIn, lowEffort = "low", route, reads = (path) => ({ name: "read_file", args: { path } }) },
) {
  const seated = (context, script) => rig(context, transport, script, { route });

  test("reads the file of a probe", async (context) => {
    const { nominator, seat } = await seated(context, ({ text }) => {
      const [word] = /ready\d+/.exec(text) ?? [];
      return word ? { text: word } : { calls: [reads("probe.txt", text)] };
    });
    expect(await nominator.probeReading(seat)).toMatchObject({ ok: true, data: { readsFiles: true } });
  });

  test("reports prose that was cut off", async (context) => {
    const { ask } = await seated(context, [{ text: "It is safe to", stop: "truncated" }]);
    expect((await ask({ schema: z.string() })).failure?.kind).toBe("truncated");
  });
  test("returns validated data with tokens and time, and keeps secrets out of the prompt", async (context) => {
    const wordy = { path: "quota.js", why: "401 Unauthorized, rate limit, quota exceeded, credit balance is too low" };
    const { ask, requests } = await seated(context, [{ data: { ...wordy, line: null } }]);
    const token = `ghp_${"a1B2".repeat(9)}`;
    const result = await ask({ prompt: `Find the bug. It has ${key} and ${token}.`, effort: "low" });

    expect(result).toMatchObject({ ok: true, usage: { calls: 1, inputTokens: 100, outputTokens: 10 } });
    expect(result.data).toEqual(wordy);
    expect(result.durationMs).toBeGreaterThan(0);
    expect(requests).toHaveLength(1);
    expect(requests[0].text).toContain("It has [masked] and [masked].");
    expect(requests[0].text).not.toContain(key);
    expect(JSON.stringify(requests[0].headers)).toContain(key);
    expect(effortIn(requests[0].body)).toBe(lowEffort);
  });

  test("returns prose as the model wrote it, with none of the program's noise", async (context) => {
    const text = "Error: quota exceeded.\n\nשלום {\n}";
    const { ask, requests } = await seated(context, [{ text }]);
    expect(await ask({ schema: z.string(), prompt: "/clear is the question" })).toMatchObject({ ok: true, data: text });
    expect(requests[0].text).toContain("/clear is the question");
  });

  test.for([
    ["auth", "auth"],
    ["quota", "quota"],
    ["rate_limit", "rate_limit"],
    ["server", "unavailable"],
  ])("reports a lasting %s error as %s, after few requests", async ([fail, kind], context) => {
    const { ask, requests } = await seated(context, [{ fail }]);
    const result = await ask();
    expect(result).toMatchObject({ ok: false, failure: { kind, remedy: expect.stringMatching(/\.$/) } });
    expect(result.failure.message).not.toMatch(/\n|256-color|\.js:\d/);
    expect(requests.length).toBeLessThanOrEqual(kind === "auth" || kind === "quota" ? 2 : 4);
  });

  test("gets past a passing server error", async (context) => {
    const { ask } = await seated(context, [{ fail: "server" }, { data: answer }]);
    expect(await ask()).toMatchObject({ ok: true, data: answer });
  });

  test("reports a seat that hangs as dead", async (context) => {
    const { ask } = await seated(context, [{ hang: true }]);
    const { failure } = await ask({ deadlineMs: transport.endsWith("-cli") ? 4000 : 500 });
    expect(failure).toMatchObject({ kind: "timeout", message: expect.stringContaining("dead") });
  });

  test("stops when it is cancelled in mid-request", async (context) => {
    const controller = new AbortController();
    const { ask } = await seated(context, () => {
      controller.abort();
      return { hang: true };
    });
    expect((await ask({ signal: controller.signal })).failure.kind).toBe("cancelled");
  });

  test("repairs prose", async (context) => {
    const { ask, requests } = await seated(context, ({ text }) =>
      text.includes("could not be used") ? { data: answer } : { text: "It is in sum.js, I think." },
    );
    expect(await ask()).toMatchObject({ ok: true, data: answer, usage: { calls: 2 } });
    expect(requests.at(-1).text).toContain("It is in sum.js, I think.");
  });

  test("gives up after one repair", async (context) => {
    const { ask } = await seated(context, [{ text: "No JSON from me." }]);
    const expected = { failure: { kind: "malformed" }, usage: { calls: 2 }, unusableAnswer: "No JSON from me." };
    expect(await ask()).toMatchObject(expected);
  });

  test("reports truncation, and does not pay for it twice", async (context) => {
    const { ask } = await seated(context, [{ text: '{"path": "sum.js", "why": "It sub', stop: "truncated" }]);
    expect(await ask()).toMatchObject({ failure: { kind: "truncated" }, usage: { calls: 1 } });
  });

  test("reports a refusal", async (context) => {
    const { ask } = await seated(context, [{ stop: "refusal" }]);
    expect((await ask()).failure.kind).toBe("refusal");
  });
}
