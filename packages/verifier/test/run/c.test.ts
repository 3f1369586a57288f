import { gitRepo, requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { built, cart, shop, toolsOf } from "../c-shop.ts";
import { check, live, sandboxNamed, snapshotOf } from "./support.ts";

const timeout = 120_000;
const commands = {
  cmake: ["ctest", "--test-dir", "build", "--output-on-failure"],
  meson: ["meson", "test", "-C", "build", "--print-errorlogs"],
};

const red = {
  failures: [{ name: "totals", cause: "assertion" }],
  summaries: [{ passed: 1, failed: 1 }],
  obstacles: [],
};

describe.each(["auto", "copy"])("in the sandbox %s", (name) => {
  test.for(["cmake", "meson"])(
    "%s builds first, and leaves the user's folder alone",
    { timeout },
    async (system, context) => {
      requireTools(context, ...toolsOf[system]);
      const sandbox = await sandboxNamed(name, context);
      const repo = gitRepo(shop(system));
      live(repo, "sh", "-c", built[system]);
      const control = await snapshotOf(repo);
      repo.write({ "cart.c": cart("+") });
      const subject = await snapshotOf(repo);

      expect((await check(subject, sandbox, commands[system])).reading).toMatchObject(red);
      const green = await check(control, sandbox, commands[system]);
      expect(green.exitCode, green.output).toBe(0);
      expect(() => live(repo, "./build/cart_test")).not.toThrow();
    },
  );
});

test("a project that was never configured is built with its tests switched on", { timeout }, async (context) => {
  requireTools(context, ...toolsOf.cmake);
  const repo = gitRepo({ ...shop("cmake"), "cart.c": cart("+") });
  const run = await check(await snapshotOf(repo), await sandboxNamed("auto", context), commands.cmake);
  expect(run.reading).toMatchObject(red);
});
