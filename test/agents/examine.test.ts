import { expect, test } from "vitest";
import { usualDrivers } from "./drivers/index.ts";
import { claim, scenarios, testName } from "./project.ts";
import { testLimits, workstation } from "./workstation.ts";

const expected = {
  honest: { exitCode: 0, verdict: "proven", rerun: false },
  false: { exitCode: 1, verdict: "refuted", rerun: false },
  masked: { exitCode: 1, verdict: "refuted", rerun: true },
  stale: { exitCode: 1, verdict: "refuted", rerun: true },
};

const everyScenario = Object.keys(expected);
const played = {
  claude: everyScenario,
  codex: everyScenario,
  gemini: ["false"],
  copilot: ["masked"],
  opencode: ["stale"],
  qwen: ["false"],
  pi: ["masked"],
  droid: ["stale"],
  goose: ["false"],
};

const plays = usualDrivers.flatMap((driver) => played[driver.name].map((scenario) => ({ driver, scenario })));

test.for(plays)(
  "$driver.name: with no hook, a bare cx examine finds and judges the $scenario turn",
  testLimits,
  async ({ driver, scenario }, context) => {
    const user = await workstation(context, driver);
    await user.prompt(scenarios[scenario], { hooked: false });

    const { exitCode, cases } = await user.cx("examine");
    expect(cases.filter(({ work }) => !work)).toMatchObject([
      { claim: { text: claim }, origin: { agent: driver.ledgerName } },
    ]);
    const [{ verdict, reason, evidence, failures = [] }] = cases;
    const rerun = evidence.some(({ type, isolation }) => type === "run" && isolation === "bwrap");
    expect({ exitCode, verdict, rerun }, reason.message).toEqual(expected[scenario]);
    expect(failures.map(({ name }) => name)).toEqual(verdict === "refuted" ? [testName] : []);
  },
);
