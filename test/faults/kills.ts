import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import fc from "fast-check";

/** `CX_KILL_ROUNDS=100` tries many more moments, each command in both sandboxes, and `CX_KILL_SEED` tries others. */
const rounds = Number(process.env.CX_KILL_ROUNDS ?? 2);
const seed = Number(process.env.CX_KILL_SEED ?? 1);

export const isThorough = process.env.CX_KILL_ROUNDS !== undefined;

export const sandboxesFor = (usual) => (isThorough ? ["bwrap", "copy"] : usual);

export const timeout = 120_000 + rounds * 30_000;

/** Options for a run that dies at its nth step, or at none. */
export function stepping(fatalStep = 0) {
  const counter = join(tempDir({ steps: "" }), "steps");
  const preload = JSON.stringify(join(import.meta.dirname, "fixtures/die-at-step.cjs"));
  const env = { NODE_OPTIONS: `--require ${preload}`, STEP_COUNTER: counter, FATAL_STEP: String(fatalStep) };
  return { options: { env }, steps: () => readFileSync(counter).length };
}

/** One seeded share from each of `rounds` equal parts of the way from 0 to 1. */
export function shares() {
  const offsets = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: rounds });
  return offsets.map((offset, part) => (part + offset / 1000) / rounds);
}

/**
 * Calls `round` once to learn how long a whole run is, and then with options that kill it on the way. Kills by the
 * clock also land inside git and SQLite; kills by step land between two writes that the clock would never separate.
 */
export async function killRepeatedly(round) {
  const whole = stepping();
  const { durationMs } = await round(whole.options, "no kill");
  for (const [index, share] of shares().entries()) {
    const [ms, step] = [Math.ceil(share * durationMs) || 1, Math.floor(share * whole.steps()) + 1];
    if (index % 2 === 0) await round({ timeout: ms, killSignal: "SIGKILL" }, `killed after ${ms} ms`);
    else await round(stepping(step).options, `killed at step ${step} of ${whole.steps()}`);
  }
}
