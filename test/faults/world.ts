import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { openLedger } from "@crossexamine/ledger";
import { requireTools, skipWithout } from "@crossexamine/testkit";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { cx as cxBin, machine } from "../../apps/hook/test/machine.ts";
import { session } from "../../apps/hook/test/session.ts";

export const patiently = { timeout: 60_000, interval: 200 };

export const answer = (value) => ({ "answer.txt": `${value}\n` });

/** Its test is a shell script, which costs next to nothing. `prelude` runs before the assertion. */
export const shop = (prelude = "") => ({
  "crossexamine.config.json": { checks: { test: "sh test.sh" } },
  "test.sh": `${prelude}\ngrep -qx 42 answer.txt || { echo "AssertionError: expected 42"; exit 1; }\n`,
  ...answer(42),
});

function orNothing(read) {
  try {
    return read();
  } catch {
    return "";
  }
}

/** The live processes that have one of the folders in their environment, or work in it. */
function processesIn(folders) {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const read = (part) => orNothing(() => readFileSync(`/proc/${pid}/${part}`, "latin1"));
      const cwd = orNothing(() => readlinkSync(`/proc/${pid}/cwd`));
      const traces = cwd && cwd + read("environ");
      const isOurs = folders.some((folder) => traces.includes(folder));
      return isOurs ? { pid: Number(pid), command: read("cmdline").replaceAll("\0", " ").slice(0, 200) } : [];
    });
}

/** Each file below the folder, with a hash of its bytes. */
export function filesIn(folder, isWanted = () => true) {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return Object.assign(
    {},
    ...entries.map((entry) => {
      const path = join(folder, entry.name);
      if (!isWanted(path)) return {};
      if (entry.isDirectory()) return filesIn(path, isWanted);
      return {
        [path]: createHash("sha1")
          .update(entry.isFile() ? readFileSync(path) : "")
          .digest("hex"),
      };
    }),
  );
}

function temporariesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (/^crossexamine-\d+-\d+-\w+$|\.draft$|\.lock$|^tmp_/.test(entry.name)) return path;
    return entry.isDirectory() ? temporariesIn(path) : [];
  });
}

/** A user, a repository and an agent, with a temporary folder of their own, and the means to see what was left behind. */
export function world(context, files = shop(), settings = { sandbox: "copy" }) {
  if (process.platform !== "linux") skipWithout(context, "Linux");
  if (settings.sandbox === "bwrap") requireTools(context, "bwrap");
  const user = machine(files, settings);
  const { repo, home, stateDir } = user;
  const env = Object.assign(user.env, { TMPDIR: join(home, "tmp"), NODE_DISABLE_COMPILE_CACHE: "1" });
  mkdirSync(env.TMPDIR);
  const running = () => processesIn([home, repo.root]);
  onTestFinished(() => {
    for (const { pid } of running()) orNothing(() => process.kill(pid, "SIGKILL"));
  });

  /** Commands run behind `enter`, and the test finds their files below `root`. A private mount changes both. */
  const view = { enter: () => [], root: "/" };
  const seen = (path) => join(view.root, path);

  function cx(args, { cwd = repo.root, input, ...options } = {}) {
    const [program, ...rest] = [...view.enter(cwd), process.execPath, cxBin, ...args];
    const whole = { cwd, extendEnv: false, reject: false, ...options, env: { ...env, ...options.env } };
    const child = execa(program, rest, whole);
    // At once, and not when this process is next idle: a hook waits only so long for its payload.
    child.stdin.end(input);
    return child;
  }

  async function hook(payload, options) {
    const { exitCode, stdout, stderr } = await cx(["hook"], { ...options, input: JSON.stringify(payload) });
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
    return stdout === "" ? undefined : JSON.parse(stdout);
  }

  function ledger(use) {
    const opened = openLedger(stateDir);
    try {
      return use(opened);
    } finally {
      opened.close();
    }
  }

  const leftovers = () => [home, stateDir].map(seen).filter(existsSync).flatMap(temporariesIn);

  const tools = { cx, hook, ledger, view, seen, running, leftovers };
  return Object.assign(session({ ...user, ...tools }), {
    /** Another agent, with a transcript of its own. */
    colleague: (name, cwd) => Object.assign(session({ ...user, ...tools }, name), { cwd }),
    /** The working files and all of the git folder but Crossexamine's own: index, refs, stash, worktrees, objects. */
    checkout: () => filesIn(repo.root, (path) => relative(repo.root, path) !== `.git${sep}crossexamine`),
    quiet: () => expect.poll(running, patiently).toEqual([]),
  });
}

let lies = 0;

/** A new turn that breaks the test without running it, so that only a rerun can refute its claim. */
export const breakTest = (agent) => agent.prompt().edit(answer(`wrong ${lies++}`));

/** A new turn whose own test run fails. */
export const failTest = (agent) => breakTest(agent).sh("sh test.sh");

export const bounce = { decision: "block", reason: expect.stringContaining("All tests pass.") };

/** Exit code 2, and one line that holds the cause and the remedy. */
export const refusal = (pattern) => ({
  exitCode: 2,
  stderr: expect.stringMatching(new RegExp(`^cx: .*${pattern.source}.*$`, "i")),
});

/** The hook's answer when a fault first keeps it from acting. */
export const unchecked = { systemMessage: expect.stringContaining("Nothing was checked") };
