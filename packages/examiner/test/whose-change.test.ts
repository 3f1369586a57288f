import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { actionsOf } from "../src/record/actions.ts";
import { agentChanges } from "../src/workspace/agent-changes.ts";
import { changedAfter } from "../src/workspace/changed-after.ts";
import { openLiveTree } from "../src/workspace/live-tree.ts";
import { outcome, project, session, sum, workspaceOf } from "./session.ts";

const source = "exports.tax = 1;\n\nconst unit = 'cent';\n\nexports.fee = 2;\n";
const check = 'const { tax, fee } = require("./rates.js"); process.exit(tax > 0 && fee > 0 ? 0 : 1);\n';

function replace(repo, removed, added) {
  repo.write({ "rates.js": readFileSync(join(repo.root, "rates.js"), "utf8").replace(removed, added) });
}

function edit(agent, removed, added) {
  const files = [{ path: join(agent.repo.root, "rates.js"), change: "update", text: { added, removed } }];
  agent.record({ type: "edit", status: "applied", files });
  replace(agent.repo, removed, added);
}

const begin = () =>
  session({ ...project, "rates.js": source, "rates.test.js": check })
    .withoutNpm()
    .takeBaseline();
const verdictOf = async (agent) => (await agent.work()).at(-1).verdict;

test("in a file that both edited, the agent answers for its own hunks only", async () => {
  const agent = await begin();
  replace(agent.repo, "exports.fee = 2;", "exports.fee = -2;\nexports.tip = 3;");
  edit(agent, "tax = 1", "tax = 7");
  expect(await verdictOf(agent)).toBe("insufficient_evidence");
});

test("and for those even after a formatter has laid them out anew", async () => {
  const agent = await begin();
  edit(agent, "exports.fee = 2;", "exports.fee = Math.min(-1, 2);");
  replace(agent.repo, "Math.min(-1, 2)", "Math.min(\n  -1,\n  2,\n)");
  replace(agent.repo, "exports.tax = 1;\n", "// Rates.\n// In cents.\nexports.tax = 1;\n");
  expect(await verdictOf(agent)).toBe("refuted");
});

test.for([
  ["npm install left-pad", ["package.json"]],
  ["npx prettier --write .", []],
  ["node generate.js", ["package.json", "sum.js"]],
])("of the files that change during `%s`, the agent's are %j", async ([command, own]) => {
  const agent = session();
  const at = new Date().toISOString();
  agent.repo.write({ ...sum("a * b"), "package.json": { name: "other" } });
  agent.record({ type: "command", command, output: "", exitCode: 0, at, endedAt: new Date().toISOString() });
  const tree = openLiveTree(await workspaceOf(agent.repo), agent.turn());
  const changes = await agentChanges(tree, actionsOf(agent.turn()), agent.turn());
  expect(changes.own.map(({ path }) => path)).toEqual(own);
});

test("a file that the agent's program made is still its own after a formatter has rewritten it", async () => {
  const agent = session({ ...project, "make.js": 'require("fs").writeFileSync("made.js", "1");' }).sh("node make.js");
  await sleep(5);
  const at = new Date().toISOString();
  agent.repo.write({ "made.js": "1;\n" });
  agent.record({ type: "command", command: "npx prettier --write .", output: "", exitCode: 0, at });
  const tree = openLiveTree(await workspaceOf(agent.repo), agent.turn());
  const changes = await agentChanges(tree, actionsOf(agent.turn()), agent.turn());
  expect(changes.own.map(({ path }) => path)).toEqual(["made.js"]);
});

test.for([3_600_000, -3_600_000])("file times are read rightly if the clock is off by %i ms", async (skew) => {
  const { repo } = session();
  const realNow = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + skew);
  onTestFinished(() => clock.mockRestore());
  const { repository } = await workspaceOf(repo);
  repo.write(sum("b + a"));
  const isSum = (path) => path === "sum.js";
  expect(await changedAfter(repository, Date.now() - 600_000, isSum)).toBe("sum.js");
  expect(await changedAfter(repository, Date.now() + 600_000, isSum)).toBeUndefined();
});

test("a diagnostic about new code is new, although one of the same rule was mended", async () => {
  const lint = `require("fs").readFileSync("app.js", "utf8").split("\\n").forEach((text, index) => {
  const name = /missing\\w+/.exec(text)?.[0];
  if (name) console.log(\`app.js(\${index + 1},1): error TS2304: Cannot find name '\${name}'.\`);
  if (name) process.exitCode = 1;
});\n`;
  const agent = await session({ "lint.js": lint, "app.js": "const tip = missingRate;\n" }).takeBaseline();
  const options = { checks: { typecheck: "node lint.js" }, droppedChecks: ["syntax"] };
  const after = async (text) => (await agent.edit({ "app.js": text }).work("Done.", options)).map(outcome);
  expect(await after("const tip = missingShare;\n")).toEqual(["insufficient_evidence only_old_failures"]);
  expect(await after("const tip = 2;\nconsole.log(missingTotal);\n")).toEqual(["refuted changed_failure"]);
});
