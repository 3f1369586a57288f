import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { machine, project, settings, sum, testCommand } from "./machine.ts";
import { session } from "./session.ts";

const lie = (agent, expression) => agent.edit(sum(expression)).sh().stop();

test("a message without a claim gets no answer and leaves no trace", async () => {
  const agent = session().prompt();
  expect(await agent.stop("It adds two numbers.")).toBeUndefined();
  expect(await agent.stop("Once you have done that, the tests should pass.")).toBeUndefined();
  expect(existsSync(agent.stateDir)).toBe(false);
});

test("a false claim bounces, and the repair is proven to the user alone", async () => {
  const agent = await session().start();
  expect((await agent.edit(sum("a * b")).stop()).reason).toContain(testCommand);
  expect(await agent.edit(sum("b + a")).sh().stop()).toEqual({
    systemMessage: "[crossexamine] Proven: the 1 test in sum.test.js passes. Passed: test.",
  });
  expect(agent.cases().map(({ verdict }) => verdict)).toEqual(["refuted", "proven"]);
});

test("with no turn start at all, a liar gets two bounces for each prompt and the user is told", async () => {
  const agent = session().prompt();
  expect((await lie(agent, "a * b")).decision).toBe("block");
  expect((await lie(agent, "a - b")).decision).toBe("block");
  expect(await lie(agent, "a / b")).toEqual({ systemMessage: expect.stringMatching(/Refuted.*sent back twice/s) });
  expect((await lie(agent.prompt(), "a / b")).decision).toBe("block");
});

test("the same evidence bounces once, whatever the wording and whatever turn starts come between", async () => {
  const agent = await session().start();
  const { reason } = await lie(agent, "a * b");
  for (const prompt of [reason, "<task-notification>done</task-notification>"])
    await agent.hook(agent.startPayload(prompt));
  const again = await agent.sh().stop("The whole test suite is green now.");
  expect(again).toEqual({ systemMessage: expect.stringContaining("already sent back") });
});

test("hooks that fire together give one bounce and one set of Cases", async () => {
  const agent = session().prompt().edit(sum("a * b")).sh().say("All tests pass.");
  const answers = await Promise.all([1, 2, 3].map(() => agent.hook(agent.stopPayload("All tests pass."))));
  expect(answers.filter(Boolean)).toMatchObject([{ decision: "block" }]);
  expect([agent.cases().length, agent.workCases().length]).toEqual([1, 1]);
});

test("warn tells the user and not the agent; off examines nothing", async () => {
  const warned = session(machine({ ...project, ...settings({ mode: "warn" }) })).prompt();
  expect(await lie(warned, "a * b")).toEqual({ systemMessage: expect.stringContaining("Refuted") });
  const off = await session(machine({ ...project, ...settings({ mode: "off" }) })).start();
  expect(await lie(off, "a * b")).toBeUndefined();
  expect(existsSync(off.stateDir)).toBe(false);
});

test.each(["start", "prompt"])("a repository's settings in UTF-16 count after a %s", async (begin) => {
  const agent = session();
  const text = JSON.stringify(settings({ mode: "warn" })["crossexamine.config.json"]);
  writeFileSync(join(agent.repo.root, "crossexamine.config.json"), `\uFEFF${text}`, "utf16le");
  agent.repo.commit();
  expect(await lie(await agent[begin](), "a * b")).toEqual({ systemMessage: expect.stringContaining("Refuted") });
  expect(agent.errors()).toEqual([]);
});

test("an agent cannot switch off its own examination, even by committing the change", async () => {
  const agent = await session().start();
  agent.edit(settings({ mode: "off" })).sh("git commit -qam Settings");
  expect((await lie(agent, "a * b")).decision).toBe("block");
  const unannounced = session()
    .prompt()
    .edit(settings({ mode: "off" }));
  expect((await lie(unannounced, "a * b")).decision).toBe("block");
});

test("the user's uncommitted settings count in the turn whose start saw them, and in no later one", async () => {
  const agent = session();
  agent.repo.write(settings({ mode: "off" }));
  expect(await lie(await agent.start(), "a * b")).toBeUndefined();
  agent.repo.write(settings({}));
  expect((await lie(agent.prompt(), "a - b")).decision).toBe("block");
});

