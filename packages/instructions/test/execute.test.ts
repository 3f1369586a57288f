import { existsSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, nativeSandbox, requireTools } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, takeSnapshot } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { checkIn } from "./support.ts";

async function run(lines, files, { sandbox, deadlineMs = 60_000 } = {}) {
  const { root } = gitRepo({ ...files, "AGENTS.md": lines.join("\n\n") });
  const snapshot = await takeSnapshot(await findRepository(root));
  const chosen = sandbox ?? (await chooseSandbox({ preference: nativeSandbox, allowCopy: false }));
  const cases = await checkIn(root, { execution: { snapshot, sandbox: chosen, deadlineMs, allowNetwork: false } });
  const commands = cases.filter(({ claim }) => claim.kind === "command_runs");
  return { root, commands, results: commands.map(({ verdict, reason }) => `${verdict} ${reason.code}`) };
}

test("commands run on a copy, and only a failure that repeats without an excuse refutes", async (context) => {
  requireTools(context, "sandbox");
  const { root, results, commands } = await run(
    [
      "Run `node write.js`.",
      "Run `cd web && node here.js`.",
      "Run `node fail.js`.",
      "Run `node needy.js`.",
      "Run `node gone.js`.",
      "Run `node write.js <name>`.",
      "```sh\nnode write.js\nnode fail.js --again\n```",
    ],
    {
      "write.js": 'require("fs").writeFileSync("made.txt", "");',
      "web/here.js": "",
      "fail.js": 'console.error("2 is not 3"); process.exit(1);',
      "needy.js": 'require("a-package-that-is-absent");',
    },
  );
  expect(results).toEqual([
    "proven command_passed",
    "proven command_passed",
    "refuted command_failed",
    "insufficient_evidence missing_resource",
    "insufficient_evidence already_refuted",
    "insufficient_evidence placeholder",
    "proven command_passed",
    "warning failed_in_sandbox",
  ]);
  expect(commands[2].evidence.map(({ role }) => role)).toEqual(["subject", "repeat"]);
  expect(existsSync(join(root, "made.txt"))).toBe(false);
});

test("a command that outlasts the limit is no failure", async (context) => {
  requireTools(context, "sandbox");
  const { results } = await run(
    ["Run `node idle.js`."],
    { "idle.js": "setInterval(() => {}, 1000);" },
    { deadlineMs: 500 },
  );
  expect(results).toEqual(["insufficient_evidence timed_out"]);
});

test("without a sandbox, only the project's own checks run", async () => {
  const sandbox = { ...(await chooseSandbox({ preference: "copy", allowCopy: true })), fallbackReason: "No bwrap." };
  const { results } = await run(
    ["Run `node --test a.test.js`.", "Run `node a.js`."],
    { "a.js": "", "a.test.js": "" },
    { sandbox },
  );
  expect(results).toEqual(["proven command_passed", "blocked no_sandbox"]);
});
