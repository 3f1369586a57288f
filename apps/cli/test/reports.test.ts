import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openLedger } from "@crossexamine/ledger";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, onTestFinished, test } from "vitest";
import { atTheLimit, cart, regression, seatThat, suspecting } from "../../../packages/prover/test/review/cart.ts";
import { detective, falsePass, study } from "../../../packages/report/test/samples.ts";
import { reportValidator, sarifValidator } from "../../../packages/report/test/validators.ts";
import { project, sum } from "./claude-session.ts";
import { negativeTest } from "./proven-bug.ts";
import { newUser } from "./run-cx.ts";

const [reportFaults, sarifFaults] = [reportValidator(), sarifValidator()];

/** Runs the command with every format, and expects each to be valid and to have the totals that were printed. */
async function reportsOf(user, root, command) {
  const folder = tempDir();
  const files = ["r.json", "r.sarif", "r.md", "r.comment.md", "r.html"].map((name) => join(folder, command[0], name));
  const printed = await user.json(root, [...command, ...files.flatMap((file) => ["--report", file])]);
  const [json, sarif, ...texts] = files.map((file) => readFileSync(file, "utf8"));
  const [{ summary }, written, log] = [printed, JSON.parse(json), JSON.parse(sarif)];
  expect([reportFaults(printed), reportFaults(written), sarifFaults(log)]).toEqual([[], [], []]);
  expect(summary.proven + summary.refuted).toBeGreaterThan(0);
  expect([written.summary, log.runs[0].properties.summary]).toEqual([summary, summary]);
  for (const text of texts)
    expect(text).toMatch(new RegExp(`: ${summary.proven} proven[^,]*, ${summary.refuted} refuted`));
  return { cases: printed.cases, results: log.runs[0].results };
}

test("each command writes every format", async () => {
  const user = newUser();
  const repo = gitRepo({ ...project, ...sum("Math.abs(a) + b"), "AGENTS.md": "Run `npm run verify` first.\n" });
  const sides = [
    "--buggy",
    repo.git("rev-parse", "HEAD"),
    "--fixed",
    repo.commit({ ...sum("a + b"), ...negativeTest }),
  ];
  const { cases } = await reportsOf(user, repo.root, [
    "prove",
    ...sides,
    "--test",
    "negative.test.js",
    "--rounds",
    "3",
  ]);
  const others = [
    ["check"],
    ["examine", "--message", "Created `tax.js`."],
    ["replay", cases[0].id],
    ["ledger", "list"],
  ];
  for (const command of others) await reportsOf(user, repo.root, command);
});

test("so does cx review, whose finding is a result in SARIF", async (context) => {
  requireTools(context, "bwrap");
  const server = await modelServer(seatThat({ suspects: suspecting(atTheLimit) }));
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  const repo = gitRepo(cart);
  const range = ["--base", repo.git("rev-parse", "HEAD"), "--head", repo.commit(regression, "Tidy the fees")];
  const user = newUser({ ".config/crossexamine/config.json": { seats } });
  const { results } = await reportsOf(user, repo.root, ["review", ...range, "--rounds", "3"]);
  const physicalLocation = { artifactLocation: { uri: "src/cart.js" }, region: { startLine: 2 } };
  expect(results).toMatchObject([{ level: "error", locations: [{ physicalLocation }] }]);
});

/** A repository whose ledger holds two Cases, a study of the first, and an audit. */
function withStudies() {
  const [user, { root }] = [newUser(), gitRepo()];
  const ledger = openLedger(join(root, ".git/crossexamine"));
  ledger.append([detective, falsePass]);
  ledger.addStudy(study);
  ledger.addStudy({ ...study, id: "555555555555", name: "audit", caseId: undefined, headline: "No false proof." });
  ledger.close();
  return async (...args) => (await user.cx(root, ["ledger", ...args])).stdout;
}

test("cx ledger shows, lists and exports studies", async () => {
  const ledger = withStudies();
  const exported = async (...filters) =>
    (await ledger("export", ...filters))
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ type, id }) => `${type} ${id[0]}`);
  expect(await ledger("show", "aaa")).toMatch(/Refunds are short.*Study: mutation/s);
  expect(await ledger("studies", "--name", "audit")).toMatch(/^555555555555 .* No false proof\.\n1 study\.$/);
  expect(await ledger("show", "555")).toMatch(/^Study: audit/);
  expect(await exported()).toEqual(["case a", "study 4", "case 2", "study 5"]);
  expect(await exported("--verdict", "proven")).toEqual(["case a", "study 4"]);
});

test("in a browser, the HTML report needs no script, loads nothing, and sets the logs side by side", async (context) => {
  requireTools(context, "chromium");
  const file = join(tempDir(), "case.html");
  await withStudies()("show", detective.id, "--report", file);
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ javaScriptEnabled: false });
  const events = [];
  page.on("request", (request) => events.push(request.url())).on("console", (message) => events.push(message.text()));
  await page.goto(pathToFileURL(file).href);

  const boxes = async () => Promise.all((await page.locator(".logs figure").all()).map((log) => log.boundingBox()));
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const [[left, right], light] = [await boxes(), await background()];
  expect([right.y, right.x > left.x]).toEqual([left.y, true]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(events).toEqual([pathToFileURL(file).href]);
});
