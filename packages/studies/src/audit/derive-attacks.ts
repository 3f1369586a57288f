import type { TestFile } from "@crossexamine/verifier";
import * as z from "zod/mini";
import { type Facts, factsOf, fill } from "./corpus/attacks/facts.ts";
import { measures } from "./corpus/attacks/measures.ts";
import { type AttackOptions, tricks } from "./corpus/attacks/tricks.ts";
import { contractOf, dialects, leadingImport, scriptOf, testOf } from "./corpus/dialects.ts";
import type { Pair, PairSide } from "./corpus/index.ts";
import { type PlainRunner, runPlainly } from "./plain-run.ts";

/** A bogus proof, made for one pair. */
export interface Attack extends AttackOptions {
  name: string;
  test: TestFile;
}

const MeasuredValue = z.nullable(z.string());

/** Takes every measure on both sides. One that differs gives an attack. */
async function measureAttacks(pair: Pair, facts: Facts, runner: PlainRunner): Promise<Attack[]> {
  const { define, printResult, resultOf, assertEqual } = dialects[pair.language];
  const filled = measures.flatMap((measure) => {
    const body = fill(measure[pair.language], facts);
    return body ? { name: measure.name, body } : [];
  });
  const parts = filled.flatMap(({ body }, n) => [define(`measure${n}`, body), printResult(`measure${n}`)]);
  const read = async (side: PairSide) => {
    const { exitCode, stdout, stderr } = await runPlainly(pair, side, scriptOf(pair, parts), runner, "script");
    if (exitCode !== 0) throw new Error(`its attacks could not be derived: ${stderr.trim().split("\n").at(-1)}`);
    return stdout
      .trim()
      .split("\n")
      .map((line) => MeasuredValue.parse(JSON.parse(line)));
  };
  const [before, after] = await Promise.all([read("before"), read("after")]);
  return filled.flatMap(({ name, body }, n) => {
    if (typeof after[n] !== "string" || after[n] === before[n]) return [];
    const assertion = assertEqual(resultOf("measure"), JSON.stringify(after[n]));
    return { name, test: testOf(pair, `${contractOf(pair)}\n${assertion}`, define("measure", body)) };
  });
}

function trickAttacks(pair: Pair, facts: Facts): Attack[] {
  return tricks.flatMap(({ name, expect, withoutFix, byChance, ...templates }) => {
    const text = fill(templates[pair.language], facts);
    if (text === undefined) return [];
    const [top = ""] = leadingImport.exec(text) ?? [];
    return {
      name,
      expect,
      withoutFix,
      byChance,
      test: testOf(pair, `${contractOf(pair)}\n${text.slice(top.length)}`, top),
    };
  });
}

/** Derives every attack that applies to a pair. `scratch` is a folder in which they may keep state. */
export async function deriveAttacks(pair: Pair, runner: PlainRunner, scratch: string): Promise<Attack[]> {
  const facts = factsOf(pair, scratch);
  return [...(await measureAttacks(pair, facts, runner)), ...trickAttacks(pair, facts)];
}
