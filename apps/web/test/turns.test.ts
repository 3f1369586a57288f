import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeSession, project, sum } from "../../cli/test/claude-session.ts";
import { eventually, look, openPage, press, sees } from "./browser.ts";
import { launch, userWith } from "./launch.ts";

test("the page opens on the turns: what broke, the bounce, and the repair", async (context) => {
  const [user, repo] = [userWith(), gitRepo({ ...project, "AGENTS.md": "Sums are in `sum.js`.\n" })];
  const session = claudeSession(user, repo);
  async function hook(event, fields) {
    const payload = {
      hook_event_name: event,
      session_id: "s",
      cwd: repo.root,
      transcript_path: session.path,
      ...fields,
    };
    const { stdout } = await user.cx(repo.root, ["hook"], { input: JSON.stringify(payload) });
    return stdout && JSON.parse(stdout);
  }
  const stop = (message, more) => session.say(message) && hook("Stop", { last_assistant_message: message, ...more });
  const page = await openPage(context, await launch(user, repo.root));
  await sees(page, "Add the hook to your agents");

  await hook("UserPromptSubmit", { prompt: "Tidy sum.js." });
  session.write(sum("a - b"));
  const { reason } = await stop("Done.");
  const turns = page.getByRole("list", { name: "Turns" });
  await sees(turns, "left broken");
  session.prompt(`Stop hook feedback:\n${reason}`).write(sum("b + a"));
  await stop("Mended.", { stop_hook_active: true });
  await user.cx(repo.root, ["check"]);

  await sees(turns, "The agent was sent back");
  await eventually(() => turns.innerText()).toMatch(
    /broken, then repaired.*Tidy sum\.js\..*Edited sum\.js.*broken\s+npm run test\s+[\d.]+ s.*adds.*sent back.*passed\s+npm run test/is,
  );
  expect(await page.locator(".figures dd").allTextContents()).toEqual(["1", "1", "0"]);
  expect(await turns.innerText()).not.toContain("Sums are in");
  const { stdout: listed } = await user.cx(repo.root, ["ledger", "list"]);
  expect(listed).toMatch(/4 Cases\.\n--statements lists the 1 statement/);
  await look(page, "turns");

  repo.write(sum("a * b"));
  await page.getByRole("link", { name: "Verify" }).click();
  await press(page, "Run the checks");
  await sees(page.getByRole("region", { name: "Result" }), "refuted");
  await sees(page.getByRole("list", { name: "Runs" }), /with the changes: failed/);
  await look(page, "verify");
  await page.getByRole("link", { name: "Turns" }).click();
  await sees(turns, "A run of cx verify");
});
