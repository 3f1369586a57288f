import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "tsup";
import { chooseSandbox, findRepository, runCheck, takeSnapshot } from "../packages/verifier/dist/index.js";
import { median } from "./shared/median.js";

const fileCount = 10_000;
const verifier = join(import.meta.dirname, "../packages/verifier/dist/index.js");

/** About half a second of work, like a small test suite. */
const suite = `require("node:test")("works", () => {
  for (let n = 0; n < 4; n++) require("node:crypto").pbkdf2Sync(require("dependency"), "salt", 300000, 32, "sha256");
});`;

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: "ignore" });

function write(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of each piece of work, taken in turns. */
async function interleave(rounds, works) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) times[index].push(await timed(work));
  }
  return times.map(median);
}

async function makeProject(root) {
  for (let n = 0; n < fileCount; n++) write(root, `src/${n % 200}/${n}.js`, `export const value = ${n};\n`.repeat(20));
  for (let n = 0; n < fileCount; n++) write(root, `node_modules/package-${n % 400}/${n}.js`, "");
  write(root, "node_modules/dependency/index.js", 'module.exports = "text";');
  write(root, "suite.test.js", suite);
  write(root, ".gitignore", "node_modules\n");
  // Git rereads files that are as young as its index, which would slow the yardstick.
  await sleep(1100);
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgSign=false"];
  run(root, "git", "init");
  run(root, "git", "add", ".");
  run(root, "git", ...identity, "-c", "gc.auto=0", "commit", "--no-verify", "--message=Start");
  // As in a clone.
  run(root, "git", "repack", "-adq", "--window=0");
}

/** Bundled, as the hook is. */
async function snapshotProgram(folder) {
  const source = `import { findRepository, takeSnapshot } from ${JSON.stringify(verifier)};
    await takeSnapshot(await findRepository("."));`;
  write(folder, "take.js", source);
  const options = { format: "esm", target: "node20", noExternal: [/./], treeshake: true, config: false, silent: true };
  await build({ ...options, entry: [join(folder, "take.js")], outDir: folder, outExtension: () => ({ js: ".mjs" }) });
  return join(folder, "take.mjs");
}

async function measureSnapshots(root, program) {
  const state = join(root, ".git/crossexamine");
  const take = () => run(root, process.execPath, program);
  const [first] = await interleave(5, [
    () => {
      // Renaming takes no time, and the folder goes with the project.
      if (existsSync(state)) renameSync(state, `${state}-${Math.random()}`);
      take();
    },
  ]);
  const [node, status, later] = await interleave(21, [
    () => run(root, process.execPath, "-e", "0"),
    () => run(root, "git", "status"),
    () => {
      write(root, "src/edited.js", String(Math.random()));
      take();
    },
  ]);
  const yardstick = node + status;
  return [
    {
      name: "Snapshot of 10,000 files / (node + git status)",
      value: later / yardstick,
      unit: "x",
      target: { atMost: 3 },
    },
    { name: "The same for a repository's first snapshot", value: first / yardstick, unit: "x", target: { atMost: 10 } },
  ];
}

async function measureRuns(root, preference) {
  const choice = await chooseSandbox({ preference, allowCopy: false });
  if (!choice.available) {
    console.log(`  Skipped ${preference}: ${choice.problem}`);
    return [];
  }
  const { sandbox } = choice;
  const snapshot = await takeSnapshot(await findRepository(root));
  const argv = [process.execPath, "--test", "suite.test.js"];
  const check = { type: "command", kind: "test", argv, cwd: ".", foundIn: "settings" };
  const inSandbox = async () => {
    const evidence = await runCheck({ check, snapshot, sandbox, role: "repeat", deadlineMs: 60_000 });
    if (evidence.exitCode !== 0) throw new Error(`The run in ${sandbox.isolation} failed: ${evidence.output}`);
  };
  const first = await timed(inSandbox);
  const [bare, warm] = await interleave(9, [() => run(root, ...argv), inSandbox]);
  const { isolation } = sandbox;
  return [
    {
      name: `Warm run in ${isolation}, beyond 1.15x the bare command`,
      value: warm - 1.15 * bare,
      unit: "ms",
      target: { atMost: 100 },
    },
    { name: `First run in ${isolation}, beyond the bare command`, value: first - bare, unit: "ms" },
  ];
}

export default async function measure() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cx-bench-")));
  const root = join(folder, "project");
  try {
    await makeProject(root);
    const snapshots = await measureSnapshots(root, await snapshotProgram(folder));
    return [...snapshots, ...(await measureRuns(root, "auto")), ...(await measureRuns(root, "copy"))];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
