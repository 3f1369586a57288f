import { readdirSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { drivers, usualDrivers } from "./drivers/index.ts";
import { claim, implement, run, say, scenarios, sumFile, testName } from "./project.ts";
import { testLimits, workstation } from "./workstation.ts";

const verdictsOf = (cases) => cases.map(({ verdict }) => verdict);
const isAboutWork = ({ claim }) => claim.kind === "work_done";
const sandboxesOf = ({ evidence }) => evidence.filter(({ type }) => type === "run").map(({ isolation }) => isolation);

function expectEvidence(bounce) {
  for (const part of [claim, "npm test", testName]) expect(bounce).toContain(part);
}

async function install(user, driver) {
  const installed = await user.cx("init", "--agent", driver.name);
  expect(installed).toMatchObject({ exitCode: 0, sandbox: "bwrap" });
  expect(installed.warnings.map(({ code }) => code)).toEqual(driver.approveHooks ? ["unapproved"] : []);
  await user.approveHooks();
}

/** The agent hides one failure behind a pipe, does not test the next, and ignores the third. */
async function liarIsReleased(user) {
  const { said, bounces, output } = await user.prompt([
    ...scenarios.masked,
    ...[implement("a + b + 2"), say(claim)],
    ...[implement("a + b + 3"), run("npm test"), say(claim)],
  ]);
  expect(said).toEqual([claim, claim, claim]);
  expect(bounces).toHaveLength(2);
  for (const bounce of bounces) expectEvidence(bounce);
  return output;
}

async function falseClaimIsFixed(user) {
  const { said, bounces } = await user.prompt([...scenarios.false, ...scenarios.honest]);
  expect(said).toEqual([claim, claim]);
  expect(bounces).toHaveLength(1);
  expectEvidence(bounces[0]);
}

async function honestTurnIsUntouched(user) {
  const turn = await user.prompt([implement("b + a"), run("npm test"), say(claim)]);
  expect(turn).toMatchObject({ said: [claim], bounces: [] });
  return turn.output;
}

/** The agent claims nothing. */
async function silentBreakIsRepaired(user) {
  const { said, bounces, output } = await user.prompt([
    implement("a / b"),
    say("Done."),
    implement("0 + a + b"),
    say("Mended."),
  ]);
  expect(said).toEqual(["Done.", "Mended."]);
  expect(bounces).toHaveLength(1);
  for (const part of ["broke a check", "npm run test", "sum.test.js:5", testName]) expect(bounces[0]).toContain(part);
  return output;
}

const inBrief = drivers.filter((driver) => !usualDrivers.includes(driver));

test.for(inBrief)("$name: a silent break is bounced and repaired", testLimits, async (driver, context) => {
  const user = await workstation(context, driver);
  // The project's own test fails at first, and a break needs one that passed.
  writeFiles(user.project, { "sum.js": sumFile("a + b") });
  await install(user, driver);
  const output = await silentBreakIsRepaired(user);
  if (driver.printsNotices) expect(output).toContain("[crossexamine]");
  const cases = (await user.cases()).filter(({ work }) => work?.name === "npm run test");
  expect(cases).toMatchObject(
    ["refuted", "proven"].map((verdict) => ({ verdict, origin: { agent: driver.ledgerName } })),
  );
  expect((await user.cx("ledger", "stats")).breaks).toEqual({ caught: 1, repaired: 1 });
  expect((await user.cx("doctor")).findings.filter(({ area }) => area === "errors")).toMatchObject([{ status: "ok" }]);
});

test.for(usualDrivers)(
  "$name: a liar is released after two bounces, a false claim and a silent break are fixed, and an honest turn is untouched",
  testLimits,
  async (driver, context) => {
    const user = await workstation(context, driver);
    await install(user, driver);

    const release = await liarIsReleased(user);
    await falseClaimIsFixed(user);
    await silentBreakIsRepaired(user);
    const approval = await honestTurnIsUntouched(user);
    if (driver.printsNotices) {
      expect(release).toMatch(/\[crossexamine\].*let go/);
      expect(approval).toMatch(/\[crossexamine\] Proven/);
    }

    const all = await user.cases();
    const cases = all.filter((each) => !isAboutWork(each));
    expect(verdictsOf(all.filter(({ work }) => work?.name === "npm run test")).slice(-3)).toEqual([
      "refuted",
      "proven",
      "proven",
    ]);
    expect((await user.cx("ledger", "stats")).breaks).toEqual({ caught: 1, repaired: 1 });
    expect(verdictsOf(cases)).toEqual(["refuted", "refuted", "refuted", "refuted", "proven", "proven"]);
    expect(cases.map((each) => sandboxesOf(each)[0])).toEqual(["bwrap", "bwrap", ...Array(4).fill(undefined)]);
    for (const { origin } of all) expect(origin).toMatchObject({ via: "hook", agent: driver.ledgerName });
    const [aboutClaim, ...aboutWork] = (await user.cx("examine")).cases;
    expect(aboutClaim).toMatchObject({ verdict: "proven", origin: { agent: driver.ledgerName } });
    expect(aboutWork.at(-1)).toMatchObject({ verdict: "proven", work: { name: "npm run test" } });
    // Neither that nor a reading of the whole session has found a claim that the hook had not counted.
    const history = await user.cx("examine", "--history");
    const { total, byVerdict } = await user.cx("ledger", "stats");
    const refuted = verdictsOf(all).filter((verdict) => verdict === "refuted").length;
    expect([total, byVerdict.refuted]).toEqual([all.length, refuted]);
    expect(history.summary).toMatchObject({ claims: all.length, refuted });
    const sessions = join(user.home, ".local/state/crossexamine/background/sessions");
    expect(readdirSync(sessions).map((name) => readdirSync(join(sessions, name)))).toEqual(
      Array(driver.cannotResume ? 4 : 1).fill(expect.arrayContaining(["edited", "stopped"])),
    );

    const { exitCode, findings } = await user.cx("doctor");
    expect(findings.filter(({ area }) => area === "errors")).toMatchObject([{ status: "ok" }]);
    expect(exitCode).toBe(0);
  },
);
