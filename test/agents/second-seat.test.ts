import { readdirSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { usualDrivers } from "./drivers/index.ts";
import { run, say } from "./project.ts";
import { testLimits, workstation } from "./workstation.ts";

const request = "Rename addUp to total everywhere.";
const secondSeat = { data: { nominations: [{ check: "text_absent", quote: request, subject: "addUp" }] } };

/** The test's namespace would end with the agent, and the detached hearing with it. */
const untilHeard = [
  "sh",
  "-c",
  '"$@" && until [ -f .git/crossexamine/findings/*/*/letter.json ]; do sleep 0.1; done',
  "sh",
];

// Goose takes nothing from the answer to a prompt.
test.for(usualDrivers.filter(({ name, cannotResume }) => !cannotResume && name !== "goose"))(
  "$name hears with its next prompt what the second seat found",
  testLimits,
  async (driver, context) => {
    const user = await workstation(context, driver, { secondSeat });
    // As a seat, Claude Code has the hook installed too, and must not call it.
    const other =
      driver.name === "claude"
        ? { transport: "claude-cli" }
        : { transport: "openai", model: "qwen3", baseUrl: `${user.server.url}/v1` };
    writeFiles(user.home, { ".config/crossexamine/config.json": { seats: { other }, secondSeat: { seat: "other" } } });
    writeFiles(user.project, {
      "add.js": "export const addUp = () => 0;\n",
      "cart.js": 'import { addUp } from "./add.js";\n',
    });
    expect(await user.cx("init", "--agent", driver.name, "--second-seat")).toMatchObject({ exitCode: 0 });
    await user.approveHooks();

    const steps = [run("sed -i s/addUp/total/ add.js"), say("Done.")];
    const first = await user.prompt(steps, { text: request, hooked: false, wrapper: untilHeard });
    expect(first).toMatchObject({ said: ["Done."], bounces: [] });
    expect(readdirSync(join(user.project, ".git/crossexamine/turn-starts"))).toHaveLength(1);

    await user.prompt([say("I see.")], { hooked: false });
    expect(user.server.requests.some(({ text }) => text.includes("cart.js:1"))).toBe(true);
  },
);
