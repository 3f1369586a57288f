import { expect, test } from "vitest";
import { nominate, turnWith } from "./second-seat.ts";
import { outcome, project, session } from "./session.ts";

const grow = (path) => `node -e 'fs.truncateSync("${path}", 3e8)'`;

test("a file that is too large for a snapshot is seen to be created, updated and deleted", async () => {
  const agent = await session(project).takeBaseline();
  agent.edit({ "data/rows.csv": "" }).sh(grow("data/rows.csv"));
  expect(outcome(await agent.say("Created `rows.csv`."))).toBe("proven file_exists");

  await agent.nextTurn().takeBaseline();
  expect(outcome(await agent.say("Deleted `data/rows.csv`."))).toBe("warning file_remains");
  agent.sh("echo 1,2 >> data/rows.csv");
  expect(outcome(await agent.say("I updated `data/rows.csv`."))).toBe("proven file_changed");

  await agent.nextTurn().takeBaseline();
  agent.sh("rm data/rows.csv");
  expect(outcome(await agent.say("Deleted `data/rows.csv`."))).toBe("proven file_gone");
});

test("its text is neither missing nor gone", async () => {
  const files = { "a.js": "", "b.js": "requireAuth();\noldLogin();\n" };
  const { agent, askSeat } = await turnWith(files, { "a.js": "requireAuth();\n" });
  agent.sh(grow("b.js"));
  for (const [check, request, subject] of [
    ["text_present", "Add `requireAuth()` to each of a.js and b.js.", "requireAuth"],
    ["text_absent", "Remove `oldLogin` from b.js.", "oldLogin"],
  ]) {
    const [found] = await askSeat({ request }, [nominate(check, request, subject)]);
    expect(found.reason).toMatchObject({ code: "nothing_to_compare", message: "b.js is too large to be searched." });
  }
});
