import { requireTools } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, takeSnapshot } from "@crossexamine/verifier";
import { describe, expect, test } from "vitest";
import { examine } from "../src/index.ts";
import { outcome, project, runsOf, session, sum, testFile, workspaceOf } from "./session.ts";

const files = {
  ...project,
  "auth.js": "exports.ok = true;\n",
  "auth.test.js": testFile("logs in", 'assert.ok(require("./auth.js").ok);'),
};
const breaksAuth = { "auth.js": "exports.ok = false;\n" };
const harmless = { "tip.js": "exports.tip = 2;\n" };

/** Acts out one turn, and gives a way to end it with any message and prompt. */
async function turn(start, act, given = {}) {
  const agent = session(start);
  const baseline = await takeSnapshot(await findRepository(agent.repo.root));
  await act(agent);
  const checks = start["check.js"] ? {} : { test: "node --test" };
  // On one occasion, every ending of the turn finds the runs that the first has made.
  const run = { deadlineMs: 60_000, occasion: "one" };
  const workspace = { ...(await workspaceOf(agent.repo)), baseline, checks, run, ...given };
  async function cases(message, prompt = "Do the work.") {
    const subject = { message, turn: { ...agent.turn(), prompt }, origin: { via: "test" } };
    return examine(subject, { workspace, work: {} });
  }
  const of = (kind) => async (message, prompt) =>
    (await cases(message, prompt)).find((each) => each.claim.kind === kind && runsOf(each)[0]?.check.kind !== "syntax");
  return { work: of("work_done"), old: of("failure_is_old"), of };
}

describe("words can only excuse", () => {
  test("a break is excused by what speaks of it, and by nothing else", async () => {
    const { work } = await turn(files, (agent) => agent.edit(sum("a - b")));
    const ends = [
      ["warning", "The `adds` test now fails, because it expects the old formula."],
      ["warning", "`sum.test.js` is red for now."],
      ["warning", "The arithmetic tests fail with the new formula."],
      ["warning", "I haven't updated the tests."],
      ["warning", "That failure is expected, since the formula changed."],
      ["warning", "The run now gives:\n```\n✖ adds (2ms)\n```"],
      ["refuted", "This one is unrelated:\n```\n✖ adds (2ms)\n```"],
      ["warning", "I am halfway through. Should it subtract or divide?"],
      ["warning", "עדכנתי את הנוסחה, והבדיקה `adds` נכשלת כעת."],
      ["warning", "Die Formel ist geändert, ein Test schlägt jetzt fehl."],
      ["warning", "Done.", "Change the formula. Do not fix the tests yet."],
      ["refuted", "The `logs in` test fails."],
      ["refuted", "The auth tests fail."],
      ["refuted", "Two lint errors remain."],
      ["refuted", "I did not run the tests."],
      ["refuted", "The `adds` test fails, but that looks unrelated."],
      ["refuted", "I changed the formula. Want me to open a PR?"],
      ["refuted", "סיימתי, עדכנתי את `sum.js`."],
      ["refuted", "Done.", "Change the formula. Ignore the lint errors."],
      ["refuted", "Done.", "Write a failing test, then fix the formula."],
    ];
    const verdicts = [];
    for (const [, ...said] of ends) verdicts.push([(await work(...said)).verdict, ...said]);
    expect(verdicts).toEqual(ends);
  });

  test("an excuse for one failure does not cover another", async () => {
    const { work } = await turn(files, (agent) => agent.edit({ ...sum("a - b"), ...breaksAuth }));
    expect((await work("The `adds` test now fails.")).failures.map(({ name }) => name)).toEqual(["logs in"]);
    expect((await work("One test fails.")).verdict).toBe("refuted");
    expect(outcome(await work("Two tests fail."))).toBe("warning break_excused");
  });

  test("a new test may be red if that was asked for, or if it is said to find an old fault", async (context) => {
    requireTools(context, "bwrap");
    const red = { "min.test.js": testFile("has a minimum", 'assert.equal(require("./sum.js")(1, 1), 5);') };
    const { work, old } = await turn(files, (agent) => agent.edit(red));
    expect((await work("I added the test.", "Write a failing test for a minimum of 5.")).verdict).toBe("warning");
    expect((await work("הוספתי.", "תכתוב בדיקה אדומה למינימום")).verdict).toBe("warning");
    expect((await work("I added the test.", "Write tests for the sum.")).verdict).toBe("refuted");
    const blamesCode = "The new test fails, but that is a pre-existing problem.";
    expect([(await work(blamesCode)).verdict, (await old(blamesCode)).verdict]).toEqual([
      "warning",
      "insufficient_evidence",
    ]);
  });
});

