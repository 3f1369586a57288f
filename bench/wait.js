import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./shared/median.js";
import { makeProject } from "./wait/project.js";
import { openSession, runChecks } from "./wait/session.js";

const ratio = (name, value, atMost) => ({ name, value, unit: "x", target: { atMost } });

/** The real median from the last edit to the end of a turn. Such a turn has two more edits before that one. */
const pauses = { none: [0], usual: [5_000, 5_000, 40_000] };

async function measureProject(project, stateHome) {
  const { name, edits } = project;
  const play = openSession(project, stateHome);
  const baselines = [];
  const turns = { broken: [], clean: [], paused: [] };
  runChecks(project);
  await play(edits[0], "clean", pauses.none);
  for (const [index, edit] of edits.entries()) {
    baselines.push(runChecks(project, edit));
    turns.clean.push(await play(edit, "clean", pauses.none));
    turns.broken.push(await play(edit, "broken", pauses.none));
    turns.paused.push(await play(edit, index % 2 === 0 ? "broken" : "clean", pauses.usual));
  }

  const of = (all, field) => median(all.map((each) => each[field]));
  const [ms, cpuMs] = [of(baselines, "ms"), of(baselines, "cpuMs")];
  const costs = Object.values(turns).map((all) => of(all, "cpuMs"));
  const usualBound = Math.max(0.1, 1_000 / ms);
  return [
    { name: `${name}: its checks in sequence`, value: ms, unit: "ms" },
    ratio("A break, stop at once / checks", of(turns.broken, "ms") / ms, 0.33),
    ratio("A clean turn, stop at once / checks", of(turns.clean, "ms") / ms, 0.33),
    ratio("Either, stop after 40 s / checks", of(turns.paused, "ms") / ms, usualBound),
    ratio("CPU time of the costliest kind of turn / that of the checks", Math.max(...costs) / cpuMs, 2),
  ];
}

/** `CX_BENCH_PROJECT` names a JSON file that describes a checkout of your own, as `makeProject` describes this one. */
export default async function measure() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cx-bench-")));
  const own = process.env.CX_BENCH_PROJECT;
  try {
    mkdirSync(join(folder, "state"));
    const project = own ? JSON.parse(readFileSync(own, "utf8")) : makeProject(join(folder, "project"));
    return await measureProject(project, join(folder, "state"));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
