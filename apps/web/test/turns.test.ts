import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeSession, project, sum } from "../../cli/test/claude-session.ts";
import { eventually, look, openPage, press, sees } from "./browser.ts";
import { caseOf, launch, userWith, withLedger } from "./launch.ts";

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
  expect(await page.getByRole("region", { name: "Result" }).innerText()).toMatch(/broken\s+npm run test.*adds/is);
  await sees(page.getByRole("list", { name: "Runs" }), /with the changes: failed/);
  await look(page, "verify");
  await page.getByRole("link", { name: "Turns" }).click();
  await sees(turns, "A run of cx verify");

  const origin = { via: "hook", agent: "codex", session: "other", turn: 1, stop: 1 };
  withLedger(repo, (ledger) => ledger.append([caseOf("Pushed.", "refuted", { origin })]));
  await eventually(() => turns.locator(".turn", { hasText: "Pushed." }).innerText()).toMatch(/^\W*false claim/i);

  await turns
    .locator(".turn", { hasText: "Tidy" })
    .getByRole("link", { name: /broken/ })
    .click();
  await eventually(async () => (await page.locator(".side").allInnerTexts()).slice(0, 2)).toEqual([
    expect.stringMatching(/^without the changes: exit 0/i),
    expect.stringMatching(/^run by cx: exit 1/i),
  ]);
  expect(await page.locator(".ruling").getByText("The check fails every time").count()).toBe(1);
});
