import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, isolatedAgentEnv, requireTools, tempDir } from "@crossexamine/testkit";
import { execa, execaSync } from "execa";
import { expect, test } from "vitest";
import { adviser, court, decision, stageOf } from "../../../packages/council/test/court.ts";
import { cxBin, newUser } from "./run-cx.ts";

/** A user with these seats and no others: PATH has git, and no agent. */
function userWith(seats, settings = {}) {
  const user = newUser({ ".config/crossexamine/config.json": { seats, ...settings } });
  user.env.PATH = tempDir();
  symlinkSync(execaSync("sh", ["-c", "command -v git"]).stdout, join(user.env.PATH, "git"));
  return user;
}

test("a seat whose server refuses tools fails its probe, and cx ask says that it reads no file", async () => {
  const refusal = { raw: { status: 400, body: "gemma3 does not support tools" } };
  const refusing = (reply) => (request) => (request.tools.length > 0 ? refusal : reply);
  const { configs } = await court({
    small: { probe: refusing({ text: "ready" }), answer: refusing({ text: "Yes." }) },
  });
  const { cx, home } = userWith(configs);
  const probed = await cx(home, ["seats", "--probe"]);
  expect(probed.exitCode).toBe(3);
  expect(probed.stdout).toMatch(
    /small .* no_tools.*\nstrong .* answers, but read no file[\s\S]*does not support tools/,
  );
  const asked = await cx(gitRepo({ "a.js": "" }).root, ["ask", "Which?"]);
  expect(asked).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("small: The server refused tools") });
});

test("cx seats sends nothing until --probe, and remembers the result", async () => {
  const { configs, servers } = await court({ small: { probe: { fail: "quota" } } });
  const { cx, json, home } = userWith(configs);
  expect((await cx(home, ["seats"])).stdout).toMatch(/small +qwen +openai +qwen3:8b +settings +untested/);
  expect([...servers.small.requests, ...servers.strong.requests]).toEqual([]);

  const probed = await cx(home, ["seats", "--probe"]);
  expect(probed).toMatchObject({ exitCode: 3, stdout: expect.stringMatching(/small: .*quota.*Add credit/) });
  expect(await json(home, ["seats"])).toMatchObject({ exitCode: 0, seats: [{ status: "quota" }, { status: "ok" }] });
  expect((await cx(home, ["ask", "Which?"])).exitCode).toBe(3);
  expect(servers.small.requests).toHaveLength(1);
});

test("prints the five sections, and saves only when asked", async () => {
  const { configs } = await court({
    strong: { decision: { data: { ...decision, clashed: "", fullAgreement: true, caught: "\u001B[2JBackups" } } },
  });
  const { cx } = userWith(configs);
  const folder = tempDir();
  const { stdout, exitCode } = await cx(folder, ["ask"], { input: "Surely SQLite?" });
  expect(exitCode).toBe(0);
  expect(stdout.match(/^\w.*(?=\n {2})/gm)).toEqual([
    ...[
      "The question",
      "The verdict",
      "Where they agreed",
      "Where they clashed",
      "What the second model caught",
      "Do this first",
    ],
  ]);
  expect(stdout).toMatch(/agreed in full[\s\S]*All of this is opinion/);
  expect(stdout).not.toContain("\u001B");
  expect(readdirSync(folder)).toEqual([]);

  await cx(folder, ["ask", "Surely", "SQLite?", "--save"]);
  const transcript = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
  for (const text of ["Surely SQLite?", "first-answer", "second-review", decision.verdict])
    expect(transcript).toContain(text);
});

test("--frame-only stops at the framing, and --framed starts there", async () => {
  const { configs, servers } = await court();
  const { cx, json, home } = userWith(configs, { chairman: "small" });
  expect((await cx(home, ["ask", "Surely SQLite?", "--frame-only"])).stdout).toBe("Which database fits?");
  const hearing = await json(home, ["ask", "Approved?", "--framed"], { env: { CX_MODEL: "claude-sonnet-5-6" } });
  expect(hearing).toMatchObject({ schemaVersion: 1, framing: "Approved?", decision });
  expect(servers.small.requests.map(stageOf)).toEqual(["probe", "frame", "answer", "review", "decision"]);
  expect(servers.strong.requests.at(-1).body.model).toBe("claude-sonnet-5-6");
});

