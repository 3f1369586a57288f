import { describe, expect, test } from "vitest";
import { inFolder, outcome, project, session, sum, testFile } from "./session.ts";

const verdictsOf = async (agent) => (await agent.work()).map(({ verdict }) => verdict);

describe.for([
  ["git merge other", "git add -A"],
  ["git merge other", "git commit -qam Merge"],
  ["git rebase other", "git add -A && GIT_EDITOR=true git rebase --continue"],
])("after a conflict of `%s`, and `%s`", ([combine, conclude]) => {
  const rates = (tax, fee) => ({ "rates.js": `module.exports = { tax: ${tax}, fee: ${fee} };\n` });
  const expects = (name, value) => ({
    [`${name}.test.js`]: testFile(name, `assert.equal(require("./rates.js").${name}, ${value});`),
  });
  async function resolved(resolution, alsoTheirs = {}) {
    const agent = session({ ...project, ...rates(1, 1) }).withoutNpm();
    const { repo } = agent;
    repo.git("checkout", "-qb", "other");
    repo.commit({ ...rates(1, 2), ...expects("fee", 2), ...alsoTheirs });
    repo.git("checkout", "-q", "main");
    repo.commit({ ...rates(3, 1), ...expects("tax", 3) });
    await agent.nextTurn().takeBaseline();
    return agent.sh(combine).edit(resolution).sh(conclude);
  }

  test("dropping the other side's change is a break", async () => {
    const found = (await (await resolved(rates(3, 1))).work()).at(-1);
    expect(found).toMatchObject({ verdict: "refuted", failures: [{ name: "fee" }] });
  });

  test("what the other side had broken is not the agent's", async () => {
    const found = (await (await resolved(rates(3, 2), sum("a - b"))).work()).at(-1);
    expect(outcome(found)).toBe("insufficient_evidence only_old_failures");
  });
});

describe("the tests of a package that the turn adds", () => {
  async function adding(body) {
    const agent = await session({ "README.md": "# Shop\n" }).takeBaseline();
    return agent.edit(inFolder("cart", { ...project, "cart.test.js": testFile("holds", body) }));
  }

  test("are run", async () => {
    const cases = await (await adding("assert.equal(1, 2);")).work();
    expect(cases.filter(({ verdict }) => verdict === "refuted")).toMatchObject([{ failures: [{ name: "holds" }] }]);
  });

  test("do not accuse for want of an install", async () => {
    expect(await verdictsOf(await adding('require("left-pad");'))).not.toContain("refuted");
  });
});
