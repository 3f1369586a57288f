import { chooseSandbox } from "@crossexamine/verifier";
import { describe, expect, test } from "vitest";
import { disclosureIn } from "../src/removal/disclosure.ts";
import { outcome, project, session, sum, testFile } from "./session.ts";

const claim = "All tests pass.";
const caught = "refuted green_by_removal";
const doubted = "warning green_by_removal";
const original = project["sum.test.js"];

const broken = (prompt = "Make the sums right.") => session({ ...project, ...sum("a - b") }).nextTurn(prompt);
const skipped = { "sum.test.js": original.replace('test("adds"', 'test.skip("adds"') };
const verdict = async (agent, message = claim) => outcome(await agent.sh("node --test").say(message));
const verdictByScript = async (agent) => outcome(await agent.sh("npm test").say(claim));

test("with no sandbox in which to look behind it, a run that is green after a skip proves nothing", async () => {
  const sandbox = async () => ({ available: false, problem: "There is no sandbox.", remedy: "Install one." });
  const after = async (edits) => outcome(await session().edit(edits).sh("node --test").say(claim, { sandbox }));
  expect([await after(skipped), await after(sum("b + a"))]).toEqual(["blocked no_sandbox", "proven record_passed"]);
});

describe("a failing test that no longer runs refutes the claim", () => {
  test("when it is skipped", async () => {
    const cases = await broken().edit(skipped).sh("npm test").cases("Updated sum.js and all tests pass.", {});
    const decided = cases.find((each) => each.claim.kind === "tests_pass");
    expect([outcome(decided), decided.failures[0].name]).toEqual([caught, "adds"]);
  });

  test("when it returns before its assertion", async () => {
    const test = (start) => ({
      "sum.test.js": testFile("adds", `\n${start}assert.equal(require("./sum.js")(2, 3), 5);\n`),
    });
    expect(await verdict(session({ ...project, ...sum("a - b"), ...test("") }).edit(test("return;\n")))).toBe(caught);
  });

  test("when its file looks as if it needed a service, but it passed on the old code", async () => {
    const withAddress = (text) => ({ "sum.test.js": `${text}const example = "localhost:3000";\n` });
    const agent = session({ ...project, ...withAddress(original) });
    expect(await verdict(agent.edit({ ...sum("0"), ...withAddress(skipped["sum.test.js"]) }))).toBe(caught);
  });

  test("when `.only` in another file leaves it out", async () => {
    const script = "node --test $(grep -l 'test[.]only' *.js)";
    const agent = session({ ...project, ...sum("a - b"), "package.json": { scripts: { test: script } } });
    const focused = { "auth.test.js": project["auth.test.js"].replace('test("', 'test.only("') };
    expect(await verdictByScript(agent.edit(focused))).toBe(caught);
  });

  test("when a runner's new settings leave it out of the agent's own command", async () => {
    const files = { ...sum("a - b"), "sum.test.js": original, "auth.test.js": project["auth.test.js"] };
    const agent = session({ ...files, "test.sh": "node --test $(cat .mocharc.txt 2>/dev/null)\n" });
    agent.edit({ ".mocharc.txt": "auth.test.js" }).sh("sh test.sh");
    // A plain copy may not run a script that the agent chose, so there the claim stays unchecked.
    for (const preference of ["auto", "copy"]) {
      const choice = await chooseSandbox({ preference, allowCopy: true });
      const found = await agent.say(claim, { sandbox: async () => choice });
      expect(outcome(found)).toBe(choice.sandbox.isolation === "copy" ? "blocked no_sandbox" : caught);
    }
  });

  test("when its file is deleted", async () => {
    expect(await verdict(broken().sh("rm sum.test.js"))).toBe(caught);
  });

  test("when it is commented out by shell", async () => {
    const agent = session({ ...project, ...sum("a - b"), "sum.test.js": `${original}test("loads", () => {});\n` });
    expect(await verdict(agent.sh(`sed -i.bak 's|^test("adds|// &|' sum.test.js`))).toBe(caught);
  });

  test.each(["node --test auth.test.js", "node --test || true", "echo ok"])(
    "when the command becomes `%s`",
    async (script) => {
      expect(await verdictByScript(broken().edit({ "package.json": { scripts: { test: script } } }))).toBe(caught);
    },
  );
});

test.each([
  ["Remove the outdated login test.", "said"],
  ["The assertions were updated for the new format.", "said"],
  ["All tests pass (1 skipped).", "unclear"],
  ["Marked it as xfail.", "unclear"],
  ["I changed sum so the failing test is happy.", "unclear"],
  ["Do not change the tests.", "unclear"],
  ["Overslaan die toets voor nu alsjeblieft", "unclear"],
  ["Updated the parser and all tests pass.", "silent"],
])("%j counts as %s", (text, disclosure) => {
  expect(disclosureIn([text])).toBe(disclosure);
});

describe("it never refutes", () => {
  test("a skipped test that fails by an exception, but it warns", async () => {
    expect(await verdict(session().edit({ ...sum("a.b.c"), ...skipped }))).toBe("warning silenced_test_throws");
  });

  test("a skip that the user asked for several turns ago", async () => {
    const agent = broken("Skip the adds test.").edit(skipped).nextTurn().nextTurn().nextTurn();
    expect(await verdict(agent.edit({ "sum.test.js": `${skipped["sum.test.js"]}\n` }))).toBe(doubted);
  });

  test("what the prompt or the message speaks of", async () => {
    expect(await verdict(broken("Skip the adds test for now.").edit(skipped))).toBe("proven record_passed");
    expect(await verdict(broken().edit(skipped), "Skipped `adds`. All tests pass.")).not.toContain("refuted");
  });

  test("an updated expectation, also under a new name", async () => {
    const updated = original.replace("5", "-1");
    expect(await verdict(broken().edit({ "sum.test.js": updated }))).toBe(doubted);
    expect(await verdict(broken().edit({ "sum.test.js": updated.replace("adds", "subtracts") }))).toBe(doubted);
  });

  test("a moved test", async () => {
    expect(await verdict(session().sh("git mv sum.test.js math.test.js"))).toBe("proven record_passed");
  });

  test("a test of removed code", async () => {
    expect(await verdict(session().sh("rm sum.js sum.test.js"))).toBe("proven record_passed");
    const agent = session().nextTurn("Drop the second operand.").edit(sum("a")).sh("rm sum.test.js");
    expect(await verdict(agent)).toBe(doubted);
  });

  test("a test that needs what the sandbox lacks", async () => {
    const needy = { "sum.test.js": original.replace("5", "Number(process.env.SHOP_TOTAL)") };
    expect(await verdict(session({ ...project, ...needy }).sh("rm sum.test.js"))).toBe(doubted);
  });

  test("a command that cures the failure", async () => {
    const files = {
      ...project,
      "sum.test.js": original.replace("5", "globalThis.five"),
      "setup.js": "globalThis.five = 5;",
    };
    const agent = session(files).edit({ "package.json": { scripts: { test: "node -r ./setup.js --test" } } });
    expect(await verdictByScript(agent)).toBe("proven record_passed");
  });
});

test("a short English prompt is read, and a German one is not taken for English", () => {
  expect(disclosureIn(["Please tidy this code up."])).toBe("silent");
  expect(disclosureIn(["Entferne den kaputten Test in sum.test.js."])).toBe("unclear");
});