test("one family is exit 3 in one line, or labelled with --same-family", async () => {
  const { configs } = await court();
  const { cx, home } = userWith({ strong: configs.strong });
  expect(await cx(home, ["ask", "Which?"])).toMatchObject({
    exitCode: 3,
    stdout: "",
    stderr: expect.stringMatching(/^cx: .*--same-family.*$/),
  });
  expect(await cx(home, ["ask", "Which?", "--same-family"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Same family"),
  });
});

/** Loaded into the CLI, this makes deadlines of 777 seconds pass when the process gets SIGUSR2. */
const deadlineOnSignal = `
  const timeout = AbortSignal.timeout;
  AbortSignal.timeout = (ms) => {
    if (ms !== 777_000) return timeout.call(AbortSignal, ms);
    const controller = new AbortController();
    process.once("SIGUSR2", () => controller.abort(new DOMException("Timed out", "TimeoutError")));
    return controller.signal;
  };`;

test("shows what was paid for when a seat hangs, or the user interrupts", async () => {
  let onReview = () => {};
  const review = () => {
    onReview();
    return { hang: true };
  };
  const { configs } = await court({ small: { review } });
  const paidFor = expect.stringMatching(/(first|second)-answer[\s\S]*(first|second)-answer/);
  const impatient = userWith({ ...configs, small: { ...configs.small, timeoutSeconds: 777 } });
  const clock = join(tempDir({ "clock.cjs": deadlineOnSignal }), "clock.cjs");
  const waiting = impatient.cx(impatient.home, ["ask", "Which?"], { env: { NODE_OPTIONS: `--require "${clock}"` } });
  onReview = () => waiting.kill("SIGUSR2");
  expect(await waiting).toMatchObject({
    exitCode: 3,
    stdout: paidFor,
    stderr: expect.stringContaining("dead"),
  });

  const { cx, home } = userWith(configs);
  const running = cx(home, ["ask", "Which?"]);
  onReview = () => running.kill("SIGINT");
  expect(await running).toMatchObject({ stdout: paidFor, stderr: expect.stringContaining("cancelled") });
});

test.each([
  [[], "No question"],
  [["Which?", "--context", "absent.md"], "Cannot read absent.md"],
  [["Which?", "--context", "image.png"], "image.png is not text"],
  [["Which?", "--context", "huge.txt"], "400 kB"],
  [["Which?", "--seat", "strnog"], "Choose from: small, strong"],
  [["--save", "Which?"], "put the question first"],
])("cx ask %j is refused before anything is sent", async (args, words) => {
  const { configs, servers } = await court();
  const result = await userWith(configs).cx(tempDir({ "image.png": "\0", "huge.txt": "x".repeat(400_001) }), [
    "ask",
    ...args,
  ]);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(words) });
  expect(servers.strong.requests).toEqual([]);
});

test("--no-repo keeps the repository from the seats", async () => {
  const { configs, servers } = await court();
  const { cx } = userWith(configs);
  const { root } = gitRepo({ a: "" });
  const hadTools = () => servers.small.requests.some(({ tools }) => tools.length > 0);
  expect((await cx(root, ["ask", "Which?", "--no-repo"])).exitCode).toBe(0);
  expect(hadTools()).toBe(false);
  await cx(root, ["ask", "Which?"]);
  expect(hadTools()).toBe(true);
});

const onTerminal = `
import os, pty, sys
replies = sys.argv[1].split("|")
pid, terminal = pty.fork()
if pid == 0: os.execv(sys.argv[2], sys.argv[2:])
seen = b""
while True:
    try: chunk = os.read(terminal, 4096)
    except OSError: break
    if not chunk: break
    seen += chunk
    if b"change] " in seen or b"[y/N] " in seen:
        os.write(terminal, replies.pop(0).encode() + b"\\r")
        seen = b""
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;

test.for([
  ["n", ["probe", "frame"], 0],
  ["Mention the budget||y", ["probe", "frame", "frame", "answer", "review", "decision"], 1],
])("on a terminal, the replies %j decide what is asked and saved", async ([replies, stages, files], context) => {
  requireTools(context, "python3");
  const { configs, servers } = await court();
  const cwd = tempDir();
  const python = execaSync("python3", ["-c", "import sys; print(sys.executable)"]).stdout;
  await execa(python, ["-c", onTerminal, replies, process.execPath, cxBin, "ask", "Which?"], {
    cwd,
    env: userWith(configs).env,
    extendEnv: false,
  });
  expect(servers.strong.requests.map(stageOf)).toEqual(stages);
  expect(servers.strong.requests.some(({ text }) => text.includes("Mention the budget"))).toBe(files > 0);
  expect(readdirSync(cwd)).toHaveLength(files);
});

test("the real claude and codex cross-examine in a repository", async (context) => {
  const checks = [{ type: "text", fact: "One connection", path: "db.js", text: "max: 1" }];
  const server = await adviser("real", { review: { data: { review: "I dispute it.", checks } } });
  const env = isolatedAgentEnv(context, server, "claude", "codex");
  const { json, home } = userWith({
    claude: { transport: "claude-cli", baseUrl: server.url },
    codex: { transport: "codex-cli", family: "openai", baseUrl: `${server.url}/v1` },
  });
  const options = { env: { ...env, XDG_CONFIG_HOME: join(home, ".config") } };
  const hearing = await json(gitRepo({ "db.js": "pool({ max: 1 })" }).root, ["ask", "Which?"], options);
  expect(hearing).toMatchObject({ exitCode: 0, decision, findings: [{ settled: true }, { settled: true }] });
  expect(new Set(server.requests.map(({ protocol }) => protocol))).toEqual(new Set(["anthropic", "responses"]));
});