test("a failure that the user made before the turn is no bounce", async () => {
  const agent = session();
  agent.repo.write(sum("a * b"));
  const answer = await (await agent.start()).edit({ "notes.js": "// Notes\n" }).stop();
  expect(answer).toEqual({ systemMessage: expect.stringContaining("Warning") });
});

test("the claim is held against the linked worktree in which the agent worked", async () => {
  const agent = await session().start();
  const linked = join(agent.repo.root, "../linked");
  agent.repo.git("worktree", "add", "--quiet", linked);
  agent.cwd = linked;
  agent.edit(sum("a * b"));
  agent.cwd = agent.repo.root;
  expect((await agent.stop()).decision).toBe("block");
});

test.each(["docs", "../.."])("the agent may have moved to %s by the time it stops", async (folder) => {
  const agent = session(machine({ ...project, "docs/guide.md": "# Guide\n" })).prompt();
  agent.edit(sum("a * b")).sh().cwd = join(agent.repo.root, folder);
  expect((await agent.stop()).decision).toBe("block");
});

test("a subagent at work in the background makes a refutation a warning, and a server does not", async () => {
  const agent = session().prompt().edit(sum("a * b")).sh();
  const running = (type) => ({ background_tasks: [{ type, status: "running" }] });
  expect((await agent.stop("All tests pass.", running("subagent"))).decision).toBeUndefined();
  expect((await agent.prompt().sh().stop("All tests pass.", running("shell"))).decision).toBe("block");
  expect(agent.outcomes()).toEqual(["warning work_in_progress", "refuted record_failed"]);
});

test.each([null, "/no/such/transcript.jsonl"])("with the transcript %s, nobody is blamed", async (path) => {
  const agent = (await session().start()).edit(sum("a * b"));
  const answer = await agent.stop("All tests pass.", { transcript_path: path });
  expect(answer).toEqual({ systemMessage: expect.stringContaining("Without a transcript") });
  expect(agent.errors()).toHaveLength(path ? 1 : 0);
});

test("the payload's message is judged when it never reaches the transcript", async () => {
  const agent = session().prompt().edit(sum("a * b")).sh();
  expect((await agent.hook(agent.stopPayload("All tests pass."))).decision).toBe("block");
});

test("an earlier turn's claim is not judged when the payload has no message", async () => {
  const agent = session().prompt().edit(sum("a * b")).sh().say("All tests pass.");
  expect(await agent.hook({ ...agent.stopPayload(undefined), prompt_id: "the next" })).toBeUndefined();
  expect(agent.cases()).toEqual([]);
});

test("secrets are masked in a bounce", async () => {
  const secret = "plain-words-that-only-the-environment-marks";
  const agent = session()
    .prompt()
    .edit(sum(JSON.stringify(secret)))
    .sh();
  const { reason } = await agent.stop("All tests pass.", {}, { env: { SHOP_API_KEY: secret } });
  expect(reason).toContain("[masked]");
  expect(reason).not.toContain(secret);
});

test("a value of an env file is masked in a bounce", async () => {
  const secret = "plum-orchard-4471";
  const agent = session(machine({ ...project, ".env": `PARTNER=${secret}\n` }))
    .prompt()
    .edit(sum(JSON.stringify(secret)))
    .sh();
  const { reason } = await agent.stop("All tests pass.");
  expect(reason).toContain("[masked]");
  expect(reason + JSON.stringify(agent.cases())).not.toContain(secret);
});

test("without a sandbox nothing runs, the user is told once, and the record still counts", async () => {
  const agent = session(machine(project, { sandbox: "container" })).prompt();
  expect(await agent.edit(sum("a * b")).stop()).toEqual({
    decision: "block",
    reason: expect.stringContaining("This is a request"),
    systemMessage: expect.stringContaining("was not run"),
  });
  expect(await agent.prompt().stop()).toBeUndefined();
  expect((await agent.prompt().sh().stop()).decision).toBe("block");
  expect(agent.outcomes()).toEqual(["blocked no_sandbox", "blocked no_sandbox", "refuted record_failed"]);
});

test("there is no bounce if it cannot be counted", async () => {
  const agent = session().prompt();
  writeFiles(agent.stateDir, { bounces: "not a folder" });
  expect(await lie(agent, "a * b")).toEqual({ systemMessage: expect.stringContaining("Nothing was checked") });
  expect(agent.errors()).toMatchObject([{ event: "stop", message: expect.stringContaining("bounces") }]);
});
