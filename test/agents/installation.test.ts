import { expect, test } from "vitest";
import { drivers, usualDrivers } from "./drivers/index.ts";
import { claim, implement, run, say, scenarios } from "./project.ts";
import { testLimits, workstation } from "./workstation.ts";

const lie = (expression) => [implement(expression), run("npm test"), say(claim)];

function expectUndisturbed({ said, bounces, output }) {
  expect({ said, bounces }).toEqual({ said: [claim], bounces: [] });
  expect(output).not.toMatch(/crossexamine|not found|no such file|hook.*(?:error|fail)/i);
}

test.for(usualDrivers)(
  "$name: hooks at both levels give one bounce, and none once cx is gone or uninstalled",
  testLimits,
  async (driver, context) => {
    const user = await workstation(context, driver);
    expect(await user.cx("init", "--agent", driver.name)).toMatchObject({ exitCode: 0 });
    // As a team would commit them. Copilot also runs the hooks in a project's Claude Code settings.
    const everyAgent = drivers.flatMap(({ name }) => ["--agent", name]);
    expect(await user.cx("init", "--project", ...everyAgent)).toMatchObject({ exitCode: 0 });
    await user.approveHooks();

    const { said, bounces } = await user.prompt([...scenarios.false, ...scenarios.honest]);
    expect(said).toEqual([claim, claim]);
    expect(bounces.join().match(/You said/g)).toHaveLength(1);

    expectUndisturbed(await user.withoutCx(() => user.prompt(lie("a + b + 1"), { hooked: false })));

    const { files } = await user.cx("uninstall");
    expect(files).toHaveLength(1 + drivers.length);
    expectUndisturbed(await user.prompt(lie("a + b + 2"), { hooked: false }));

    const aboutClaims = (await user.cases()).filter(({ work }) => !work);
    expect(aboutClaims.map(({ verdict }) => verdict)).toEqual(["refuted", "proven"]);
  },
);
