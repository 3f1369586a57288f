import { readFileSync } from "node:fs";
import { requireTools, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claude } from "./drivers/claude.ts";
import { copilot } from "./drivers/copilot.ts";
import { implement, say, sumFile } from "./project.ts";
import { testLimits, workstation } from "./workstation.ts";

test("claude: a bounce is recorded as feedback, and as no error", testLimits, async (context) => {
  const user = await workstation(context, claude);
  writeFiles(user.project, { "sum.js": sumFile("a + b") });
  await user.cx("init", "--agent", "claude");
  const { bounces } = await user.prompt([implement("a * b"), say("Done."), implement("b + a"), say("Mended.")]);
  expect(bounces).toHaveLength(1);

  const [{ origin }] = await user.cases();
  const records = readFileSync(origin.transcript, "utf8").trimEnd().split("\n");
  expect(records.map((line) => JSON.parse(line)).find(({ subtype }) => subtype === "stop_hook_summary")).toMatchObject({
    hookErrors: [],
    hookAdditionalContext: [expect.stringContaining("broke a check")],
  });
});

test("copilot: a notice shows in its terminal interface", testLimits, async (context) => {
  requireTools(context, "script");
  const user = await workstation(context, copilot);
  await user.cx("init", "--agent", "copilot");
  const inTerminal = "stty cols 200 rows 50; TERM=xterm copilot --allow-all-tools -i Work";
  const { child } = user.converse([implement("a + b"), say("Done.")], ["script", "-qfec", inTerminal, "/dev/null"]);
  let screen = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    screen += chunk;
    if (screen.includes("[crossexamine]")) break;
  }
  expect(screen).toContain("[crossexamine]");
});
