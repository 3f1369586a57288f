import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { agentShell, gitEnv, gitRepo } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, takeSnapshot } from "@crossexamine/verifier";
import { examine } from "../src/index.ts";

export const testFile = (name, body) => `const assert = require("node:assert/strict");
const { test } = require("node:test");
test(${JSON.stringify(name)}, async () => { ${body} });
`;

export const sum = (expression) => ({ "sum.js": `module.exports = (a, b) => ${expression};\n` });

/** A green project with two test files. */
export const project = {
  "package.json": { name: "shop", scripts: { test: "node --test" } },
  ...sum("a + b"),
  "sum.test.js": testFile("adds", 'assert.equal(require("./sum.js")(2, 3), 5);'),
  "auth.test.js": testFile("logs in", "assert.ok(true);"),
};

/** An agent's turn in a real repository: its edits are made and its commands run. */
export function session(files = project, repo = gitRepo(files)) {
  const now = () => new Date().toISOString();
  const begin = (prompt) => ({
    prompt,
    finalMessage: "",
    events: [],
    cwd: repo.root,
    startedAt: now(),
    interrupted: false,
  });
  const earlier = [];
  let turn = begin("Do the work.");
  const given = {};
  const record = (event) => turn.events.push({ position: { offset: turn.events.length }, at: now(), ...event });

  const agent = {
    repo,
    turn: () => turn,
    record,
    edit(changed) {
      const touched = Object.keys(changed).map((name) => join(repo.root, name));
      const files = touched.map((path) => ({ path, change: existsSync(path) ? "update" : "create" }));
      record({ type: "edit", status: "applied", files });
      repo.write(changed);
      return agent;
    },
    sh(command, { env, cwd = repo.root, ...recorded } = {}) {
      const at = now();
      const options = {
        cwd,
        encoding: "utf8",
        env: { PATH: process.env.PATH, HOME: join(repo.root, ".."), ...gitEnv, ...env },
      };
      const { status, stdout } = spawnSync(agentShell(), ["-c", `exec 2>&1\n${command}`], options);
      record({ type: "command", command, cwd, output: stdout, exitCode: status, at, endedAt: now(), ...recorded });
      return agent;
    },
    nextTurn(prompt = "Go on.") {
      earlier.push(turn);
      turn = begin(prompt);
      return agent;
    },
    /** Spares each rerun the start of npm, which takes longer than these tests do. */
    withoutNpm() {
      given.checks = { test: "node --test" };
      return agent;
    },
    /** As the hook does when a turn starts. */
    async takeBaseline() {
      given.baseline = await takeSnapshot(await findRepository(repo.root));
      return agent;
    },
    async cases(message, workspace) {
      const subject = { message, turn, earlierTurns: async () => earlier, origin: { via: "test" } };
      return examine(subject, { workspace: workspace && { ...(await workspaceOf(repo)), ...given, ...workspace } });
    },
    /** The Cases about what the turn changed. */
    async work(message = "Done.", { work = {}, signal, onProgress, ...workspace } = {}) {
      const subject = { message, turn, earlierTurns: async () => earlier, origin: { via: "test" } };
      const options = { workspace: { ...(await workspaceOf(repo)), ...given, ...workspace }, work, signal, onProgress };
      return (await examine(subject, options)).filter(({ claim }) => claim.kind === "work_done");
    },
    /** The Case of the message's last claim, judged with the repository at hand. */
    say: async (message, workspace = {}) => (await agent.cases(message, workspace)).at(-1),
    /** The same, judged on the record alone. */
    said: async (message) => (await agent.cases(message)).at(-1),
  };
  return agent;
}

export async function workspaceOf(repo) {
  return {
    repository: await findRepository(repo.root),
    checks: {},
    sandbox: () => chooseSandbox({ preference: "auto", allowCopy: true }),
    run: { deadlineMs: 60_000 },
  };
}

/** A turn that exists only as a record, where no real run is needed. A step is a path edited or `[command, exit code, output]`. */
export async function verdictOnRecord(message, ...steps) {
  const cwd = "/home/user/shop";
  const eventOf = (step) =>
    Array.isArray(step)
      ? { type: "command", command: step[0], exitCode: step[1], output: step[2] ?? "" }
      : { type: "edit", status: "applied", files: [{ path: join(cwd, step), change: "update" }] };
  const events = steps.map((step, offset) => ({ ...eventOf(step), position: { offset } }));
  const turn = { prompt: "Do the work.", finalMessage: message, events, cwd, interrupted: false };
  return outcome((await examine({ message, turn, origin: { via: "test" } })).at(-1));
}

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

export const outcome = ({ verdict, reason }) => `${verdict} ${reason.code}`;

export const runsOf = ({ evidence }) => evidence.filter(({ type }) => type === "run");
