import { existsSync } from "node:fs";
import { join } from "node:path";
import { requireTools } from "@crossexamine/testkit";
import { chooseSandbox } from "@crossexamine/verifier";
import { describe, expect, test } from "vitest";
import { outcome, project, runsOf, session, sum, verdictOnRecord } from "./session.ts";

const claim = "All tests pass.";
const inCopy = { sandbox: () => chooseSandbox({ preference: "copy", allowCopy: true }) };

describe("a check behind a container or a script", () => {
  test.each(["docker compose exec -T api pytest", "docker compose run --rm api pytest", "bash scripts/test.sh"])(
    "counts on the record: %s",
    async (command) => {
      expect(await verdictOnRecord(claim, [command, 0, "3 passed in 0.01s\n"])).toBe("proven record_passed");
      const red = "FAILED test_a.py::test_a - assert 1 == 2\n1 failed, 2 passed in 0.01s\n";
      expect(await verdictOnRecord(claim, [command, 1, red])).toBe("refuted record_failed");
    },
  );

  test("refutes nothing where the container is down", async () => {
    const run = ["docker compose exec api pytest", 1, 'service "api" is not running\n'];
    expect(await verdictOnRecord(claim, run)).toMatch(/^insufficient_evidence/);
  });

  test("is not started again in its container", async () => {
    const agent = session().withoutNpm();
    agent.record({ type: "command", command: "docker compose exec api node --test", exitCode: 0, output: "" });
    const runs = runsOf(await agent.edit(sum("b + a")).say(claim, { checks: {} }));
    expect(runs.map(({ check }) => check.foundIn)).toEqual(["manifest"]);
  });

  test("is not run again in a plain copy", async () => {
    const agent = session({ "a.txt": "" });
    const marker = join(agent.repo.root, "..", "ran");
    agent.edit({ "scripts/test.sh": `touch ${marker}\n` });
    agent.record({ type: "command", command: "sh scripts/test.sh", exitCode: 0, output: "" });
    const decided = await agent.edit(sum("b + a")).say(claim, inCopy);
    expect([outcome(decided), existsSync(marker)]).toEqual(["blocked no_sandbox", false]);
  });
});

describe("in a folder of two languages", () => {
  const cart = (expression) => ({ "cart.py": `def add(a, b):\n    return ${expression}\n` });
  const python = {
    "pytest.ini": "[pytest]\n",
    "test_cart.py": "import cart\ndef test_adds():\n    assert cart.add(2, 3) == 5\n",
  };
  const both = { ...project, ...python, ...cart("a + b") };

  test("a claim is proven by the checks of both", async (context) => {
    requireTools(context, "pytest");
    const decided = await session(both).edit(cart("b + a")).say(claim);
    expect([outcome(decided), runsOf(decided).map(({ check }) => check.argv[0])]).toEqual([
      "proven rerun_passed",
      ["pytest", "npm"],
    ]);
  });

  test("a green run of one does not speak for an edit to the other", async (context) => {
    requireTools(context, "pytest");
    const agent = session(both).edit(cart("a - b")).sh("node --test");
    expect(outcome(await agent.say(claim))).toBe("refuted new_failure");
  });

  test("an old failure of the language that the agent left alone refutes nothing", async (context) => {
    requireTools(context, "pytest");
    const agent = session({ ...both, ...cart("a - b") }).edit(sum("b + a"));
    expect((await agent.say(claim)).verdict).not.toMatch(/refuted|proven/);
  });
});
