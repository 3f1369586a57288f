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

test("a turn that renames a function in the instructions is told the new name", async () => {
  const named = { "AGENTS.md": "Call `addTax()` on each price.\n", "src/tax.js": "export function addTax() {}\n" };
  const agent = await session(machine({ ...project, ...named })).start();
  const answer = await agent.sh("echo 'export function withTax() {}' > src/tax.js").sh().stop();
  expect(answer.systemMessage).toContain(
    "AGENTS.md:1 has gone stale. No code has addTax: an uncommitted change renamed it, and it is now withTax.",
  );
});
