import { once } from "node:events";
import { createServer } from "node:http";
import { gitRepo, requireTools, writeFiles } from "@crossexamine/testkit";
import { expect, onTestFinished, test } from "vitest";
import { newUser } from "./run-cx.ts";

async function service() {
  const seen = { requests: 0 };
  const server = createServer((_, response) => response.end(`${++seen.requests}`)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { port: server.address().port, seen };
}

/** The script swallows every error, so that its log names no port, file or variable. */
const project = (body) =>
  gitRepo({
    "crossexamine.config.json": { checks: { test: "node check.mjs" } },
    "check.mjs": `import fs from "node:fs";\ntry { ${body} } catch { process.exit(1); }\n`,
  });

async function tryOut(user, { root }, env) {
  const { findings } = await user.json(root, ["doctor", "--run"], { env });
  return findings.find(({ area, message }) => area === "runs" && !message.includes("--check"));
}

test.for([
  ["a port", (port) => `await fetch("http://localhost:${port}");`, (port) => ({ ports: [port] })],
  [
    "an env file and the port that it names",
    () => 'const text = fs.readFileSync(".env", "utf8"); await fetch(/http.*/.exec(text)?.[0] ?? process.exit(2));',
    (port) => ({ ports: [port], envFiles: [".env"] }),
  ],
])("names the setting that gives a check %s, which then mends it", async ([, bodyFor, grantsFor], context) => {
  requireTools(context, "bwrap");
  const [{ port, seen }, user] = [await service(), newUser()];
  const repo = project(bodyFor(port));
  repo.write({ ".env": `API=http://127.0.0.1:${port}/\n`, ".env.local": "UNUSED=1\n" });

  const { status, remedy } = await tryOut(user, repo);
  const setting = JSON.parse(remedy.slice(remedy.indexOf("{")));
  expect([status, setting, seen.requests]).toEqual(["warning", { repositories: { [repo.root]: grantsFor(port) } }, 0]);
  writeFiles(user.home, { ".config/crossexamine/config.json": setting });
  expect((await tryOut(user, repo)).message).toMatch(/can be verified here, and passes in [\d.]+ s/);
});

test("names the variable that a check needs, and none for a check that is simply red", async (context) => {
  requireTools(context, "bwrap");
  const env = { SHOP_REGION: "north", SHOP_COLOUR: "red" };
  const needy = project("process.env.SHOP_COLOUR; process.env.SHOP_REGION.trim();");
  expect((await tryOut(newUser(), needy, env)).remedy).toContain('{"passEnv":["SHOP_REGION"]}');
  const red = await tryOut(newUser(), project("process.env.SHOP_COLOUR; throw 1;"), env);
  expect([red.message, red.remedy]).toEqual([expect.stringContaining("fails after"), expect.not.stringContaining("{")]);
});
