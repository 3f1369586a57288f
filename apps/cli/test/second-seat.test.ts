import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeSession } from "./claude-session.ts";
import { newUser } from "./run-cx.ts";

const settingsFile = ".config/crossexamine/config.json";
const request = "Rename addUp to total everywhere. `total(2, 3)` should return 5.";
const nominations = [
  { check: "text_absent", quote: "Rename addUp to total everywhere.", subject: "addUp" },
  { check: "counter_test", quote: "`total(2, 3)` should return 5.", subject: "total" },
  { check: "path_present", quote: "Create LICENSE.md.", subject: "LICENSE.md" },
];

async function afterTurn(script) {
  const server = await modelServer(script);
  const seats = {
    own: { transport: "anthropic", model: "claude-opus-5-6", baseUrl: server.url },
    other: { transport: "openai", model: "qwen3", baseUrl: `${server.url}/v1` },
  };
  const user = newUser({ [settingsFile]: { seats, hook: { verify: false } } });
  const repo = gitRepo({
    "sum.js": "exports.addUp = (a, b) => a + b;\n",
    "cart.js": 'const { addUp } = require("./sum.js");\n',
  });
  claudeSession(user, repo)
    .prompt(request)
    .write({ "sum.js": "exports.total = (a, b) => a - b;\n" })
    .write({ "notes.md": "" })
    .say("Done. I created notes.md.");
  return { server, json: (...args) => user.json(repo.root, args), cx: (...args) => user.cx(repo.root, args) };
}

test("cx examine --seat asks another family, and its Cases replay", async (context) => {
  requireTools(context, "bwrap");
  const { server, json } = await afterTurn([{ data: { nominations } }]);
  const { exitCode, cases, notes } = await json("examine", "--seat", "--model", "qwen4");
  expect(cases.map(({ reason }) => reason.code)).toEqual([
    "file_exists",
    "text_remains",
    "example_fails",
    "quote_not_found",
  ]);
  expect([exitCode, notes]).toEqual([1, [expect.stringContaining("Dropped: 1")]]);
  expect(server.requests).toMatchObject([{ protocol: "chat", body: { model: "qwen4" } }]);
  expect(await json("replay", cases[1].id)).toMatchObject({ cases: [{ verdict: "refuted" }] });
  expect(await json("replay", cases[2].id, "--rerun")).toMatchObject({
    cases: [{ reason: { code: "example_fails" } }],
  });
});

test("a failed seat exits 3 with the rules' Cases, and a mistyped one exits 2", async () => {
  const { server, json, cx } = await afterTurn([{ fail: "auth" }]);
  expect(await json("examine", "--seat", "own")).toMatchObject({ exitCode: 3, cases: [{ verdict: "proven" }] });
  expect(server.requests[0].protocol).toBe("anthropic");
  expect(await cx("examine", "--seat", "otter")).toMatchObject({ exitCode: 2, stdout: "" });
});

test("cx init --second-seat says what it costs, the doctor shows it, and it can be turned off", async () => {
  const before =
    '{\n  // Mine.\n  "seats": { "other": { "transport": "openai", "model": "qwen3", "baseUrl": "http://127.0.0.1:9/v1" } }\n}\n';
  const user = newUser({ [settingsFile]: before });
  const written = () => readFileSync(join(user.home, settingsFile), "utf8");
  const { stdout } = await user.cx(user.home, ["init", "--agent", "claude", "--second-seat"]);
  for (const part of ["another vendor", "spends your quota", "go to the seat other (qwen)"])
    expect(stdout).toContain(part);
  expect(written()).toMatch(/\/\/ Mine\..*"mode": "background"/s);

  const { findings } = await user.json(user.home, ["doctor"]);
  expect(findings.find(({ area }) => area === "second_seat").message).toContain("0 of 20 turns");
  expect((await user.cx(user.home, ["init", "--no-second-seat"])).stdout).toContain("The second seat is off.");
  expect(written()).toContain('"mode": "off"');
});
