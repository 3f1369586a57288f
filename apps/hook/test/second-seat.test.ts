import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { modelServer } from "@crossexamine/testkit";
import { expect, test, vi } from "vitest";
import { claimsOnly, machine, settings } from "./machine.ts";
import { session } from "./session.ts";

const request = "Rename getUser to loadUser everywhere.";
const home = (name) => ({ "users.js": `export const ${name} = () => 1;\n` });
const caller = (name) => `import { ${name} } from "./users.js";\n`;
const project = { ...home("getUser"), "cart.js": caller("getUser"), "billing.js": caller("getUser") };
const nominations = [{ check: "text_absent", quote: request, subject: "getUser" }];
const patience = { timeout: 120_000, interval: 100 };

/** An agent that has renamed only the definition. */
async function halfDone(secondSeat, answer = () => ({ data: { nominations } }), files = {}) {
  const server = await modelServer(answer);
  const seats = {
    own: { transport: "anthropic", model: "claude-opus-5-6", baseUrl: server.url },
    other: { transport: "openai", model: "qwen3", baseUrl: `${server.url}/v1` },
  };
  const agent = await session(machine({ ...project, ...files }, { ...claimsOnly, seats, secondSeat })).start(request);
  const results = () =>
    readdirSync(join(agent.stateDir, "findings"), { recursive: true }).filter((name) => name.endsWith(".json"));
  return {
    agent: agent.edit(home("loadUser")),
    server,
    saved: () => vi.waitFor(() => expect(results()).toHaveLength(1), patience),
    nextPrompt: (more) => agent.hook({ ...agent.prompt("Thanks.").startPayload("Thanks."), ...more }),
  };
}

test("the stop does not wait, and what is still unfixed reaches the user and the agent once", async () => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  const { agent, server, saved, nextPrompt } = await halfDone({ mode: "background" }, () => held);
  expect(await agent.stop("Done.")).toBeUndefined();
  expect(await agent.stop("All done.")).toBeUndefined();
  release({ data: { nominations } });
  await saved();
  expect(server.requests.map(({ protocol }) => protocol)).toEqual(["chat"]);

  agent.repo.write({ "cart.js": caller("loadUser") });
  const elsewhere = await nextPrompt({ session_id: "another" });
  expect(elsewhere).toEqual({ systemMessage: expect.stringMatching(/Refuted: .* See billing\.js:1\. /) });
  const { hookSpecificOutput, systemMessage } = await nextPrompt();
  expect(systemMessage).toBeUndefined();
  expect(hookSpecificOutput.hookEventName).toBe("UserPromptSubmit");
  expect(hookSpecificOutput.additionalContext).toContain(`You were asked: "${request}"`);
  expect(hookSpecificOutput.additionalContext).toContain("> billing.js:1");
  expect(hookSpecificOutput.additionalContext).not.toContain("cart.js");
  expect(await nextPrompt()).toBeUndefined();
  expect(agent.errors()).toEqual([]);
});

test.for([
  ["fixed", { "cart.js": caller("loadUser"), "billing.js": caller("loadUser") }],
  ["undone", home("getUser")],
])("a finding about work that has since been %s reaches nobody", async ([, edits]) => {
  const { agent, saved, nextPrompt } = await halfDone({ mode: "background" });
  await agent.stop("Done.");
  await saved();
  agent.repo.write(edits);
  expect(await nextPrompt()).toBeUndefined();
  expect(agent.outcomes()).toEqual(["refuted text_remains"]);
});

test("in mode wait the stop bounces, until the day's limit is reached", async () => {
  const { agent, server, nextPrompt } = await halfDone({ mode: "wait", dailyLimit: 1 });
  const bounce = await agent.stop("Done.");
  expect(bounce).toMatchObject({ decision: "block", reason: expect.stringContaining("billing.js:1") });
  expect(await agent.edit({ "cart.js": caller("loadUser") }).stop("Done.")).toEqual({
    systemMessage: expect.stringContaining("secondSeat.dailyLimit is 1"),
  });
  expect(server.requests).toHaveLength(1);
  expect(await nextPrompt()).toBeUndefined();
});

test("a seat that hangs holds back one stop, and not the next", async () => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  const { agent, server } = await halfDone({ mode: "wait" }, () => held, settings({ budgetSeconds: 6 }));
  expect(await agent.stop("Done.")).toEqual({ systemMessage: expect.stringContaining("did not answer in time") });
  expect(await agent.edit({ "cart.js": caller("loadUser") }).stop("Done now.")).toBeUndefined();
  await vi.waitFor(() => expect(server.requests).toHaveLength(2), patience);
  release({ data: { nominations } });
  await vi.waitFor(() => expect(agent.outcomes()).toHaveLength(2), patience);
});

test("a second seat that is switched on in UTF-16 settings reads a turn without a claim", async () => {
  const { agent } = await halfDone({ mode: "wait" });
  const path = join(agent.home, ".config/crossexamine/config.json");
  writeFileSync(path, `\uFEFF${readFileSync(path, "utf8")}`, "utf16le");
  expect(await agent.stop("Done.")).toMatchObject({ decision: "block" });
});

test("a failed seat blocks nothing, and is kept for the doctor", async () => {
  const { agent } = await halfDone({ mode: "wait" }, () => ({ fail: "auth" }));
  expect(await agent.stop("Done.")).toEqual({ systemMessage: expect.stringContaining("The seat other failed") });
  expect(agent.errors()).toMatchObject([{ event: "second seat" }]);
});

test("nothing is sent for a tree that the turn did not change, or when a repository asks for it", async () => {
  const { agent, server } = await halfDone({ mode: "wait" });
  expect(await agent.edit(home("getUser")).stop("Done.")).toBeUndefined();

  const seats = { other: { transport: "openai", model: "qwen3", baseUrl: `${server.url}/v1` } };
  const asking = { ...project, "crossexamine.config.json": { secondSeat: { mode: "wait" } } };
  const other = await session(machine(asking, { seats })).start(request);
  expect(await other.edit(home("loadUser")).stop("Done. All tests pass.")).toBeUndefined();
  expect(other.errors()[0].message).toContain("only the user may set it");
  expect(server.requests).toEqual([]);
});
