import { requireTools } from "@crossexamine/testkit";
import { findRepository, readSnapshotFile, takeSnapshot } from "@crossexamine/verifier";
import { describe, expect, test } from "vitest";
import { actionsOf } from "../src/record/actions.ts";
import { agentChanges } from "../src/workspace/agent-changes.ts";
import { openLiveTree } from "../src/workspace/live-tree.ts";
import { inFolder, outcome, project, session, sum, testFile, workspaceOf } from "./session.ts";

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

  test("dropping the other side's change is a break", async (context) => {
    requireTools(context, "bwrap");
    const found = (await (await resolved(rates(3, 1))).work()).at(-1);
    expect(found).toMatchObject({ verdict: "refuted", failures: [{ name: "fee" }] });
  });

  test("what the other side had broken is not the agent's", async () => {
    const found = (await (await resolved(rates(3, 2), sum("a - b"))).work()).at(-1);
    expect(outcome(found)).toBe("insufficient_evidence only_old_failures");
  });
});

describe("after a step that leaves no commit", () => {
  const rates = (tax, fee) => ({ "rates.js": `module.exports = { tax: ${tax}, fee: ${fee} };\n` });

  /** The branch `other` has an earlier commit, and then one that clashes with the last of `main`. */
  async function after(command, edits) {
    const agent = session({ ...project, ...rates(1, 1), "tip.js": "1" });
    const { repo } = agent;
    repo.git("checkout", "-qb", "other");
    repo.commit({ "earlier.js": "1" });
    repo.commit({ ...rates(1, 2), "tip.js": "2" });
    repo.git("checkout", "-q", "main");
    repo.commit({ ...rates(2, 1), "tip.js": "1" });
    repo.commit(rates(3, 1));
    const baseline = await takeSnapshot(await findRepository(repo.root));
    agent.nextTurn().sh(command).edit(edits).sh("git add -A");
    const tree = openLiveTree({ ...(await workspaceOf(repo)), baseline }, agent.turn());
    return agentChanges(tree, actionsOf(agent.turn()), agent.turn());
  }
  const pathsOf = ({ own }) => own.map(({ path }) => path);

  test.for([
    ["git cherry-pick other", "tax: 1, fee: 2", undefined],
    ["git checkout -qb port && git cherry-pick other", "tax: 1, fee: 2", undefined],
    ["git merge --squash other", "tax: 1, fee: 2", "1"],
    ["git revert --no-edit HEAD~1", "tax: 1, fee: 1", undefined],
  ])("a conflict of `%s` is held against both sides", async ([command, theirs, earlier]) => {
    const changes = await after(command, { ...rates(9, 9), ...sum("a * b") });
    expect(pathsOf(changes)).toEqual(["sum.js"]);
    const [one, other] = changes.sides.map(
      ({ control }) =>
        (path) =>
          readSnapshotFile(control, path),
    );
    expect(await one("rates.js")).toContain("tax: 3, fee: 1");
    expect(await other("rates.js")).toContain(theirs);
    expect([await other("sum.js"), await other("earlier.js")]).toEqual([sum("a + b")["sum.js"], earlier]);
  });

  test("an edit to a file that came in whole is the agent's, and what came in is not", async () => {
    const { control } = await after("git cherry-pick -n other~1", { "earlier.js": "2" });
    expect(await readSnapshotFile(control, "earlier.js")).toBe("1");
  });

  test("nothing is the agent's if it is not known what came in", async () => {
    const changes = await after("git cherry-pick -n main..other", { ...rates(9, 9), "earlier.js": "2" });
    expect([pathsOf(changes), changes.isInDoubt]).toEqual([[], true]);
  });

  test("one that was aborted has brought in nothing", async () => {
    expect(pathsOf(await after("git merge other; git merge --abort", rates(9, 9)))).toEqual(["rates.js"]);
  });
});

describe("the tests of a package that the turn adds", () => {
  async function adding(body) {
    const agent = await session({ "README.md": "# Shop\n" }).takeBaseline();
    return agent.edit(inFolder("cart", { ...project, "cart.test.js": testFile("holds", body) }));
  }

  test("are run", async (context) => {
    requireTools(context, "bwrap");
    const cases = await (await adding("assert.equal(1, 2);")).work();
    expect(cases.filter(({ verdict }) => verdict === "refuted")).toMatchObject([{ failures: [{ name: "holds" }] }]);
  });

  test("do not accuse for want of an install", async () => {
    expect(await verdictsOf(await adding('require("left-pad");'))).not.toContain("refuted");
  });
});
