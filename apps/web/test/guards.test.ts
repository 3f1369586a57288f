import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, isRunning, modelServer, tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { eventually } from "./browser.ts";
import { caseOf, launch, seatAt, userWith, withLedger } from "./launch.ts";
import { buggyRepo, proposal, staleRepo } from "./projects.ts";

test("answers only its own host and origin, and allows no other page anything", async () => {
  const { send, origin, port } = await launch(userWith(), tempDir());
  expect(origin).toBe(`http://127.0.0.1:${port}`);
  for (const path of ["/", "/api/session"]) {
    for (const headers of [{}, { origin }, { host: `localhost:${port}` }]) {
      expect((await send(path, { headers })).status).toBe(200);
    }
    const foreign = [
      { host: `other.example:${port}` },
      { host: "127.0.0.1" },
      { origin: "http://other.example" },
      { origin: `${origin}0` },
      { origin: "null" },
    ];
    for (const headers of foreign) expect((await send(path, { headers })).status, JSON.stringify(headers)).toBe(403);
  }

  const asking = { origin: "http://other.example", "access-control-request-method": "POST" };
  const preflight = await send("/api/runs/scan", { method: "OPTIONS", headers: asking });
  for (const { headers } of [preflight, await send("/"), await send("/api/session"), await send("/nothing")]) {
    expect(Object.keys(headers).filter((name) => /^access-control|cookie/.test(name))).toEqual([]);
    expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "x-content-type-options": "nosniff" });
    expect(headers["content-security-policy"]).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|data:|http/);
  }
  for (const path of ["/../package.json", "/%2e%2e/main.js", "/main.js"])
    expect([400, 404]).toContain((await send(path)).status);
});

test("every part of the API needs the token of this launch", async () => {
  const [user, folder] = [userWith(), tempDir()];
  const [{ send, token }, other] = await Promise.all([launch(user, folder), launch(user, folder)]);
  const paths = ["session", "live", "cases", "chart", "cases/0/turn", "runs/0/events", `session?token=${token}`];
  for (const authorization of ["", "Bearer ", `Bearer ${other.token}`, token]) {
    const headers = { authorization, cookie: `token=${token}` };
    for (const path of paths) expect((await send(`/api/${path}`, { headers })).status, path).toBe(401);
    for (const path of ["runs/scan", "token"])
      expect((await send(`/api/${path}`, { headers, body: {} })).status).toBe(401);
  }
  expect(JSON.stringify([await send("/"), await send("/api/session")])).not.toContain(token);
});

test.runIf(process.platform === "linux")("the browser is opened with a ticket that works once", async () => {
  const user = userWith();
  const opened = join(user.home, "opened");
  writeFiles(user.env.PATH, { "xdg-open": `#!/bin/sh\necho "$1" > "${opened}"\n` });
  const { send, token } = await launch(user, tempDir(), []);
  await eventually(() => existsSync(opened) && readFileSync(opened, "utf8")).toMatch(/#ticket=.+\n/);
  const address = readFileSync(opened, "utf8").trim();
  expect(address).not.toContain(token);

  const headers = { authorization: `Bearer ${address.split("=")[1]}` };
  expect((await send("/api/session", { headers })).status).toBe(401);
  expect((await send("/api/token", { headers, body: {} })).body).toContain(token);
  expect((await send("/api/token", { headers, body: {} })).status).toBe(401);
});

test.runIf(process.platform === "linux")("it keeps serving where no browser can be opened", async () => {
  const { send, cx } = await launch(userWith(), tempDir(), []);
  expect((await send("/api/session")).status).toBe(200);
  cx().kill("SIGTERM");
  expect(await cx()).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("No browser was opened") });
});

test("a body is JSON of at most 1 MiB", async () => {
  const { send } = await launch(userWith(), tempDir());
  const status = async (body, headers) => (await send("/api/runs/scan", { body, headers })).status;
  const ofSize = (bytes) => "{}".padEnd(bytes);
  expect(await status(ofSize(2 ** 20 + 1))).toBe(413);
  expect(await status(ofSize(2 ** 20 + 1), { "transfer-encoding": "chunked" })).toBe(413);
  expect(await status("{}", { "content-type": "text/plain" })).toBe(415);
  for (const body of ["{", "", "[]", "null"]) expect(await status(body)).toBe(400);
  expect(await status(ofSize(2 ** 20))).toBe(200);
});

test("the page cannot name a repository, a command, a file or a seat, nor raise its permissions", async () => {
  const model = await modelServer([{ text: "unused" }]);
  const [repo, elsewhere] = [staleRepo(), gitRepo({ "case.json": caseOf("Elsewhere.") })];
  repo.write({ abc: caseOf("From a file.") });
  const { send, run } = await launch(userWith(seatAt(model)), repo.root);
  const refusal = async (kind, body) => (await send(`/api/runs/${kind}`, { body })).status;

  const valid = {
    prove: { claim: "It breaks.", buggy: "HEAD" },
    review: {},
    scan: {},
    repair: { step: "preview" },
    ask: { question: "Which?" },
    replay: { caseId: "abc" },
  };
  const extras = {
    ...{ repo: elsewhere.root, dir: elsewhere.root, buggyDir: elsewhere.root, target: "..", context: ["AGENTS.md"] },
    ...{ command: "true", argv: ["true"], test: "src/basket.js", env: { A: "1" }, patch: { edits: [] } },
    ...{ seat: "local", model: "other", allowNetwork: true, install: true, includeGlobal: true, timeout: 9999 },
  };
  for (const [kind, body] of Object.entries(valid)) {
    for (const [name, value] of Object.entries(extras)) {
      expect(await refusal(kind, { ...body, [name]: value }), `${kind} ${name}`).toBe(400);
    }
  }
  for (const revision of ["--version", " -p", `${model.url}/shop.git`, "HEAD:AGENTS.md", "HEAD --all", "a\nb"]) {
    for (const field of ["buggy", "fixed", "good"])
      expect(await refusal("prove", { ...valid.prove, [field]: revision })).toBe(400);
    for (const field of ["base", "head"]) expect(await refusal("review", { [field]: revision })).toBe(400);
  }
  expect(await refusal("prove", { ...valid.prove, fixed: "HEAD", good: "HEAD~1" })).toBe(400);
  expect(await refusal("scan", { execute: true })).toBe(403);
  expect(await refusal("scan", { withSeat: true })).toBe(403);
  expect(await refusal("repair", { step: "preview", withSeat: true })).toBe(403);
  expect(await refusal("replay", { caseId: join(elsewhere.root, "case.json") })).toBe(400);
  expect(await refusal("replay", valid.replay)).toBe(404);
  expect((await send("/api/cases/abc/bundle", { body: {} })).status).toBe(404);
  expect((await send(`/api/cases?repo=${elsewhere.root}`)).status).toBe(400);

  expect((await run("scan", {})).result.cases.map(({ reason }) => reason.code)).toContain("not_executed");
  expect(model.requests).toEqual([]);
});

