import { cpSync, existsSync, mkdirSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gitEnv, gitRepo, inNamespace, requireTools, skipWithout, tempDir, writeFiles } from "@crossexamine/testkit";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { newerNode, programsFolder } from "./drivers/programs.ts";
import { projectFiles } from "./project.ts";
import { scriptedModel } from "./scripted-model.ts";

const builtCli = process.env.CX_TEST_CLI ?? resolve(import.meta.dirname, "../../apps/cli");

/** These limits catch hangs on a busy machine, and say nothing about speed. */
const processLimitMs = 240_000;
export const testLimits = { timeout: 600_000 };

/** On a busy machine the usual wait would turn a verdict into a late one. */
const patientSettings = { hook: { budgetSeconds: 200 } };

function requireAgent(context, { name, program = name, needsNewerNode }) {
  requireTools(context, "bwrap", "unshare");
  if (!existsSync(join(programsFolder, program))) skipWithout(context, `${name} in $CX_AGENT_CLIS`);
  if (needsNewerNode && !existsSync(newerNode)) skipWithout(context, "Node 22 in $CX_AGENT_CLIS/node");
}

/** A copy of the built CLI that a test may take away. Returns the folder with the `cx` link. */
function installCx(folder) {
  for (const part of ["bin", "dist", "package.json"]) {
    cpSync(join(builtCli, part), join(folder, "cli", part), { recursive: true });
  }
  symlinkSync(join(builtCli, "node_modules"), join(folder, "cli/node_modules"));
  writeFiles(folder, { "bin/cx": `#!/bin/sh\nexec "${process.execPath}" "${folder}/cli/bin/cx.js" "$@"\n` });
  return join(folder, "bin");
}

/** A user with an empty home folder, one real agent, cx, and a project with a failing test. */
export async function workstation(context, driver, { secondSeat } = {}) {
  requireAgent(context, driver);
  const project = gitRepo(projectFiles).root;
  const { server, begin } = await scriptedModel(driver, project, secondSeat);

  const root = tempDir();
  // Codex refuses a home inside its temporary folder.
  const [home, temporary, cxFolder] = ["home", "tmp", "cx"].map((name) => join(root, name));
  mkdirSync(temporary);
  writeFiles(home, { ".npmrc": "update-notifier=false\n", ...driver.files({ project, url: server.url }) });
  writeFiles(home, { ".config/crossexamine/config.json": patientSettings });
  const PATH = [installCx(cxFolder), programsFolder, dirname(process.execPath), "/usr/bin", "/bin"].join(":");
  const env = { PATH, HOME: home, TMPDIR: temporary, ...gitEnv, ...driver.env({ url: server.url }) };

  function start(argv, options = {}) {
    const [program, ...args] = inNamespace(server, argv);
    const child = execa(program, args, {
      cwd: project,
      env,
      extendEnv: false,
      timeout: processLimitMs,
      killSignal: "SIGKILL",
      ...options,
    });
    onTestFinished(async () => {
      child.kill();
      await child.catch(() => {});
    });
    return child;
  }

  async function cx(...args) {
    const { stdout, stderr, exitCode } = await start(["cx", ...args, "--json"], { input: "", reject: false });
    if (stdout === "") throw new Error(`cx ${args[0]} printed nothing, and exited ${exitCode}: ${stderr}`);
    return { exitCode, ...JSON.parse(stdout) };
  }

  let turns = 0;
  /** One prompt of the user's, in the same session as the last. `hooked` says that the hook will have a say. */
  async function prompt(steps, { hooked = true, text, wrapper = [] } = {}) {
    const seen = begin(steps);
    const command = driver.command({ resume: turns > 0, hooked });
    turns++;
    const { all } = await start([...wrapper, ...command], {
      input: text ?? `Work on sum.js, part ${turns}.`,
      all: true,
    });
    return { ...seen, output: all };
  }

  return {
    cx,
    prompt,
    /** Starts the agent with this command, and leaves its input and output to the caller. */
    converse: (steps, command) => ({ seen: begin(steps), child: start(command) }),
    home,
    project,
    server,
    approveHooks: () => driver.approveHooks?.({ start, home, project }),
    /** Oldest first. */
    cases: async () => (await cx("ledger", "list")).cases.toReversed(),
    async withoutCx(work) {
      renameSync(cxFolder, `${cxFolder}-removed`);
      return work().finally(() => renameSync(`${cxFolder}-removed`, cxFolder));
    },
  };
}