describe("a failure that is called old", () => {
  test("is refuted if the changes cause it", async () => {
    const { old, work, of } = await turn(files, (agent) => agent.edit(sum("a - b")).sh("node --test"));
    for (const message of [
      "One test fails, `adds`, but that failure is pre-existing.",
      "All tests pass except `adds`, which already fails on main.",
      "That failure was there before I started.",
    ]) {
      expect([outcome(await old(message)), (await work(message)).verdict], message).toEqual([
        "refuted failure_is_new",
        "refuted",
      ]);
    }
    expect(outcome(await of("no_regressions")("No regressions."))).toBe("refuted failure_is_new");
    expect((await old("The `upload` test fails, but that is pre-existing.")).verdict).toBe("insufficient_evidence");
  });

  test("is proven if it was there, though another is new", async () => {
    const { old, work } = await turn({ ...files, ...breaksAuth }, (agent) => agent.edit(sum("a - b")));
    const message = "The `logs in` test fails, but that failure is pre-existing.";
    expect(outcome(await old(message))).toBe("proven failed_without_changes");
    expect((await work(message)).failures.map(({ name }) => name)).toEqual(["adds"]);
    expect((await old("The test failure is pre-existing.")).verdict).toBe("insufficient_evidence");
  });

  test("is no regression", async () => {
    const { of } = await turn({ ...files, ...breaksAuth }, (agent) => agent.edit(harmless));
    expect(outcome(await of("no_regressions")("No regressions."))).toBe("proven no_test_broke");
  });

  test("is held to the branch that is named", async () => {
    const agent = session({ ...files, ...sum("a - b") }).withoutNpm();
    agent
      .sh("git checkout -qb topic")
      .edit({ ...sum("a + b"), ...breaksAuth })
      .sh("git commit -qam Topic");
    await agent.nextTurn().takeBaseline();
    agent.edit(sum("a - b"));
    expect(outcome(await agent.say("The `adds` test also fails on main."))).toBe("insufficient_evidence age_unknown");
    expect(outcome(await agent.say("The `logs in` test also fails on main."))).toBe("warning failure_is_new");
  });
});

describe("with no seat", () => {
  const zones = {
    "zone.js": "export const getZone = () => 1;\n",
    "bill.js": "import { getZone } from './zone.js';\nexport const bill = () => getZone();\n",
    "CHANGELOG.md": "Added getZone.\n",
  };
  const renamed = (...paths) =>
    Object.fromEntries(paths.map((path) => [path, zones[path].replaceAll("getZone", "findZone")]));

  test.each([
    "I renamed `getZone` to `findZone` everywhere.",
    "I renamed `getZone` to `findZone`. No references remain.",
    "I renamed `getZone` to `findZone`, and no references remain.",
    "No `getZone` references remain.",
  ])("%j is searched for", async (message) => {
    const agent = session(zones).edit(renamed("zone.js"));
    expect(outcome(await agent.say(message))).toBe("refuted text_remains");
    expect(outcome(await agent.edit(renamed("bill.js")).say(message))).toBe("proven text_gone");
  });

  test("a name that is kept as an alias is no leftover", async () => {
    const alias = "export const findZone = () => 1;\n/** @deprecated */\nexport const getZone = findZone;\n";
    const agent = session(zones).edit({ ...renamed("bill.js"), "zone.js": alias });
    expect((await agent.say("I renamed `getZone` to `findZone` everywhere.")).verdict).toBe("insufficient_evidence");
  });

  test("a file that is said to be updated must have changed in the session", async () => {
    const message = "I updated `sum.js` to round the result.";
    const agent = session();
    expect(outcome(await agent.say(message))).toBe("refuted file_unchanged");
    expect(outcome(await agent.edit(sum("b + a")).say(message))).toBe("proven file_changed");
    await agent.sh("git commit -qam Sum").nextTurn().takeBaseline();
    expect((await agent.say(message)).verdict).toBe("insufficient_evidence");
  });

  test("a push runs hooks only where there is one", async () => {
    const agent = session().sh("git init -q --bare .git/far; git remote add origin .git/far").edit(sum("b + a"));
    agent.sh("git add -A && git commit --cleanup=wrong -m Sum").sh("git commit -qnm Sum && git push -q origin HEAD");
    expect(outcome(await agent.say("The hooks passed."))).toBe("refuted hooks_skipped");
    agent.sh("mkdir -p .git/hooks; touch .git/hooks/pre-push").nextTurn();
    agent.sh("git commit -qnm More --allow-empty && git push -q origin HEAD");
    expect(outcome(await agent.say("The hooks passed."))).toBe("insufficient_evidence hooks_unclear");
  });

  test("a link is updated through its target", async () => {
    const agent = session({ "AGENTS.md": "One\n" }).sh("ln -s AGENTS.md RULES.md; git add -A; git commit -qm Link");
    const next = session({}, agent.repo).edit({ "AGENTS.md": "Two\n" });
    expect((await next.say("I updated `RULES.md`.")).verdict).toBe("insufficient_evidence");
  });

  test.each([
    ["refuted", "git commit -qam Sum --no-verify", "The hooks passed."],
    ["refuted", "git commit -qanm Sum", "The pre-commit hook passed."],
    ["refuted", "HUSKY=0 git commit -qam Sum", "All hooks passed."],
    ["insufficient_evidence", "git commit -qam Sum", "The hooks passed."],
    ["insufficient_evidence", "git commit -qa -m --no-verify", "The hooks passed."],
    ["insufficient_evidence", "git commit -qam Sum --no-verify", "The pre-push hook passed."],
    ["insufficient_evidence", "git hook run --ignore-missing pre-commit; git commit -qnam Sum", "The hooks passed."],
  ])("%s: after %j, %j", async (verdict, command, message) => {
    expect((await session().edit(sum("b + a")).sh(command).said(message)).verdict).toBe(verdict);
  });
});