test("only the current, verified and confirmed preview is written", async () => {
  const repo = staleRepo();
  const { send, run } = await launch(userWith(), repo.root);
  const preview = async () => (await run("repair", { step: "preview" })).result.preview;
  const apply = (id, confirmed = true) => ({ step: "apply", preview: id, confirmed });
  const status = async (body) => (await send("/api/runs/repair", { body })).status;

  expect(await status(apply("none"))).toBe(409);
  const [replaced, current] = [await preview(), await preview()];
  expect(await status(apply(replaced))).toBe(409);
  expect(await status(apply(current, false))).toBe(400);
  expect(await status({ step: "apply", preview: current })).toBe(400);

  // The instruction file is as it was, but the patch would now name a file that is gone.
  repo.git("rm", "src/basket.js");
  expect((await run("repair", apply(current))).result.state).toBe("stale");
  expect(await status(apply(current))).toBe(409);
  expect(repo.git("diff", "AGENTS.md")).toBe("");

  repo.git("reset", "--hard");
  expect((await run("repair", { step: "revalidate", preview: current })).result.state).toBe("verified");
  expect((await run("repair", apply(current))).result.state).toBe("applied");
  expect(await status(apply(current))).toBe(409);
  expect(repo.git("status", "--porcelain")).toBe(" M AGENTS.md");
});

test("secrets are masked in events, errors and reports, and a stream resumes where it left off", async () => {
  const [known, shaped] = ["plum-orchard-lantern", `ghp_${"a1B2".repeat(9)}`];
  const reply = proposal("sum(2, 3)", 6, 7, `console.log("${known} ${shaped}"); `);
  const model = await modelServer([{ data: reply }, { data: {} }]);
  const { run, send } = await launch(userWith(seatAt(model), { DEPLOY_TOKEN: known }), buggyRepo().root);

  const { id, stream } = await run("prove", { claim: `It breaks with ${known}`, buggy: "HEAD" });
  expect(stream).toMatch(/"attempt_started".*\[masked\] \[masked\][\s\S]*"trial_finished".*\[masked\] \[masked\]/);
  const report = await send(`/api/runs/${id}/report/json`);
  const resumed = await send(`/api/runs/${id}/events`, { headers: { "last-event-id": "2" } });
  expect(resumed.body).toBe(stream.split("\n\n").slice(2).join("\n\n"));

  const failed = await run("prove", { claim: "It breaks.", buggy: known });
  expect(failed.problem.message).toContain("[masked]");
  // A key that the seat made up is part of its test, which is handed over as it ran.
  const outsideTests = (stream + report.body + failed.stream).replaceAll(`console.log(\\"[masked] ${shaped}`, "");
  for (const secret of [known, shaped]) expect(outsideTests).not.toContain(secret);
});

test("Ctrl-C ends the runs, keeps their Cases and leaves nothing running", async () => {
  const pidFile = join(tempDir(), "pid");
  const hang = `require("node:fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); setInterval(() => {}, 1000); `;
  const model = await modelServer([{ data: proposal("sum(-2, 3)", 5, 1, hang) }]);
  const repo = buggyRepo();
  const { start, send, cx } = await launch(userWith(seatAt(model)), repo.root);
  const request = { claim: "It breaks.", buggy: "HEAD" };
  await start("prove", request);
  expect((await send("/api/runs/prove", { body: request })).status).toBe(409);
  await eventually(() => existsSync(pidFile) && readFileSync(pidFile, "utf8")).toMatch(/\d/);

  cx().kill("SIGINT");
  expect((await cx()).exitCode).toBe(0);
  await eventually(() => isRunning(Number(readFileSync(pidFile, "utf8")))).toBe(false);
  expect(withLedger(repo, (ledger) => ledger.list())).toMatchObject([{ verdict: "insufficient_evidence" }]);
});

test("bad arguments are named before anything is served", async () => {
  const [user, folder] = [userWith(), tempDir()];
  const { port } = await launch(user, folder);
  const mistakes = [
    [["--port", port], "it is in use"],
    [["--port", "65536"], "0 to 65535"],
    [["--allow-network"], "Add --execute"],
    [["missing"], "There is no folder"],
    [["--seat", "nobody"], "nobody"],
  ];
  for (const [args, cause] of mistakes) {
    const result = await user.cx(folder, ["ui", "--no-open", ...args]);
    expect(result).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(cause) });
  }
});
