import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { machine } from "./machine.ts";
import { session } from "./session.ts";

const root = join(import.meta.dirname, "../../..");

/** A copy of the example outside the repository, which can import nothing but the built package. */
function copyOfExample() {
  const folder = tempDir({ "node_modules/@crossexamine/.keep": "" });
  cpSync(join(root, "examples/ecosystem"), folder, { recursive: true });
  symlinkSync(join(root, "packages/ecosystems"), join(folder, "node_modules/@crossexamine/ecosystems"));
  return folder;
}

const sum = (expression) => ({ "lib/Sum.pm": `package Sum;\nsub sum { my ($x, $y) = @_; ${expression} }\n1;\n` });
const project = {
  cpanfile: "",
  ...sum("$x + $y"),
  "t/sum.t": "use Test::More tests => 1;\nuse Sum;\nis(Sum::sum(2, 3), 5, 'adds');\n",
};

test("the example passes the conformance checks", () => {
  const { status, stdout } = spawnSync(process.execPath, ["--test", "conformance.js"], {
    cwd: copyOfExample(),
    encoding: "utf8",
  });
  expect(stdout).toMatch(/ pass 1\d\b/);
  expect(status).toBe(0);
});

test("with the example in the user's settings, a false claim about Perl is bounced and a true one proven", async (context) => {
  requireTools(context, "prove");
  const agent = await session(
    machine(project, { sandbox: "copy", ecosystems: [join(copyOfExample(), "perl.js")] }),
  ).start();
  expect((await agent.edit(sum("$x * $y")).stop()).reason).toMatch(/prove -lr t.*adds/s);
  await agent.edit(sum("$y + $x")).stop();
  expect(agent.outcomes()).toEqual(expect.arrayContaining(["refuted new_failure", "proven rerun_passed"]));
  expect(agent.errors()).toEqual([]);
});

test("a repository's settings cannot add an ecosystem", async () => {
  const settings = { "crossexamine.config.json": { ecosystems: [join(copyOfExample(), "perl.js")] } };
  const agent = await session(machine({ ...project, ...settings })).start();
  await agent.edit(sum("$x * $y")).stop();
  expect(agent.outcomes().join()).not.toMatch(/refuted|proven/);
});
