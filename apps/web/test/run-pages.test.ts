import { readFileSync } from "node:fs";
import { join } from "node:path";
import { modelServer } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { court, decision, stageOf } from "../../../packages/council/test/court.ts";
import { downloaded, eventually, look, openPage, press, sees } from "./browser.ts";
import { launch, seatAt, userWith, withLedger } from "./launch.ts";
import { buggyRepo, proposal, staleRepo, testOf } from "./projects.ts";

/** A reply that waits until the test lets it go. */
function held(reply) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(reply);
  });
  return { released, release };
}

test("instructions are scanned, filtered, downloaded, and repaired after a confirmation", async (context) => {
  const repo = staleRepo();
  const file = join(repo.root, "AGENTS.md");
  const original = readFileSync(file, "utf8");
  const page = await openPage(context, await launch(userWith(), repo.root, ["--no-open", "--execute"]), "Instructions");
  await sees(page, "Nothing has been scanned yet");
  await press(page, "Scan");
  const statements = page.getByRole("list", { name: "Statements" });
  await sees(statements, /command runs/);
  expect(await statements.innerText()).toMatch(/^\W*refuted.*src\/cart\.js/is);
  expect(await statements.innerText()).not.toContain("small functions");
  await statements.locator("summary").first().click();
  await sees(statements, "Its place is taken by src/basket.js");
  await statements.locator("summary", { hasText: "command runs" }).click();
  await sees(statements, "run by cx: exit 0");
  expect(JSON.parse((await downloaded(page, "SARIF")).text).runs[0].results).toHaveLength(1);
  expect(await downloaded(page, "HTML")).toMatchObject({
    name: "cx-scan.html",
    text: expect.stringContaining("src/cart.js"),
  });

  await press(page, "Preview the repair");
  await sees(page, "+- Totals are in `src/basket.js`.");
  expect(await page.locator("main").innerText()).not.toContain("cx fix");
  await look(page, "instructions");
  await press(page, /^advisory/);
  await eventually(() => statements.locator("q").allTextContents()).toEqual(["- Always prefer small functions."]);

  repo.write({ "AGENTS.md": `${original}\nMore.\n` });
  await press(page, "Revalidate");
  await sees(page, "AGENTS.md has changed since the patch was made");
  expect(await page.getByRole("button", { name: "Apply" }).isDisabled()).toBe(true);
  repo.write({ "AGENTS.md": original });
  await press(page, "Revalidate");
  await sees(page, "Verified at");

  await page.reload();
  await press(page, "Apply");
  await look(page, "confirm");
  // The safe answer has the focus.
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(readFileSync(file, "utf8")).toBe(original);
  await press(page, "Apply");
  await press(page, "Write 1 file");
  await sees(page, "Nothing is stale now");
  expect(readFileSync(file, "utf8")).toBe(original.replace("cart.js", "basket.js"));
});

test("a repair is refused before the confirmation, keeps the scan's options, and gives way to a newer scan", async (context) => {
  const repo = staleRepo("- Test with `npm test`.\n");
  repo.commit({ "package.json": { name: "shop", scripts: { hello: "node -e 0", test: "node gone.js" } } });
  const text = readFileSync(join(repo.root, "AGENTS.md"), "utf8");
  repo.write({ "AGENTS.md": `${text}\nMore.\n` });
  const page = await openPage(context, await launch(userWith(), repo.root, ["--no-open", "--execute"]), "Instructions");
  await press(page, "Scan");
  await sees(page, "2 statements are stale");
  await press(page, "Preview the repair");
  await sees(page.getByRole("alert"), "AGENTS.md has uncommitted changes");
  expect(await page.getByRole("button", { name: "Apply" }).isDisabled()).toBe(true);

  repo.commit();
  await press(page, "Revalidate");
  await press(page, "Apply");
  await press(page, "Write 1 file");
  await sees(page, "1 statement is stale");
  await sees(page, "Applied.");
  repo.commit({ "AGENTS.md": text });
  await press(page, "Scan again");
  await sees(page, "2 statements are stale");
  expect(await page.getByText("Applied.").count()).toBe(0);

  await press(page, "Preview the repair");
  await sees(page, "Verified at");
  repo.write({ "AGENTS.md": "Totals are in `src/basket.js`.\n" });
  await press(page, "Scan again");
  await page.getByText("Verified at").waitFor({ state: "hidden" });
});

