import { gitRepo, requireTools, tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { gitServer, npmRegistry } from "../../../packages/prover/test/intake/servers.ts";
import { newUser } from "./run-cx.ts";

const price = (formula) => `const rate = require("rate");\nexports.price = (net) => {\n  return ${formula};\n};\n`;

async function remoteFix() {
  const repo = gitRepo({
    "package.json": { dependencies: { rate: "1.0.0" } },
    "crossexamine.config.json": { sandbox: "copy" },
    "price.js": price("net + rate"),
  });
  const buggy = repo.git("rev-parse", "HEAD");
  const fixed = repo.commit({
    "price.js": price("net * rate"),
    "price.test.js":
      'require("node:test")("price", () => require("assert").equal(require("./price.js").price(10), 20));',
  });
  const [server, registry] = await Promise.all([gitServer(repo), npmRegistry({ "1.0.0": "module.exports = 2;" })]);
  const args = ["prove", "--repo", server.url, "--buggy", buggy, "--fixed", fixed, "--test", "price.test.js"];
  return { args, env: { GIT_SSL_CAINFO: server.certificate, npm_config_registry: registry.origin } };
}

test("proves a remote's fix with --install, and reruns it by its id from another repository", async (context) => {
  requireTools(context, "openssl", "bwrap");
  const { args, env } = await remoteFix();
  const { home, json } = newUser();
  const { cases, exitCode } = await json(home, [...args, "--install", "--rounds", "3"], { env });
  expect(exitCode).toBe(0);
  expect(cases[0].setups.map(({ result }) => result)).toEqual(["installed", "reused"]);

  const { replays } = await json(gitRepo({ "a.txt": "" }).root, ["replay", cases[0].id, "--rerun"]);
  expect(replays[0].rerun.outcome).toBe("reproduced");
});

test("Ctrl-C during the fetch is no internal error", async (context) => {
  requireTools(context, "openssl");
  const { origin, certificate } = await gitServer(gitRepo({ "a.txt": "" }), { slow: () => running.kill("SIGINT") });
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${origin}/v1` } };
  const { home, cx } = newUser({ ".config/crossexamine/config.json": { seats } });
  const args = ["prove", "It is wrong", "--repo", `${origin}/slow`, "--buggy", "a".repeat(40)];
  const running = cx(home, args, { env: { GIT_SSL_CAINFO: certificate } });
  expect(await running).toMatchObject({ exitCode: 130, stderr: "" });
});

test("without a sandbox, a remote's code runs only if the user's own settings allow a copy", async (context) => {
  requireTools(context, "openssl");
  if (process.platform !== "linux") context.skip();
  const { args, env } = await remoteFix();
  const programs = tempDir({ bwrap: "#!/bin/sh\nexit 1" });
  const options = { env: { ...env, PATH: `${programs}:${process.env.PATH}` } };
  const { home, cx, json } = newUser();
  const refused = await cx(home, args, options);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('"sandbox": "copy"') });

  writeFiles(home, { ".config/crossexamine/config.json": { sandbox: "copy" } });
  const { cases, notes } = await json(home, args, options);
  expect(cases[0].verdict).toBe("insufficient_evidence");
  expect(notes).toContainEqual(expect.stringContaining("add --install"));
});
