import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { median } from "./shared/median.js";

const cx = join(import.meta.dirname, "../apps/cli/bin/cx.js");
const runs = 3;
const files = 2000;

/** Real models take far longer, which would hide more of the overhead. */
const latencyMs = { slow: 2000, quick: 1500 };
/** Probe, framing, answers, reviews and decision. The slow seat takes part in each. */
const slowestCallsMs = 5 * latencyMs.slow;

const review = { review: "Sound.", checks: [{ type: "text", fact: "It exports", path: "src/0/0.js", text: "export" }] };
const decision = { agreed: "", clashed: "", fullAgreement: true, caught: "", verdict: "Go.", doFirst: "Start." };

async function answer(request, response) {
  const { model, messages } = await json(request);
  await sleep(latencyMs[model]);
  const [, schema] = messages[0].content.split("fits this JSON Schema");
  const data = schema?.includes('"review"') ? review : decision;
  response.end(JSON.stringify({ choices: [{ message: { content: schema ? JSON.stringify(data) : "Yes." } }] }));
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function createRepository(root, env) {
  for (let index = 0; index < files; index++) {
    write(join(root, "src", String(index % 50), `${index}.js`), `export const value = ${index};\n`.repeat(50));
  }
  const git = (...args) => execFileSync("git", args, { cwd: root, env });
  git("init", "--quiet");
  git("add", "--all");
  git("-c", "user.name=Dev", "-c", "user.email=dev@example.com", "commit", "--quiet", "--message", "Start");
}

export default async function measure() {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const home = mkdtempSync(join(tmpdir(), "cxbench-"));
  try {
    const env = { PATH: process.env.PATH, HOME: home };
    const seat = (model) => ({
      transport: "openai",
      model,
      family: model,
      baseUrl: `http://127.0.0.1:${server.address().port}`,
    });
    write(
      join(home, ".config/crossexamine/config.json"),
      JSON.stringify({ seats: { slow: seat("slow"), quick: seat("quick") } }),
    );
    const cwd = join(home, "project");
    createRepository(cwd, env);

    const times = [];
    for (let run = 0; run < runs; run++) {
      // A state folder of its own, so that no probe is remembered.
      const options = { cwd, env: { ...env, XDG_STATE_HOME: join(home, `state-${run}`) } };
      const start = performance.now();
      await promisify(execFile)(
        process.execPath,
        [cx, "ask", "Which?", "--yes", "--seat=slow", "--seat=quick"],
        options,
      );
      times.push(performance.now() - start);
    }
    const typical = median(times);
    return [
      {
        name: "cx ask in 2,000 files, against five stages of 2 s",
        value: typical / slowestCallsMs,
        unit: "x",
        target: { atMost: 1.1 },
      },
      { name: "cx ask in 2,000 files, time beyond the calls", value: typical - slowestCallsMs, unit: "ms" },
    ];
  } finally {
    server.close();
    rmSync(home, { recursive: true, force: true });
  }
}
