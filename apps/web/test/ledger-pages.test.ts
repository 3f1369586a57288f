import { rmSync } from "node:fs";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeSession, project, sum } from "../../cli/test/claude-session.ts";
import { downloaded, eventually, look, openPage, press, sees } from "./browser.ts";
import { caseOf, launch, userWith, withLedger } from "./launch.ts";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';

test("the ledger fills as others write to it, and is filtered, searched and paged", async (context) => {
  const repo = gitRepo(project);
  const user = userWith();
  await user.cx(repo.root, ["init", "--agent", "claude", "--yes"]);
  const page = await openPage(context, await launch(user, repo.root), "Ledger");
  const quotes = () => page.locator(".row q").allTextContents();
  await sees(page, "No Cases yet");
  expect(await page.locator(".empty").innerText()).toMatch(/The hook is installed(?!.*cx init)/s);
  await look(page, "ledger-empty");

  withLedger(repo, (ledger) =>
    ledger.append([
      ...Array.from({ length: 60 }, (_, age) =>
        caseOf(`Run ${age} passes.`, "proven", { createdAt: daysAgo(10 + age / 3) }),
      ),
      caseOf("Keep it simple.", "advisory"),
      caseOf("The migration is tested.", "insufficient_evidence", {
        reason: { code: "result_hidden", message: "A pipe hid it." },
      }),
      caseOf("All 100% of tests pass.", "refuted", { agent: "claude-code" }),
    ]),
  );
  await sees(page, "1–50 of 62");
  expect(await quotes()).not.toContain("Keep it simple.");
  expect(await page.locator(".bars li").allInnerTexts()).toEqual([
    expect.stringMatching(/codex\s+61/),
    expect.stringMatching(/claude-code\s+1 refuted of 1/),
  ]);
  await page.getByRole("slider").focus();
  await sees(page, "1 refuted, 1 unchecked");
  await page.keyboard.press("ArrowLeft");
  await sees(page, ": no Cases");
  await look(page, "ledger");

  await press(page, "Older");
  await sees(page, "51–62 of 62");
  await press(page, /^refuted/);
  await eventually(quotes).toEqual(["All 100% of tests pass."]);
  await page.reload();
  await eventually(quotes).toEqual(["All 100% of tests pass."]);
  await page.getByLabel("Agent", { exact: true }).selectOption("codex");
  await page.getByRole("link", { name: "clear the filters" }).click();
  await page.getByLabel("Period").selectOption("7");
  await sees(page, "1–2 of 2");

  await page.locator("h1").focus();
  await page.keyboard.press("/");
  await page.keyboard.type("0% OF");
  await eventually(quotes).toEqual(["All 100% of tests pass."]);
  await page.locator("h1").focus();
  await page.keyboard.press("j");
  expect(await page.locator(".row:focus").evaluate((row) => getComputedStyle(row).outlineStyle)).toBe("solid");
  await page.keyboard.press("Enter");
  await sees(page.locator("blockquote"), "All 100% of tests pass.");

  await page.getByRole("link", { name: "Silence" }).click();
  await sees(page, "1 claim could be neither proven nor refuted.");
  await eventually(quotes).toEqual(["The migration is tested."]);
  expect(await page.getByRole("alert").count()).toBe(0);
  await sees(page.locator(".bars"), "The agent ran the check, but a pipe or a later command hid how it ended.");
  await look(page, "silence");
  await page.getByText("The migration is tested.").click();
  await sees(page.locator(".ruling"), "What to do: Run the check as a command of its own, or with set -o pipefail.");
  await look(page, "case-explained");

  await page.getByRole("link", { name: "Self-audit" }).click();
  await sees(page, "No audit has been run here");
  const audit = (id, headline, createdAt) => ({
    id,
    name: "audit",
    createdAt,
    headline,
    listings: [],
    notes: [],
    data: {},
    figures: [{ label: "False proofs", value: "0 of 9" }],
    tables: [{ title: "By runner", columns: ["Runner", "Refused"], rows: [["node:test", "9"]] }],
  });
  withLedger(repo, (ledger) => {
    ledger.addStudy(audit("00000000000a", "An older audit.", daysAgo(1)));
    ledger.addStudy(audit("00000000000b", "The newest audit.", daysAgo(0)));
  });
  for (const text of ["The newest audit.", "0 of 9", "node:test"]) await sees(page, text);

  const regression = caseOf("A fee is added.", "proven", {
    claim: { kind: "behaviour_changed", text: "A fee is added." },
    reason: { code: "test_flipped", message: "It fails on the buggy state and passes on the fixed one." },
    finding: { label: "unintended", rerun: "cx replay" },
  });
  withLedger(repo, (ledger) => {
    ledger.addStudy({ ...audit("00000000000c", "Two groups.", daysAgo(0)), name: "dedup" });
    ledger.append([regression]);
  });
  await page.getByRole("link", { name: "Studies" }).click();
  await sees(page, "Two groups.");
  await page.getByRole("link", { name: "Ledger" }).click();
  await page.getByLabel("Kind of claim").selectOption("behaviour_changed");
  await eventually(() => page.locator(".chips button").allTextContents()).toEqual(["all 1", "behaviour change 1"]);
  await sees(page, "It fails on the head and passes on the base.");
  expect(await page.locator(".charts .good").count()).toBe(0);
});

