import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./shared/median.js";
import { writeTranscript } from "./slicer/transcripts.js";

function run(task) {
  return JSON.parse(execFileSync(process.execPath, [join(import.meta.dirname, "slicer/task.js"), ...task]));
}

/** Runs the tasks in turn, so that a busy spell slows them alike. Gives each one's median time and peak memory. */
function compare(rounds, ...tasks) {
  const results = Array.from({ length: rounds }, () => tasks.map(run));
  return tasks.map((_, index) => ({
    ms: median(results.flatMap((round) => round[index].times)),
    firstMs: median(results.map((round) => round[index].times[0])),
    megabytes: Math.max(...results.map((round) => round[index].megabytes)),
  }));
}

/** The formats that are read line by line. Each of VS Code's turns depends on those before it. */
const formats = ["claude-code", "codex", "copilot-cli", "cursor", "qwen-code", "pi", "droid", "vscode", "aider"];
const readWhole = ["vscode"];

function lastTurn(file) {
  const [small, huge] = compare(15, ["last", file(100e3), "20"], ["last", file(1e9), "20"]);
  return [
    { name: "last turn of 1 GB, first call", value: huge.firstMs, unit: "ms" },
    { name: "last turn, time at 1 GB over 100 kB", value: huge.ms / small.ms, unit: "x", target: { atMost: 1.2 } },
    { name: "last turn of 1 GB, peak memory", value: huge.megabytes, unit: "MB", target: { atMost: 120 } },
  ];
}

/** Aider's history is text, so there is nothing to parse it with, and the yardstick only counts its lines. */
function allTurns(large, isJson) {
  const tasks = [isJson ? "bare" : "lines", "stream", "everything"];
  const [bare, stream, everything] = compare(7, ...tasks.map((task) => [task, large, "1"]));
  const speed = isJson
    ? { name: "all turns, speed over a JSON.parse loop", target: { atLeast: 0.9 } }
    : { name: "all turns, speed over a loop that counts lines" };
  return [
    { ...speed, value: bare.ms / stream.ms, unit: "x" },
    { name: "the same with tokens, contents, to-do lists and durations", value: bare.ms / everything.ms, unit: "x" },
    { name: "all turns of 100 MB, peak memory", value: stream.megabytes, unit: "MB" },
  ];
}

function measure(format, folder) {
  const file = (size) => writeTranscript(join(folder, `${size}.jsonl`), format, size);
  const results = [...(readWhole.includes(format) ? [] : lastTurn(file)), ...allTurns(file(100e6), format !== "aider")];
  return results.map((result) => ({ ...result, name: `${format}: ${result.name}` }));
}

export default async function slicer() {
  const folder = mkdtempSync(join(tmpdir(), "cx-bench-"));
  try {
    return formats.flatMap((format) => measure(format, folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
