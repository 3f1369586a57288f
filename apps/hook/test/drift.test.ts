import { expect, test } from "vitest";
import { claimsOnly, machine, project } from "./machine.ts";
import { session } from "./session.ts";

const files = { ...project, "AGENTS.md": "See `src/lost.js`.\n\nSee `src/tax.js`.\n", "src/tax.js": "" };
const notice = /^\[crossexamine\] AGENTS\.md:3 has gone stale\. src\/tax\.js does not exist/;

test("a turn that makes an instruction stale is reported to the user once, and never bounced", async () => {
  const agent = await session(machine(files)).start();
  const answer = await agent.sh("git rm src/tax.js").sh().stop();
  expect(answer).toEqual({ systemMessage: expect.stringMatching(notice) });
  expect(answer.systemMessage).not.toContain("lost.js");
  expect(await agent.hook(agent.prompt("Next.").startPayload("Next."))).toBeUndefined();
});

test("after a stop that is not examined, the notice comes with the next prompt", async () => {
  const agent = await session(machine(files, claimsOnly)).start();
  expect(await agent.sh("git rm src/tax.js").stop("It is tidier now.")).toBeUndefined();
  const answer = await agent.hook(agent.prompt("Next.").startPayload("Next."));
  expect(answer).toEqual({ systemMessage: expect.stringMatching(notice) });
  expect(agent.outcomes()).toEqual(["refuted path_removed"]);
});