test("the Detective fails, refines and proves across a reload; its Case is rerun and bundled", async (context) => {
  const second = held({ data: proposal("sum(-2, 3)", 5, 1) });
  const replies = [{ data: proposal("sum(2, 3)", 5, 6, 'console.log("<b>bold</b>"); ') }, second.released];
  const model = await modelServer(() => replies.shift() ?? { hang: true });
  const [user, repo] = [userWith(seatAt(model)), buggyRepo()];
  const page = await openPage(context, await launch(user, repo.root), "Detective");
  await page.getByLabel("Bug report").fill("sum(-2, 3) gives 5, and should give 1");
  await page.getByLabel("Buggy revision").fill("no-such-branch");
  await press(page, "Find a proof");
  await sees(page.getByRole("alert"), "no-such-branch");
  await page.getByLabel("Buggy revision").fill("HEAD");
  await page.getByLabel("Fixed revision").fill("WORKTREE");
  await page.keyboard.press("Control+Enter");

  const attempts = page.getByRole("list", { name: "Attempts" });
  await sees(attempts, "refused");
  await page.reload();
  await sees(page, "Asking local (refine the test)");
  await sees(attempts, "refused");
  expect(await page.getByLabel("Bug report").inputValue()).toContain("should give 1");
  await attempts.getByText("The test and its logs").click();
  await sees(attempts.locator(".log"), "<b>bold</b>");
  await look(page, "detective-running");
  second.release();
  await sees(page.getByRole("region", { name: "Result" }), "proven");
  expect(await attempts.locator(".badge").allTextContents()).toEqual(["✗refused", "✓admitted"]);
  await sees(attempts, "fails on buggy · passes on fixed");
  await look(page, "detective");
  const saved = await downloaded(page, "Save the test");
  expect(saved).toMatchObject({ name: "sign.test.js", text: testOf("assert.equal(sum(-2, 3), 1);") });
  await press(page, "Copy the test");
  await sees(page, "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(saved.text);

  await page.getByRole("link", { name: "Open the Case" }).click();
  const gates = page.getByRole("region", { name: "Gates" });
  await eventually(() => gates.getByText("cleared").count()).toBe(7);
  const [buggy, fixed] = await page.getByRole("region", { name: "Evidence" }).locator(".side").all();
  expect([await buggy.innerText(), await fixed.innerText()]).toEqual([
    expect.stringMatching(/^buggy.*1 failed/i),
    expect.stringMatching(/^fixed.*1 passed/i),
  ]);
  expect((await buggy.boundingBox()).y).toBe((await fixed.boundingBox()).y);
  await sees(page, "assert.equal(sum(-2, 3), 1);");
  await look(page, "case-proof");

  const caseId = page.url().split("/").at(-1);
  const study = {
    id: "00000000000a",
    name: "minimize",
    caseId,
    createdAt: new Date().toISOString(),
    headline: "It shrinks to one line.",
  };
  withLedger(repo, (ledger) =>
    ledger.addStudy({ ...study, figures: [], tables: [], listings: [], notes: [], data: {} }),
  );
  await sees(page.getByRole("region", { name: "Study: minimize" }), study.headline);

  const bundle = await downloaded(page, "signed bundle");
  const key = join(user.home, ".config/crossexamine/signing-key.pub.pem");
  expect(await user.json(repo.root, ["bundle", "verify", bundle.path, "--key", key])).toMatchObject({ ok: true });
  await sees(page, `cx bundle verify ${bundle.name} --key ${key}`);
  expect((await user.cx(repo.root, ["bundle", "verify", bundle.path])).stderr).toContain(key);
  await press(page, "Run it again");
  await page.locator(".callout.good").getByRole("link", { name: "Open the new Case" }).waitFor();

  await page.getByRole("link", { name: "Detective" }).click();
  await press(page, "Find a proof");
  await sees(page, "Asking local");
  await press(page, "Cancel");
  await sees(page, "You cancelled this run");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the Prosecutor shows what it proved, and leaves the rest to the Silence Ledger", async (context) => {
  const suspicion = (summary, path, body) => ({
    summary,
    file: "sum.js",
    line: 1,
    test: { path, content: testOf(body) },
  });
  const suspicions = [
    suspicion("Zero is mishandled", "zero.test.js", "assert.equal(sum(0, 1), 1);"),
    suspicion("A negative first number loses its sign", "sign.test.js", "assert.equal(sum(-2, 3), 1);"),
  ];
  const model = await modelServer([{ data: { suspicions } }, { data: { label: "unintended" } }]);
  const page = await openPage(context, await launch(userWith(seatAt(model)), buggyRepo().root), "Prosecutor");
  await page.getByLabel("What the change is meant to do").fill("Only tidies sum.js");
  await page.getByLabel("Base revision").fill("HEAD~1");
  await page.getByLabel("Head revision").fill("HEAD");
  await press(page, "Review the change");

  const result = await page.getByRole("region", { name: "Result" }).innerText();
  expect(result).toMatch(/1 behaviour change proven.*regression.*sum\.js:1.*loses its sign/is);
  expect(result).not.toMatch(/Zero|the other way round/);
  expect(await page.getByRole("region", { name: "The search" }).innerText()).toMatch(/Zero.*refused.*sign.*admitted/is);
  expect(model.requests[0].text).toContain("Only tidies sum.js");
  await look(page, "prosecutor");
  await page.getByRole("link", { name: "Silence Ledger" }).click();
  await sees(page.getByRole("list", { name: "Cases" }), "Zero is mishandled");
});

test("a review says that it failed, and a label that the seat never gave is not its opinion", async (context) => {
  const test = { path: "sign.test.js", content: testOf("assert.equal(sum(-2, 3), 1);") };
  const suspicions = [{ summary: "The sign is lost", file: "sum.js", line: 1, test }];
  const replies = [];
  const model = await modelServer(() => replies.shift() ?? { status: 400 });
  const page = await openPage(context, await launch(userWith(seatAt(model)), buggyRepo().root), "Prosecutor");
  await page.getByLabel("Base revision").fill("HEAD");
  await page.getByLabel("Head revision").fill("HEAD");
  await press(page, "Review the change");
  await sees(page, "“Base revision” names an earlier state");

  await page.getByLabel("Base revision").fill("HEAD~1");
  await press(page, "Review the change");
  await sees(page, "The seat failed before anything was proven");
  replies.push({ hang: true });
  await press(page, "Review the change");
  await eventually(() => replies.length).toBe(0);
  await press(page, "Cancel");
  await sees(page, "You cancelled this run");
  expect(await page.locator(".headline").innerText()).toMatch(/cancelled before anything was proven/);

  replies.push({ data: { suspicions } });
  await press(page, "Review the change");
  await sees(page, "The seat did not say whether this was intended");
  expect((await downloaded(page, "Save the test")).text).toBe(test.content);
});

test("Ask keeps a long question, its finished calls and an earlier ruling, and lays out what models write", async (context) => {
  const answer = "## שלום\n\nזו תשובה.\n\n| Store | Writers |\n|---|---|\n| SQLite | one |";
  let ruling = { status: 400 };
  const { configs, servers } = await court({
    small: { answer: { text: answer } },
    strong: { frame: { text: "Which? ".repeat(1300) }, decision: () => ruling },
  });
  const page = await openPage(context, await launch(userWith(configs), buggyRepo().root), "Ask");
  const [question, framing] = [page.getByLabel("Question", { exact: true }), page.getByLabel("Restated neutrally")];
  const long = "Is SQLite best? ".repeat(600);
  await question.fill(long);
  await press(page, "Ask");
  await framing.waitFor();
  await question.fill("Something else?");
  await sees(page, "The question has changed since it was restated");
  await question.fill(long);

  const edited = `${long}And for one writer?`;
  await framing.fill(edited);
  await page.getByRole("link", { name: "Ledger" }).click();
  await page.getByRole("link", { name: "Ask" }).click();
  await press(page, "Put it to both");
  await sees(page.getByRole("alert"), "failed at the decision");
  expect(await framing.inputValue()).toBe(edited);
  ruling = { hang: true };
  await press(page, "Try again");
  await sees(page.locator("[aria-current=step]"), "The ruling");
  await press(page, "Cancel");
  await sees(page, "You cancelled this run");
  expect(await framing.inputValue()).toBe(edited);
  ruling = { data: decision };
  await press(page, "Try again");
  await sees(page.getByRole("region", { name: "The ruling" }), "Use Postgres.");
  const stages = Object.values(servers).flatMap(({ requests }) => requests.map(stageOf));
  expect(stages.filter((stage) => stage === "answer" || stage === "review")).toHaveLength(4);

  const answers = page.getByRole("region", { name: "The answers" });
  expect(await answers.locator("h4, td").allTextContents()).toEqual(["שלום", "SQLite", "one"]);
  expect(await answers.getByText("זו תשובה.").evaluate((text) => getComputedStyle(text).direction)).toBe("rtl");
  expect((await downloaded(page, "HTML")).text).toMatch(/<p dir="auto">זו תשובה\.<\/p>.*<td>SQLite<\/td>/s);
  await look(page, "ask-layout");

  await question.fill("And for two writers?");
  await press(page, "Ask");
  await page.getByRole("region", { name: "Earlier rulings" }).locator("summary").click();
  expect((await downloaded(page, "Markdown")).text).toContain("Use Postgres.");
});

test("Ask shows the framing first, then both answers, both critiques and the ruling, as opinion", async (context) => {
  const answer = "Use **SQLite** with `WAL`. ![x](/x.png) <a href=/x>here</a>\n```sql\nPRAGMA journal_mode = WAL;\n```";
  const ruling = held({ data: decision });
  const { configs, sent } = await court({
    small: { answer: { text: answer } },
    strong: { decision: () => ruling.released },
  });
  const page = await openPage(context, await launch(userWith(configs), buggyRepo().root), "Ask");
  await page.getByLabel("Question").fill("Surely SQLite is best?");
  await press(page, "Ask");
  const framing = page.getByLabel("Restated neutrally");
  expect(await framing.inputValue()).toBe("Which database fits?");
  expect(sent("small", "answer")).toBeUndefined();
  await framing.fill("Which database fits one writer?");
  await press(page, "Put it to both");
  await sees(page.locator("[aria-current=step]"), "The ruling");
  ruling.release();

  const section = (name) => page.getByRole("region", { name }).innerText();
  expect(await section("The ruling")).toMatch(
    /opinion.*Use Postgres\..*Measure the writes.*relational.*one writer.*Backups/is,
  );
  for (const text of ["second-answer", "![x](/x.png) <a href=/x>here</a>"])
    expect(await section("The answers")).toContain(text);
  for (const text of ["first-review", "second-review"]) expect(await section("The critiques")).toContain(text);
  expect(await page.locator("main img, main a").count()).toBe(0);
  expect(sent("small", "answer").text).toContain("fits one writer");
  for (const format of ["Markdown", "HTML"]) expect((await downloaded(page, format)).text).toContain("first-review");
  await look(page, "ask");
});
