import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { requireTools } from "@crossexamine/testkit";
import { execaSync } from "execa";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

let browser = null;
afterAll(() => browser?.close());

/** A page in a new profile. The test fails if it throws, breaks the security policy or asks anything of another server. */
export async function openPage(context, { url, origin }, route, timezoneId) {
  requireTools(context, "chromium");
  browser ??= await chromium.launch({ executablePath: execaSync("sh", ["-c", "command -v chromium"]).stdout, args });
  const profile = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    timezoneId,
  });
  profile.setDefaultTimeout(60_000);
  const page = await profile.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security|Trusted/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().includes(origin) || faults.push(request.url()));
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") console.error(await page.locator("body").innerText());
    await profile.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  if (route) await page.getByRole("link", { name: route, exact: true }).click();
  return page;
}

export const press = (page, name) => page.getByRole("button", { name }).click();

export const sees = (scope, text) => scope.getByText(text).first().waitFor();

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, "utf8") };
}

/** Checks that nothing sticks out of a narrow window. With CX_SCREENSHOTS set to a folder, also leaves pictures there. */
export async function look(page, name) {
  const folder = process.env.CX_SCREENSHOTS;
  for (const [width, colorScheme] of [[380, "light"], ...(folder ? [[1280, "dark"]] : []), [1280, "light"]]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    if (folder) {
      mkdirSync(folder, { recursive: true });
      await page.screenshot({ path: join(folder, `${name}-${width}-${colorScheme}.png`), fullPage: true });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}
