import { beforeEach, expect, test, vi } from "vitest";
import { nominate, turnWith } from "./second-seat.ts";
import { outcome, project, session, sum, testFile } from "./session.ts";

const asked = vi.hoisted(() => ({ times: 0 }));
const fault = "not built for this platform";

vi.mock("@ast-grep/napi", () => ({
  get parse() {
    asked.times++;
    throw new Error(fault);
  },
}));

beforeEach(() => {
  asked.times = 0;
});

test("neither the record nor a green rerun needs the parser", async () => {
  const onRecord = await session().withoutNpm().edit(sum("b + a")).sh("node --test").say("All tests pass.");
  const rerun = await session().withoutNpm().edit(sum("b + a")).say("All tests pass.");
  expect([outcome(onRecord), outcome(rerun), asked.times]).toEqual(["proven record_passed", "proven rerun_passed", 0]);
});

test("a plain failure is still refuted", async () => {
  expect(outcome(await session().withoutNpm().edit(sum("0")).say("All tests pass."))).toBe("refuted new_failure");
  expect(asked.times).toBeGreaterThan(0);
});

test("an import that reads the user's variables still excuses a failure", async () => {
  const files = {
    ...project,
    ".gitignore": ".env",
    "settings.js": 'exports.region = process.env.SHOP_REGION ?? "us";',
  };
  const agent = session(files).withoutNpm();
  agent.repo.write({ ".env": "SHOP_REGION=eu" });
  agent.edit({ "new.test.js": testFile("is European", 'assert.equal(require("./settings.js").region, "eu");') });
  expect(outcome(await agent.say("All tests pass."))).toBe("warning missing_resource");
});

test("a fix is not proven, and the reason names the cause", async () => {
  const agent = session({ ...project, ...sum("a - b") }).withoutNpm();
  agent.edit({ ...sum("a + b"), "new.test.js": testFile("adds", 'assert.equal(require("./sum.js").sum(1, 1), 2);') });
  const { verdict, reason } = await agent.say("I fixed the bug.");
  expect([verdict, reason.message]).toEqual(["insufficient_evidence", expect.stringContaining(fault)]);
});

test("a leftover name is not refuted, since it may be a namesake", async () => {
  const users = (name) => ({ "users.js": `export function ${name}() {}\n` });
  const caller = { "cart.js": 'import { getUser } from "./users.js";\ngetUser();\n' };
  const { askSeat } = await turnWith({ ...users("getUser"), ...caller }, users("loadUser"));
  const request = "Rename getUser to loadUser everywhere.";
  const [found] = await askSeat({ request }, [nominate("text_absent", request, "getUser")]);
  expect(outcome(found)).toBe("warning not_tied_to_words");
});
