import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { negativeTest } from "../../apps/cli/test/proven-bug.ts";
import { project, sum } from "../../apps/hook/test/machine.ts";
import { isThorough, killRepeatedly, sandboxesFor, timeout } from "./kills.ts";
import { answer, bounce, breakTest, shop, world } from "./world.ts";

/** Each run leaves two processes that would outlive the test, one of them in a session of its own. */
const lingering = "sleep 100 >/dev/null 2>&1 & setsid sleep 100 >/dev/null 2>&1 &";

/** Runs the command, which may be killed, and checks what must hold however it ended. */
async function survive(agent, args, options, moment) {
  const before = agent.checkout();
  const result = await agent.cx(args, options);
  await agent.quiet().catch((error) => Promise.reject(new Error(`${moment}: ${error.message}`, { cause: error })));
  expect(agent.checkout(), moment).toEqual(before);
  expect(agent.ledger((ledger) => ledger.verify()).problems, moment).toEqual([]);
  if (result.signal) return result;
  expect(result.stderr, moment).not.toContain("internal error");
  if (args[0] === "hook") expect([result.exitCode, result.stderr], moment).toEqual([0, ""]);
  return result;
}

const isSilentOrSaysKilled = ({ stdout }) => /^$|^\{"systemMessage":"[^"]*ended early \(SIGKILL\)/.test(stdout);

function expectStored(agent, { stdout }, moment) {
  const reported = stdout === "" ? [] : JSON.parse(stdout).cases;
  for (const each of reported)
    expect(
      agent.ledger((ledger) => ledger.get(each.id)),
      moment,
    ).toEqual(each);
  return reported.map(({ verdict }) => verdict);
}

/** A draft is left alone while its writer may be alive, so time is moved on before the last run. */
async function expectToHeal(agent, lastRun) {
  const longAgo = new Date(Date.now() - 2 * 24 * 60 * 60 * 1000);
  for (const path of [...agent.leftovers(), join(agent.stateDir, "snapshots/pruned")]) {
    if (existsSync(path)) utimesSync(path, longAgo, longAgo);
  }
  await lastRun();
  await agent.quiet();
  expect(agent.leftovers()).toEqual([]);
}

async function wholeTurn(agent) {
  agent.repo.write(answer(42));
  await agent.start();
  expect(await agent.edit(answer(crypto.randomUUID())).stop()).toEqual(bounce);
}

test("a turn start that is killed leaves the stop able to judge", { timeout }, async (context) => {
  const agent = world(context);
  await killRepeatedly(async (options, moment) => {
    agent.repo.write({ ...answer(42), "notes.txt": moment });
    const input = JSON.stringify(agent.prompt(moment).startPayload(moment));
    const result = await survive(agent, ["hook"], { ...options, input }, moment);
    expect(isSilentOrSaysKilled(result), moment).toBe(true);
    expect(await agent.edit(answer(moment)).sh("sh test.sh").stop(), moment).toEqual(bounce);
    await agent.quiet();
    return result;
  });
  await expectToHeal(agent, () => wholeTurn(agent));
});

describe("kill -9 of", () => {
  test.for(sandboxesFor(["copy"]))("a stop with a rerun in %s", { timeout }, async (sandbox, context) => {
    const agent = world(context, shop(lingering), { sandbox });
    await killRepeatedly(async (options, moment) => {
      const stored = agent.cases().length;
      const input = JSON.stringify(breakTest(agent).say("All tests pass.").stopPayload("All tests pass."));
      const result = await survive(agent, ["hook"], { ...options, input }, moment);
      if (isSilentOrSaysKilled(result) && moment !== "no kill") return result;
      expect(JSON.parse(result.stdout), moment).toEqual(bounce);
      expect(agent.outcomes().slice(stored), moment).toEqual(["refuted new_failure"]);
      return result;
    });
    await expectToHeal(agent, () => wholeTurn(agent));
    const unexpected = agent.errors().filter(({ message }) => !message.includes("ended early (SIGKILL)"));
    expect(unexpected).toEqual([]);
  });

  test.for(sandboxesFor(["bwrap"]))("cx examine in %s", { timeout }, async (sandbox, context) => {
    const agent = world(context, shop(lingering), { sandbox });
    async function round(options, moment) {
      breakTest(agent).say("All tests pass.");
      const result = await survive(agent, ["examine", agent.transcript, "--json"], options, moment);
      const verdicts = expectStored(agent, result, moment);
      if (!result.signal) expect(verdicts, moment).toEqual(["refuted", "refuted"]);
      return result;
    }
    await killRepeatedly(round);
    await expectToHeal(agent, () => round({}, "afterwards"));
  });

  test.for(sandboxesFor(["bwrap"]))("cx prove in %s", { timeout }, async (sandbox, context) => {
    const agent = world(context, { ...project, ...sum("Math.abs(a) + b") }, { sandbox });
    agent.repo.write({ ...sum("a + b"), ...negativeTest });
    const args = ["prove", "--buggy", "HEAD", "--fixed", "WORKTREE", "--test", "negative.test.js", "--rounds", "3"];
    async function round(options, moment) {
      const result = await survive(agent, [...args, "--json"], options, moment);
      const verdicts = expectStored(agent, result, moment);
      if (!result.signal) expect(verdicts, moment).toEqual(["proven"]);
      return result;
    }
    await killRepeatedly(round);
    // One run uses the same snapshots and copies as a whole proof.
    const oneRun = async () => {
      const result = await agent.cx(["examine", "--message", "All tests pass.", "--json"]);
      expect(expectStored(agent, result)).toEqual(["proven"]);
    };
    await expectToHeal(agent, isThorough ? () => round({}, "afterwards") : oneRun);
  });
});
