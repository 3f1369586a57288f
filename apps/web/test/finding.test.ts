import { renameSync } from "node:fs";
import { join } from "node:path";
import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { project } from "../../cli/test/claude-session.ts";
import { eventually, look, openPage, press, sees } from "./browser.ts";
import { caseOf, launch, userWith, withLedger } from "./launch.ts";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

async function ledgerOf(context, cases, { route = "Ledger", timezone } = {}) {
  const [user, repo] = [userWith(), gitRepo(project)];
  withLedger(repo, (ledger) => ledger.append(cases));
  const page = await openPage(context, await launch(user, repo.root), route, timezone);
  return { user, repo, page, quotes: () => page.locator(".row q").allTextContents() };
}

test("search finds what people paste, a chip holds, and Back returns to the row", async (context) => {
  const line = (number) => {
    const text = `Line ${number} says to keep \`src/cart.js\` small.`;
    return caseOf(text, "refuted", {
      claim: { kind: "path_exists", text, source: { file: "AGENTS.md", line: number } },
    });
  };
  const sought = { ...caseOf("The parser now reads every header."), id: "c0ffee123456" };
  const many = Array.from({ length: 40 }, (_, index) => caseOf(`Run ${index} passes.`));
  const { page, quotes } = await ledgerOf(context, [sought, line(4), line(41), ...many]);
  const searches = {
    c0ffee123456: sought,
    "AGENTS.md:4": line(4),
    "  “The parser  now reads every header.” ": sought,
    "header parser": sought,
    "41 keep src/cart.js": line(41),
    "`header`": sought,
  };
  for (const [words, { claim }] of Object.entries(searches)) {
    await page.getByLabel("Search").fill("nothing-has-this");
    await sees(page, "Try fewer words");
    await page.getByLabel("Search").fill(words);
    await eventually(quotes).toEqual([claim.text]);
  }

  await page.getByLabel("Search").fill("");
  await sees(page, "1–43 of 43");
  // Both happen in one task, and so within the pause that typing gets.
  await page.evaluate(() => {
    const search = document.querySelector("[type=search]");
    search.value = "s";
    search.dispatchEvent(new Event("input"));
    document.querySelectorAll(".chips button")[1].click();
  });
  await eventually(() => page.url()).toContain("text=s");
  expect(page.url()).toContain("verdicts=refuted");

  await press(page, /^all/);
  await page.getByText(sought.claim.text).click();
  await sees(page.locator("blockquote"), sought.claim.text);
  await page.goBack();
  await eventually(() => page.locator(".row:focus q").allTextContents()).toEqual([sought.claim.text]);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1000);
});

test("the chart draws the chosen days, in local time and by when the claims were made", async (context) => {
  const past = (text, claimedAt) => caseOf(text, "proven", { origin: { via: "examine", agent: "codex", claimedAt } });
  const agents = Array.from({ length: 8 }, (_, index) =>
    caseOf("Done.", "proven", { origin: { via: "hook", agent: `a${index}` } }),
  );
  const cases = [
    ...agents,
    past("Long ago.", "2025-03-01T23:30:00Z"),
    past("Within the week.", daysAgo(6.9)),
    caseOf("Advice.", "advisory", { createdAt: daysAgo(1) }),
    caseOf("Wrong.", "refuted", { createdAt: daysAgo(3) }),
    caseOf("Right.", "proven", { createdAt: daysAgo(3) }),
    ...Array.from({ length: 300 }, (_, index) => caseOf(`Run ${index}.`, "proven", { createdAt: daysAgo(2) })),
  ];
  const { user, repo, page } = await ledgerOf(context, cases, { timezone: "Asia/Tokyo" });
  await sees(page, "local time");
  await sees(page.locator(".bars"), "4 others");
  await page.getByLabel("Period").selectOption("7");
  const listed = await user.json(repo.root, [
    "ledger",
    "list",
    "--since",
    "7d",
    "--verdict",
    "proven",
    "--verdict",
    "refuted",
  ]);
  expect(listed.cases).toHaveLength(311);
  await sees(page, "of 311");
  // Seven days back from now reach into an eighth.
  expect(await page.locator(".column").count()).toBe(8);
  const heights = await page
    .locator(".column")
    .nth(4)
    .locator("span")
    .evaluateAll((parts) => parts.map((part) => part.offsetHeight));
  expect(heights).toEqual([expect.toSatisfy((height) => height >= 3), expect.toSatisfy((height) => height >= 3)]);
  await page.getByRole("slider").focus();
  await page.keyboard.press("ArrowLeft");
  await sees(page, "only Cases that are not shown");

  await page.getByLabel("Period").selectOption("");
  await page.getByLabel("Search").fill("long ago");
  await eventually(() => page.locator(".axis span").last().innerText()).toBe("Mar 2");
});

test("each reason for silence is in words and leads to its Cases; a hidden exit code is not green", async (context) => {
  const recorded = {
    type: "recorded",
    command: "npm test | tail",
    exitCode: 0,
    outcome: "unknown",
    caveats: [],
    output: "ok",
  };
  const silent = (code, more) =>
    caseOf(`About ${code}.`, "insufficient_evidence", { reason: { code, message: "Silent." }, ...more });
  const codes = ["needs_tree", "no_run", "timed_out", "cancelled", "no_test", "crashed"];
  const hidden = silent("result_hidden", {
    evidence: [{ ...recorded, check: { type: "record", kind: "test" } }],
    origin: { via: "examine", transcript: "/gone.jsonl" },
  });
  const { page, quotes, repo } = await ledgerOf(context, [hidden, ...codes.map((code) => silent(code))], {
    route: "Silence",
  });
  await press(page, "Show 2 other reasons");
  expect(await page.locator(".reasons").innerText()).not.toMatch(/needs.tree/);
  await look(page, "silence-reasons");
  await page.getByRole("link", { name: /a pipe or a later command hid/ }).click();
  await eventually(quotes).toEqual([hidden.claim.text]);
  await page.getByText(hidden.claim.text).click();
  await sees(page, "judged on the transcript alone");
  expect(await page.locator(".side").getAttribute("class")).toContain("quiet");

  await page.getByRole("link", { name: "Ledger" }).click();
  const file = join(repo.root, ".git/crossexamine/ledger.sqlite");
  renameSync(file, `${file}.old`);
  await sees(page, "No Cases yet");
  withLedger(repo, (ledger) => ledger.append([caseOf("In the new ledger.")]));
  await eventually(quotes).toEqual(["In the new ledger."]);
});

test("a cancelled attempt is not called refused, and a shard of an audit says that it is one", async (context) => {
  const reason = { code: "cancelled", message: "Its runs were cancelled." };
  const attempt = { number: 1, test: { path: "a.test.js", content: "" }, outcome: "refused", reason, evidence: [] };
  const usage = { calls: 1, inputTokens: 1, outputTokens: 1 };
  const hunt = { seat: { name: "local" }, hypotheses: [], attempts: [attempt], usage };
  const { page, user, repo } = await ledgerOf(context, [
    caseOf("It is slow.", "insufficient_evidence", { reason, hunt }),
  ]);
  await page.getByText("It is slow.").click();
  await eventually(() => page.locator(".attempts .badge").allTextContents()).toEqual(["·cancelled"]);

  await user.cx(repo.root, ["audit", "--shard", "1/60"]);
  await page.getByRole("link", { name: "Self-audit" }).click();
  await sees(page, "In shard 1/60 alone");
});
