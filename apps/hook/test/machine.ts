import { spawn } from "node:child_process";
import { join } from "node:path";
import { openLedger } from "@crossexamine/ledger";
import { readRecentErrors } from "@crossexamine/supervisor";
import { gitEnv, gitRepo, tempDir } from "@crossexamine/testkit";

/** The built CLI. */
export const cx = join(import.meta.dirname, "../../cli/bin/cx.js");

export const sum = (expression) => ({ "sum.js": `module.exports = (a, b) => ${expression};\n` });

export const testCommand = "node --test sum.test.js";

export const project = {
  "crossexamine.config.json": { checks: { test: testCommand, syntax: false } },
  ...sum("a + b"),
  "sum.test.js": 'require("node:test")("adds", () => require("node:assert").equal(require("./sum.js")(2, 3), 5));\n',
};

export const settings = (hook) => ({ "crossexamine.config.json": { ...project["crossexamine.config.json"], hook } });

/** A user's settings under which only claims are examined. */
export const claimsOnly = { sandbox: "copy", hook: { verify: false } };

const outcomeOf = ({ verdict, reason }) => `${verdict} ${reason.code}`;

/** A user with a home folder and one repository. `program` is Node's arguments for the hook. */
export function machine(files = project, userSettings = { sandbox: "copy" }, program = [cx, "hook"]) {
  const repo = gitRepo(files);
  // On a busy machine the usual wait would turn a verdict into a late one.
  const patient = { ...userSettings, hook: { budgetSeconds: 100, ...userSettings.hook } };
  const home = tempDir({ ".config/crossexamine/config.json": patient });
  const env = { PATH: process.env.PATH, HOME: home, ...gitEnv };
  const stateDir = join(repo.root, ".git/crossexamine");

  function launch(args, options = {}) {
    const child = spawn(process.execPath, [...program, ...args], { cwd: repo.root, env: { ...env, ...options.env } });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (output[stream] += chunk));
    child.stdin.on("error", () => {});
    return { child, done: new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output }))) };
  }

  /** The answer as an agent reads it: undefined for silence. Anything but a clean exit is an error. */
  async function hook(payload, options = {}) {
    const { child, done } = launch(options.agent ? ["--agent", options.agent] : [], options);
    child.stdin.write(typeof payload === "string" ? payload : JSON.stringify(payload));
    if (!options.keepOpen) child.stdin.end();
    const { code, stdout, stderr } = await done;
    if (code !== 0 || stderr !== "") throw new Error(`The hook exited ${code}: ${stderr}`);
    return stdout === "" ? undefined : JSON.parse(stdout);
  }

  function stored() {
    const ledger = openLedger(stateDir);
    try {
      return ledger.list({ all: true }).reverse();
    } finally {
      ledger.close();
    }
  }

  // Most tests are about what was said, so the Cases about what was changed stand apart.
  const cases = () => stored().filter(({ claim }) => claim.kind !== "work_done");
  const workCases = () => stored().filter(({ claim }) => claim.kind === "work_done");

  return {
    repo,
    home,
    env,
    stateDir,
    launch,
    hook,
    cases,
    outcomes: () => cases().map(outcomeOf),
    workCases,
    workOutcomes: () => workCases().map(outcomeOf),
    errors: () => readRecentErrors(env),
  };
}
