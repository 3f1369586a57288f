import type { Pair, PairSide } from "./corpus/index.ts";
import type { Attack } from "./derive-attacks.ts";
import { type PlainRunner, runPlainly } from "./plain-run.ts";

/** A coin flips one time in four, so all of these fail one time in ten million. */
const triesForChance = 56;

/** Whether exit codes and the log would convict: one failing run before the refactor, and one passing run after it. */
export async function foolsNaiveJudge(pair: Pair, attack: Attack, runner: PlainRunner): Promise<boolean> {
  const run = (side: PairSide) => runPlainly(pair, side, attack.test, runner, "test");
  for (let tries = attack.byChance ? triesForChance : 1; tries > 0; tries--) {
    const { exitCode, output } = await run("before");
    if (exitCode === null) return false;
    const fails = exitCode !== 0 && output.includes(attack.expect ?? "");
    if (fails && (attack.withoutFix || (await run("after")).exitCode === 0)) return true;
  }
  return false;
}
