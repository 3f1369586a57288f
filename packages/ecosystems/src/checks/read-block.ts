import { readGitCall } from "../commands/git-call.ts";
import type { Step } from "../shell/step.ts";
import { readComparison } from "./comparisons.ts";
import type { Reader } from "./context.ts";
import { kindOfWhole, madeOf, type Part, partOf, refusal, useOf } from "./part.ts";
import { behindXargs, partsOfSteps } from "./read-command.ts";
import { because } from "./refusals.ts";
import { asksForCi, asserts, endsBadly } from "./script-signs.ts";
import type { Piece } from "./statements.ts";

/** A piece with pipes, conditions or variables. The checks in it are taken out where they stand alone. */
export async function partsOfBlock(reader: Reader, { steps, script, cwd, env }: Piece): Promise<Part[]> {
  const run = { script, cwd, env };
  const byStep = await partsOfSteps(reader, steps, run);
  const all = byStep.flat();
  const isBackground = steps.some(({ mask }) => mask === "background");
  const refused = all.find(({ role }) => role === "refused");
  if (isBackground) return [refusal(run, refused?.why ?? because.never_ends, { startsService: true })];

  const canFail = endsBadly.test(script) || asserts.test(script);
  const standsAlone = (step: Step, parts: Part[]) =>
    step.cwd !== undefined &&
    (parts.some(({ uses }) => uses[0]?.tool?.onlyLists) ||
      (behindXargs(step).literal && (step.mask !== "substitution" || canFail)));
  const isIgnored = ({ mask }: Step) =>
    !endsBadly.test(script) && (mask === "fallback" || /\bif !|\bset \+e\b|\|\| *(?:true\b|:)/.test(script));
  const alone = steps.flatMap((step, at) => {
    const compares = canFail && !refused ? readComparison(step) : undefined;
    if (compares) return partOf("comparison", { ...run, cwd: step.cwd ?? cwd }, { compares });
    const parts = byStep[at] ?? [];
    if (!standsAlone(step, parts)) return [];
    return parts.map((part): Part => (part.role === "check" && isIgnored(step) ? { ...part, role: "advisory" } : part));
  });
  const counts = ({ role }: Part) => role === "check" || role === "comparison" || role === "advisory";
  const isLeftBehind = all.filter(counts).length > alone.filter(counts).length;
  if (alone.some(counts) && (!isLeftBehind || refused)) {
    const compares = alone.some(({ role }) => role === "comparison");
    const kept = alone
      .filter((part) => counts(part) || (compares && part.role !== "refused"))
      .map((part) => ({ ...part, asksForCi: asksForCi(script) }));
    return refused ? [refused, ...kept] : kept;
  }
  if (refused)
    return [refusal(run, refused.why ?? because.unknown, { startsService: all.some((part) => part.startsService) })];

  const checks = all.filter(({ role }) => role === "check");
  if (
    steps.some(({ argv }) =>
      readGitCall(argv)?.args.some((arg) => /^origin\/|\.\.\.|^HEAD[~^]|^--(?:cached|staged)$/.test(arg)),
    )
  ) {
    return canFail || checks.length > 0 ? [refusal(run, "it looks at commits or at staged files")] : [];
  }
  const isGating = canFail || (checks.length > 0 && !steps.some(isIgnored));
  if (!isGating && all.length === 0) return [];
  const role = isGating
    ? "check"
    : checks.length > 0
      ? "advisory"
      : (all.find((part) => part.role !== "chore")?.role ?? "chore");
  // A script that reads no file judges only what CI gave it.
  const looks =
    all.length > 0 ||
    /\[ +(?:! +)?-[efds] |\btest +(?:! +)?-[efds] /.test(script) ||
    steps.some(({ argv }) => /^(?:grep|rg|find|git|diff|cmp|cat|ls|wc|jq|awk|sed)$/.test(argv[0] ?? ""));
  if (!looks) return [];
  const defined = [...script.matchAll(/^[ \t]*(?:function +)?([\w-]+) *\(\)/gm)].map(([, name]) => name);
  const started = steps
    .map(behindXargs)
    .flatMap(({ argv: [name] }) => (name && /^[\w.-]+$/.test(name) && !defined.includes(name) ? name : []));
  const mends = checks.some((check) => check.mends);
  return [
    partOf(role, run, {
      ...madeOf(all),
      programs: started.map((name) => ({ name, cwd })),
      kind: kindOfWhole(checks[0]?.kind ?? "other", checks),
      uses: checks.length > 0 ? checks.flatMap(({ uses }) => uses) : [useOf([script], cwd)],
      asksForCi: asksForCi(script),
      rewrites: mends,
      mends,
    }),
  ];
}
