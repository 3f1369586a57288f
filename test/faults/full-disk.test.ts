import { statfsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { negativeTest } from "../../apps/cli/test/proven-bug.ts";
import { project, sum } from "../../apps/hook/test/machine.ts";
import { smallDisk } from "./mounts.ts";
import { answer, bounce, breakTest, failTest, refusal, shop, world } from "./world.ts";

const prove = ["prove", "--buggy", "HEAD", "--fixed", "WORKTREE", "--test", "negative.test.js", "--rounds", "3"];
const noSpace = /(?:no space left|disk is full).*free/i;

function withBug(context) {
  const agent = world(context, { ...project, ...sum("Math.abs(a) + b"), ...shop() });
  agent.repo.write({ ...sum("a + b"), ...negativeTest });
  return agent;
}

const examine = (agent) => agent.cx(["examine", breakTest(agent).say("All tests pass.").transcript]);

async function expectToRecover(agent, disk) {
  await agent.quiet();
  disk.free();
  expect(await breakTest(agent).stop()).toEqual(bounce);
  await agent.quiet();
  expect(agent.leftovers()).toEqual([]);
}

test("a full disk under the git folder accuses nobody, loses no Case and says what to do", async (context) => {
  const agent = withBug(context);
  const disk = await smallDisk(context, agent, agent.stateDir);
  expect(await failTest(agent).stop()).toEqual(bounce);
  await agent.quiet();
  disk.fill();
  await agent.start();
  expect((await agent.edit(answer(7)).stop())?.decision).toBeUndefined();
  expect(await agent.cx(prove)).toMatchObject(refusal(noSpace));
  await agent.quiet();

  disk.useUpInodes();
  expect((await failTest(agent).stop())?.decision).toBeUndefined();
  const examined = await examine(agent);
  expect(examined).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(noSpace) });
  expect(examined.stderr).toContain("not stored");
  expect(agent.errors().filter(({ remedy }) => !/disk/.test(remedy))).toEqual([]);
  const before = agent.checkout();
  expect(await agent.cx(["ledger", "prune", "--keep", "0"])).toMatchObject(refusal(/ledger.*disk/));
  expect(agent.checkout()).toEqual(before);
  await expectToRecover(agent, disk);
  expect(JSON.parse((await agent.cx(["ledger", "verify", "--json"])).stdout)).toMatchObject({ ok: true, checked: 4 });
});

test("a full disk under the temporary folder costs the reruns, and the record still counts", async (context) => {
  const agent = withBug(context);
  const disk = await smallDisk(context, agent, agent.env.TMPDIR);
  disk.fill();
  const unstarted = expect.stringMatching(/could not be started.*(?:write|space).*free.*disk/i);
  expect(await examine(agent)).toMatchObject({ exitCode: 0, stdout: unstarted });
  disk.useUpInodes();
  expect(await agent.cx(prove)).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(noSpace) });
  expect(await failTest(agent).stop()).toEqual({ ...bounce, systemMessage: expect.stringContaining("no space left") });
  await expectToRecover(agent, disk);
});

test("a full disk under the user's state folder costs nothing", async (context) => {
  const agent = world(context);
  const disk = await smallDisk(context, agent, join(agent.home, ".local/state"));
  disk.fill({ spareBytes: 20_000 });
  expect(await (await agent.start()).edit(answer(7)).stop()).toEqual(bounce);
  expect(await agent.hook({})).toBeUndefined();
  await expectToRecover(agent, disk);
});

test("a first snapshot that does not fit gives the space back", async (context) => {
  const noise = () => crypto.getRandomValues(new Uint8Array(30_000));
  const agent = world(context);
  agent.repo.write(Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`data/${index}`, noise()])));
  await smallDisk(context, agent, agent.stateDir);
  await agent.start();
  await agent.quiet();
  expect(agent.errors()).toMatchObject([{ message: expect.stringMatching(/space/i) }]);
  expect(agent.leftovers()).toEqual([]);
});

test("a test that fills the disk refutes nothing, and its copy is not kept", async (context) => {
  const filling = "grep -qx 42 answer.txt || head -c 8000000 /dev/zero >junk || exit 1";
  const agent = world(context, shop(filling));
  // The copy and the ledger share the disk, as they do on most machines.
  await smallDisk(context, agent, agent.stateDir);
  agent.env.TMPDIR = agent.stateDir;
  expect((await breakTest(agent).stop())?.decision).toBeUndefined();
  await agent.quiet();
  const { cases } = JSON.parse((await agent.cx(["ledger", "list", "--json"])).stdout);
  expect(cases.filter(({ work }) => !work)).toMatchObject([{ verdict: "warning" }]);
  expect(cases.map(({ verdict }) => verdict)).not.toContain("refuted");
  const { bfree, blocks } = statfsSync(agent.seen(agent.stateDir));
  expect(bfree / blocks).toBeGreaterThan(0.5);
});
