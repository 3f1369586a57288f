import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { agents, claudeTurn, writeLongSession } from "./hook/sessions.js";
import { medians, timed } from "./hook/timing.js";

const cx = join(import.meta.dirname, "../apps/cli/bin/cx.js");
const transcriptMegabytes = 100;

const noClaim = `The function takes two numbers and returns their total. It is called from the cart and from the invoice
module, and neither rounds the result. I would keep amounts in cents; tell me if you want me to go ahead with that.`;

function openProject(folder, name, extraFiles = 0) {
  const cwd = join(folder, name);
  const env = { PATH: process.env.PATH, HOME: join(folder, "home") };
  const run = (argv, input) => timed(argv, { cwd, env, input });
  const write = (path, text) => {
    mkdirSync(join(cwd, path, ".."), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  write("../home/.npmrc", "update-notifier=false\n");
  write("package.json", JSON.stringify({ scripts: { test: "node --test" } }));
  write("sum.js", "module.exports = (a, b) => a + b;\n");
  write(
    "sum.test.js",
    'require("node:test")("adds", () => require("node:assert").equal(require("./sum")(2, 3), 5));\n',
  );
  for (let index = 0; index < extraFiles; index++) write(`src/${index % 200}/${index}.js`, `// ${index}\n`.repeat(50));
  run(["git", "init", "--quiet"]);
  run(["git", "add", "--all"]);
  run(["git", "-c", "user.name=Dev", "-c", "user.email=dev@example.com", "-c", "gc.auto=0", "commit", "-qm", "Start"]);

  /** A hook that fails open is quick too, so its answer is checked. */
  function hook(payload, expected = /^$/) {
    const { ms, stdout } = run(
      [process.execPath, cx, "hook"],
      JSON.stringify({ session_id: "bench", cwd, ...payload }),
    );
    if (!expected.test(stdout)) throw new Error(`The hook answered ${JSON.stringify(stdout)}, not ${expected}.`);
    return ms;
  }
  const start = (id) => hook({ hook_event_name: "UserPromptSubmit", prompt_id: id, prompt: "Fix the sum." });
  const edit = (round) => write("sum.js", `module.exports = (a, b) => a + b; // ${round}\n`);
  /** A whole turn that ends in a true claim. Returns the time of its stop. */
  function provenTurn(path, round, testOutput) {
    const turn = { cwd, id: `prompt-${round}`, message: "All tests pass.", testOutput };
    start(turn.id);
    edit(round);
    appendFileSync(path, claudeTurn(turn));
    return hook({ ...agents["Claude Code"].payload(path, turn.message), prompt_id: turn.id }, /Proven/);
  }
  return { cwd, run, hook, start, edit, provenTurn, node: () => run([process.execPath, "-e", "0"]).ms };
}

const ratio = (name, value, atMost) => ({ name, value, unit: "x", target: { atMost } });

async function stopsWithoutClaim(folder) {
  const { cwd, hook, node } = openProject(folder, "quiet");
  const stops = Object.entries(agents).map(([name, { turn, payload }]) => {
    const path = join(folder, `${name}.jsonl`);
    writeLongSession(path, turn({ cwd, id: "earlier", message: noClaim }), transcriptMegabytes);
    return [name, () => hook(payload(path, noClaim))];
  });
  const times = await medians(41, { node, ...Object.fromEntries(stops) });
  const label = (name) => `No change or claim, ${name}, ${transcriptMegabytes} MB transcript / node -e 0`;
  return stops.map(([name]) => ratio(label(name), times[name] / times.node, 1.5));
}

async function toolEvent(folder) {
  const { hook, node } = openProject(folder, "tool");
  const call = { hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command: "git status" } };
  const times = await medians(41, { node, tool: () => hook(call) });
  return ratio("After a command that only reads / node -e 0", times.tool / times.node, 1.5);
}

async function stopSettledByRecord(folder) {
  const { cwd, run, provenTurn, node } = openProject(folder, "recorded");
  const path = join(folder, "recorded.jsonl");
  writeFileSync(join(cwd, "crossexamine.config.json"), JSON.stringify({ hook: { verify: false } }));
  const testOutput = run(["npm", "test"]).stdout;
  writeLongSession(path, claudeTurn({ cwd, id: "earlier", message: noClaim, testOutput }), transcriptMegabytes);
  const times = await medians(21, { node, stop: (round) => provenTurn(path, round, testOutput) });
  return ratio("Claim settled by the record / node -e 0", times.stop / times.node, 6);
}

async function turnStart(folder) {
  const project = openProject(folder, "large", 10_000);
  function start(round) {
    project.edit(round);
    return project.start(`prompt-${round}`);
  }
  const times = await medians(21, { node: project.node, status: () => project.run(["git", "status"]).ms, start });
  return ratio("Turn start, 10,000 files / (node -e 0 + git status)", times.start / (times.node + times.status), 3);
}

/** The code changes in every round, so that no stored result stands in for the run. */
async function greenRerun(folder) {
  const { run, provenTurn } = openProject(folder, "rerun");
  const path = join(folder, "rerun.jsonl");
  const times = await medians(11, { bare: () => run(["npm", "test"]).ms, stop: (round) => provenTurn(path, round) });
  return ratio("Warm green rerun / (npm test x 1.15 + 400 ms)", times.stop / (times.bare * 1.15 + 400), 1);
}

export default async function measure() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cx-bench-")));
  try {
    const results = [];
    for (const part of [stopsWithoutClaim, toolEvent, stopSettledByRecord, turnStart, greenRerun])
      results.push(await part(folder));
    return results.flat();
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
