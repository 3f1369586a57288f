import { readFileSync } from "node:fs";
import { requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { claimsOnly } from "../../apps/hook/test/machine.ts";
import { breakTest, patiently, shop, world } from "./world.ts";

// Every script here bounds itself, in case the product does not: 127 processes, 100 seconds, 300 MB of output.

/** A tree of processes that doubles six times. Half of them leave the session, and all ignore polite signals. */
const forking = `trap '' TERM INT HUP
depth=\${1:-0}
if [ "$depth" -lt 6 ]; then
  sh test.sh $((depth + 1)) &
  setsid sh test.sh $((depth + 1)) &
fi
exec sleep 100`;

/** The test passes once its daemon, which keeps the test's output open, has a session of its own. */
const daemonising = `(setsid sh -c ': >ready; exec sleep 100' &)
until [ -e ready ]; do sleep 0.01; done
exit 0`;

const sleepers = (agent) => agent.running().filter(({ command }) => command.startsWith("sleep 100"));

/** The cap lies above the threads that ran when it was set, and other tests come and go. */
const threadsAtMost = () => 2000 + Number(/\/(\d+)/.exec(readFileSync("/proc/loadavg", "utf8"))[1]);

async function expectNoTrace(agent, before) {
  await agent.quiet();
  expect([agent.leftovers(), agent.errors(), agent.checkout()]).toEqual([[], [], before]);
}

describe.for(["bwrap", "copy"])("in %s, a test that", (sandbox) => {
  function unruly(context, script, settings = {}) {
    requireTools(context, "setsid");
    return world(context, shop(script), { sandbox, ...settings });
  }

  test("forks and ignores signals is ended at the deadline", async (context) => {
    const agent = breakTest(unruly(context, forking, { timeoutSeconds: 2 })).say("All tests pass.");
    const before = agent.checkout();
    expect(await agent.cx(["examine", agent.transcript])).toMatchObject({ exitCode: 0 });
    expect(agent.outcomes()).toEqual(["insufficient_evidence timed_out"]);
    await expectNoTrace(agent, before);
  });

  test("forks has a cap on its processes, and ends when cx is killed outright", async (context) => {
    requireTools(context, "prlimit");
    const agent = breakTest(unruly(context, forking)).say("All tests pass.");
    const running = agent.cx(["examine", agent.transcript]);
    await expect.poll(() => sleepers(agent).length, patiently).toBe(127);
    const capOf = (pid) => /^Max processes +\S+ +(\S+)/m.exec(readFileSync(`/proc/${pid}/limits`, "utf8"))[1];
    expect(Number(capOf(sleepers(agent)[0].pid))).toBeLessThan(4096 + threadsAtMost());
    running.kill("SIGKILL");
    await running;
    await agent.quiet();
  });
});

test("a test that floods its output is stopped, and little of it is kept", async (context) => {
  const flooding = shop(`awk 'BEGIN { while (n++ < 300000) printf "%0999d\\n", 0 }'; exit 1`);
  const agent = breakTest(world(context, flooding, claimsOnly));
  const before = agent.checkout();
  expect(await agent.stop()).toBeUndefined();
  expect(agent.outcomes()).toEqual(["insufficient_evidence output_flood"]);
  expect(JSON.stringify(agent.cases()).length).toBeLessThan(30_000);
  await expectNoTrace(agent, before);
});

// Bubblewrap ends a daemon by itself, as the kills of cx examine show.
test("in copy, a test that leaves a daemon passes, and the daemon ends", async (context) => {
  requireTools(context, "setsid");
  const agent = breakTest(world(context, shop(daemonising)));
  const before = agent.checkout();
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("roven") });
  await expectNoTrace(agent, before);
});
