import { writeFiles } from "@crossexamine/testkit";
import { expect, test, vi } from "vitest";
import { drivers } from "./drivers/index.ts";
import { run, say } from "./project.ts";
import { testLimits, workstation } from "./workstation.ts";

const request = "Rename addUp to total everywhere.";
const secondSeat = { data: { nominations: [{ check: "text_absent", quote: request, subject: "addUp" }] } };

test.for(drivers)(
  "$name hears with its next prompt what the second seat found",
  testLimits,
  async (driver, context) => {
    const user = await workstation(context, driver, { secondSeat });
    const seat = { transport: "openai", model: "qwen3", baseUrl: `${user.server.url}/v1` };
    writeFiles(user.home, {
      ".config/crossexamine/config.json": { seats: { other: seat }, secondSeat: { seat: "other" } },
    });
    writeFiles(user.project, {
      "add.js": "export const addUp = () => 0;\n",
      "cart.js": 'import { addUp } from "./add.js";\n',
    });
    expect(await user.cx("init", "--agent", driver.name, "--second-seat")).toMatchObject({ exitCode: 0 });
    await user.approveHooks();

    const first = await user.prompt([run("sed -i s/addUp/total/ add.js"), say("Done.")], { text: request });
    expect(first).toMatchObject({ said: ["Done."], bounces: [] });
    const heard = async () =>
      expect(await user.cases()).toMatchObject([{ verdict: "refuted", suggestion: { seat: "other" } }]);
    await vi.waitFor(heard, { timeout: 120_000, interval: 500 });

    await user.prompt([say("I see.")]);
    expect(user.server.requests.some(({ text }) => text.includes("cart.js:1"))).toBe(true);
  },
);