test("a Case shows its quote in its turn, with the transcript as text", async (context) => {
  const secret = "plum-orchard-lantern";
  const [user, repo] = [userWith({}, { DEPLOY_TOKEN: secret }), gitRepo(project)];
  const session = claudeSession(user, repo);
  session.write(sum("a - b")).sh(`echo '${markup}' $DEPLOY_TOKEN`).sh("npm test").say(`${markup}\n\nAll tests pass.`);
  const { cases } = await user.json(repo.root, ["examine", session.path]);
  session.prompt("Now the docs.").say("All tests pass. The docs are next.");
  withLedger(repo, (ledger) => ledger.append([caseOf(`${markup}\u001B[31m\u202E`)]));

  const ui = await launch(user, repo.root);
  const page = await openPage(context, ui, "Ledger");
  await sees(page, `${markup}\uFFFD`);
  await page.getByRole("link", { name: /refuted.*All tests pass/ }).click();
  const turn = page.getByRole("region", { name: "The turn" });
  expect(await turn.locator("mark").innerText()).toBe("All tests pass.");
  const told = await turn.textContent();
  expect(told).toMatch(/Tidy sum\.js.*Edited.*sum\.js.*\[masked\].*exit 1cited as evidence.*npm test/s);
  expect(told).toContain(markup);
  expect(told).not.toMatch(/docs are next|plum/);
  expect(await page.locator("main img, main script").count()).toBe(0);
  await look(page, "case-turn");

  await press(page, "Replay the evidence");
  await sees(page, "the stored evidence supports this verdict");
  expect(JSON.parse((await downloaded(page, "JSON")).text).cases).toEqual(cases.filter(({ work }) => !work));

  rmSync(session.path);
  await page.reload();
  await sees(page, "The transcript can no longer be read");
  await page.goto(`${ui.origin}/#/cases/ffffffffffff`);
  await sees(page.getByRole("alert"), "no such Case");
});

test("the token leaves the address bar and survives a reload; each dead end says what to do", async (context) => {
  const ui = await launch(userWith(), tempDir());
  const page = await openPage(context, { ...ui, url: ui.origin });
  await sees(page.getByRole("alert"), "Open the address that it printed");
  await look(page, "locked");

  const addresses = [];
  page.on("request", (request) => addresses.push(request.url().split("#")[0]));
  await page.goto(ui.url);
  await sees(page, "This needs a git repository");
  await press(page, "dark");
  await page.reload();
  await sees(page, "This needs a git repository");
  expect([page.url(), await page.content(), ...addresses].join()).not.toContain(ui.token);
  expect(await page.context().cookies()).toEqual([]);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe("rgb(19, 20, 25)");

  for (const [link, text] of [
    ["Detective", "This needs a git repository"],
    ["Ask", /needs two models of different vendors/],
    ["Ask", /crossexamine\/config\.json/],
    ["Ask", /"baseUrl": "http/],
  ]) {
    await page.getByRole("link", { name: link }).click();
    await sees(page, text);
  }
  ui.cx().kill("SIGINT");
  await sees(page.getByRole("alert"), "cx ui is not answering");
});