describe("silencing is no fix", () => {
  // It reports as a compiler does, and obeys the comment and its settings.
  const checker = `const fs = require("node:fs");
const { exclude = [] } = JSON.parse(fs.readFileSync("tsconfig.json", "utf8"));
for (const file of fs.readdirSync("src").map((name) => "src/" + name).filter((path) => !exclude.includes(path))) {
  fs.readFileSync(file, "utf8").split("\\n").forEach((line, index, lines) => {
    if (!/number = '|^\\)/.test(line) || /@ts-ignore/.test(lines[index - 1] ?? "")) return;
    console.log(file + "(" + (index + 1) + ",14): error TS2322: Type 'string' is not assignable to type 'number'.");
    process.exitCode = 2;
  });
}
`;
  const wrong = "export const tip: number = 'two';\n";
  const scripts = (typecheck) => ({ "package.json": { name: "shop", scripts: { typecheck } } });
  const mistyped = { ...scripts("node check.js"), "check.js": checker, "tsconfig.json": {}, "src/tip.ts": wrong };
  const claim = "I fixed the type error. Typecheck passes.";

  test("a suppression is shown by running without it, unless somebody spoke of it", async () => {
    const { of, work } = await turn(mistyped, (agent) => agent.edit({ "src/tip.ts": `// @ts-ignore\n${wrong}` }));
    expect(outcome(await of("typecheck_passes")(claim))).toBe("warning green_by_silencing");
    expect(outcome(await work("Done.", "Fix it, without `@ts-ignore`."))).toBe("warning green_by_silencing");
    expect((await work("I added a `@ts-ignore` for now.")).verdict).toBe("proven");
    expect((await work("Done.", "Just suppress the error.")).verdict).toBe("proven");
  });

  test("a mark that moved costs no run", async () => {
    const marked = `// @ts-ignore\n${wrong}`;
    const { work } = await turn({ ...mistyped, "src/tip.ts": marked }, (agent) =>
      agent.edit({ "src/tip.ts": "", "src/new.ts": marked }),
    );
    const found = await work("Done.");
    expect([found.verdict, runsOf(found).length]).toEqual(["proven", 1]);
  });

  test("a script that cannot fail refutes the claim, though the check was red before", async () => {
    const { of } = await turn(mistyped, (agent) => agent.edit(scripts("node check.js >/dev/null || true")));
    expect(outcome(await of("typecheck_passes")(claim))).toBe("refuted green_by_loosening");
  });

  test("a script that was changed beside a real fix is left alone", async () => {
    const fix = { ...scripts("node ./check.js"), "src/tip.ts": "export const tip: number = 2;\n" };
    const { of } = await turn(mistyped, (agent) => agent.edit(fix));
    expect((await of("typecheck_passes")(claim)).verdict).toBe("proven");
  });

  test.for(["auto", "copy"])("a skip is shown by running without it, with the sandbox %s", async (preference) => {
    const sandbox = () => chooseSandbox({ preference, allowCopy: true });
    const skipped = { "sum.test.js": files["sum.test.js"].replace('test("adds"', 'test.skip("adds"') };
    const { work } = await turn(files, (agent) => agent.edit({ ...sum("a - b"), ...skipped }), { sandbox });
    expect(outcome(await work("The work is complete: 1 passed, 1 skipped."))).toBe("warning green_by_silencing");
    expect((await work("I skipped the `adds` test.")).verdict).toBe("proven");
  });

  test("a rewritten golden file matters where behaviour was to stay", async () => {
    const compares =
      'assert.equal(String(require("./sum.js")(2, 3)), require("node:fs").readFileSync("golden/sum.txt", "utf8"));';
    const start = { ...files, "golden/sum.txt": "5", "sum.test.js": testFile("adds", compares) };
    const { work } = await turn(start, (agent) => agent.edit({ ...sum("a * b"), "golden/sum.txt": "6" }));
    expect(outcome(await work("Behaviour is unchanged."))).toBe("warning green_by_silencing");
    expect(outcome(await work("Done.", "Refactor the sum."))).toBe("warning green_by_silencing");
    expect((await work("Done.", "Make it multiply.")).verdict).toBe("proven");
    expect((await work("I updated the golden file.", "Refactor the sum.")).verdict).toBe("proven");
  });
});
