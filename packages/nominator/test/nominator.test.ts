import { tempDir } from "@crossexamine/testkit";
import { createBudget } from "@crossexamine/watchdog";
import { expect, onTestFinished, test, vi } from "vitest";
import { failureFrom } from "../src/failure.ts";
import { createNominator } from "../src/index.ts";
import { answer, rig, schema } from "./contract.ts";

function skipMinutes(minutes) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + minutes * 60_000 });
  onTestFinished(() => void vi.useRealTimers());
}

const request = { task: "test", prompt: "Find the bug.", schema };

test("a spent quota is left alone by later processes, until time passes or the key changes", async (context) => {
  const stateDir = tempDir();
  const { ask, requests, env, seat } = await rig(context, "openai", [{ fail: "quota" }], { stateDir });
  await ask();
  const later = createNominator({ env, stateDir });
  expect((await later.nominate(seat, request)).failure).toMatchObject({
    kind: "quota",
    message: expect.stringContaining("remembered"),
  });
  expect((await later.probe(seat)).failure.kind).toBe("quota");
  expect(requests).toHaveLength(1);

  await createNominator({ env: { SEAT_VARIABLE: "another-key" }, stateDir }).nominate(seat, request);
  expect(requests).toHaveLength(2);
  skipMinutes(31);
  await later.nominate(seat, request);
  expect(requests).toHaveLength(3);
});

test("a fresh probe closes the circuit, and its success is remembered for a while", async (context) => {
  const script = [{ fail: "quota" }, { data: answer }];
  const { ask, nominator, seat, requests } = await rig(context, "openai", script, { stateDir: tempDir() });
  await ask();
  expect((await nominator.probe(seat, { fresh: true })).ok).toBe(true);
  expect(requests[1].body.reasoning_effort).toBe("low");
  expect(await nominator.probe(seat)).toMatchObject({ ok: true, usage: { calls: 0 } });
  expect((await ask()).ok).toBe(true);
  skipMinutes(16);
  expect(nominator.health(seat)).toBeUndefined();
});

test("a bad answer to one prompt is not held against the seat", async (context) => {
  const { ask, nominator, seat } = await rig(context, "openai", [{ text: "Prose" }], { stateDir: tempDir() });
  await ask();
  expect(nominator.health(seat)).toBeUndefined();
});

test.for([
  { calls: 1, tokens: 1000 },
  { calls: 9, tokens: 110 },
])("the budget %o also binds the repair", async (allowance, context) => {
  const { ask, requests } = await rig(context, "openai", [{ text: "Prose" }], { budget: createBudget(allowance) });
  expect(await ask()).toMatchObject({ failure: { kind: "budget" }, unusableAnswer: "Prose" });
  expect(requests).toHaveLength(1);
});

test("the seat's own timeout replaces the call's", async (context) => {
  const { ask } = await rig(context, "openai", [{ hang: true }], { seat: { timeoutSeconds: 0.2 } });
  expect((await ask()).failure.message).toContain("0.2 s");
});

test("an unset key is reported without a request", async (context) => {
  const { ask, requests } = await rig(context, "openai", [{}], { seat: { apiKeyEnv: "UNSET" } });
  expect((await ask()).failure).toMatchObject({ kind: "auth", message: "UNSET is not set" });
  expect(requests).toEqual([]);
});

test.each([
  ["claude", "error: unknown option '--safe-mode'", "outdated"],
  ["codex", "error: unexpected argument '--ignore-rules' found", "outdated"],
  ["gemini", "Unknown arguments: allowed-mcp-server-names", "outdated"],
  ["gemini", "Segmentation fault", "unavailable"],
  ["other", "", "missing"],
])("%s, saying %j, is %s", async (program, complaint, kind) => {
  const PATH = tempDir({ [program]: `#!/bin/sh\necho "Usage: {}"\necho "${complaint}" >&2\nexit 2\n` });
  const transport = program === "other" ? "claude-cli" : `${program}-cli`;
  const { failure } = await createNominator({ env: { PATH, HOME: tempDir() } }).nominate(
    { name: "old", transport },
    request,
  );
  expect(failure).toMatchObject({ kind, message: expect.stringContaining(complaint) });
});

test("Gemini CLI's refusal of a personal account is an auth failure, with the way out", async () => {
  const complaint = "Error authenticating: This client is no longer supported for Gemini Code Assist for individuals.";
  const PATH = tempDir({ gemini: `#!/bin/sh\necho "${complaint}" >&2\nexit 55\n` });
  const nominator = createNominator({ env: { PATH, HOME: tempDir() } });
  const { failure } = await nominator.nominate({ name: "gemini", transport: "gemini-cli" }, request);
  expect(failure).toMatchObject({ kind: "auth", remedy: expect.stringContaining("GEMINI_API_KEY") });
});

test.for(["claude-cli", "gemini-cli"])("the real %s without a login is an auth failure", async (transport, context) => {
  const seat = { apiKeyEnv: undefined, baseUrl: undefined };
  const { ask } = await rig(context, transport, [{}], { seat });
  expect((await ask()).failure).toMatchObject({ kind: "auth", remedy: expect.stringContaining("log in") });
});

test.each([
  ["You've hit your usage limit. Try again at 5pm.", undefined, "quota"],
  ["You exceeded your current quota. Please retry in 21s.", 429, "rate_limit"],
  ["Server is temporarily limiting requests (not your usage limit)", 429, "rate_limit"],
  ["Server is temporarily limiting requests (not your usage limit)", undefined, "rate_limit"],
  ["You're out of usage credits. /model to switch models.", 429, "quota"],
  ["Your usage allocation has been disabled by your admin", 429, "quota"],
  ["You have no credits remaining. Add credits to continue using the API.", 429, "quota"],
  ["Insufficient Balance", 402, "quota"],
  ["API key not valid. Please pass a valid API key.", 400, "auth"],
  ["Overloaded", 529, "unavailable"],
])("the error %j is %s", (message, status, kind) => {
  expect(failureFrom(message, { status }).kind).toBe(kind);
});

const ownSeat = { name: "mine", transport: "pigeon", foundIn: "settings" };

test("a seat may name a transport of the caller's own, which is retried like a built-in one", async () => {
  const pigeon = vi
    .fn()
    .mockResolvedValue({ type: "failure", failure: { kind: "rate_limit", message: "Busy", retryAfterMs: 1 } });
  const nominator = createNominator({ env: {}, transports: { pigeon } });
  expect(await nominator.nominate(ownSeat, request)).toMatchObject({ ok: false, usage: { calls: 3 } });
  pigeon.mockResolvedValue({ type: "answer", text: JSON.stringify(answer) });
  expect(await nominator.nominate(ownSeat, request)).toMatchObject({ ok: true, data: answer });
});

test("a transport that nobody supplied is a failure that names it", async () => {
  const { failure } = await createNominator({ env: {} }).nominate(ownSeat, request);
  expect(failure).toMatchObject({ kind: "missing", message: "There is no transport named pigeon" });
});
