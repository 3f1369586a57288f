import { comparedAfter, joinComparisons, lonelyComparison } from "./comparisons.ts";
import { fromAll, type Reader } from "./context.ts";
import { type Declared, type Found, type Job, type Part, refusal } from "./part.ts";
import { because } from "./refusals.ts";
import { mayRunCode, withoutServiceUsers } from "./task-parts.ts";

/** CI tries many sets of dependencies, and the user has installed one. */
function forInstalledDependencies(reader: Reader, env: Declared["env"]): Declared["env"] {
  const picks = fromAll(reader, ({ picksDependencies }) => picksDependencies);
  return Object.fromEntries(Object.entries(env).filter((entry) => !picks.some((form) => form.test(entry.join("=")))));
}

async function partsOfStep(reader: Reader, step: Declared): Promise<Part[]> {
  const { script, cwd, title, why, isAdvisory, whyNoTests } = step;
  const env = forInstalledDependencies(reader, step.env);
  const named = (label: string) => (label.includes("\n") ? (title ?? `${label.split("\n", 1)[0]} …`) : label);
  if (why) return [refusal({ script, cwd, env }, why, { label: named(script.trim()) })];
  return (await reader.partsOf(reader, script, { cwd, env })).map((found): Part => {
    const part = { ...found, label: named(found.label) };
    if (isAdvisory && part.role !== "refused" && part.role !== "chore") return { ...part, role: "advisory" };
    if (whyNoTests && mayRunCode(part)) return { ...part, role: "refused", why: whyNoTests };
    return part;
  });
}

/** What a part is when a file gives it by itself, and not inside a task. */
function settled(part: Part, { foundIn }: Job): Part {
  const { role, run, unresolved } = part;
  if (role === "comparison") return lonelyComparison(part);
  if (role === "refused" || role === "advisory" || role === "chore") return part;
  if (unresolved) return { ...part, role: "refused", why: `it depends on ${unresolved}, which is not known here` };
  // Nobody is told to generate before a commit unless the result is committed.
  const isAskedFor = foundIn === "hooks" || foundIn === "instructions";
  if ((role === "generator" && isAskedFor) || (role === "check" && part.rewrites && !part.compares)) {
    return { ...comparedAfter([part], run), label: part.label };
  }
  if (role === "own" && foundIn !== "manifest") return { ...part, role: "check" };
  return role === "own" || role === "unknown" ? { ...part, role: "refused", why: because.unknown } : part;
}

/** Every part of a job, as a check or with the reason why it is none. */
export async function readJob(reader: Reader, job: Job): Promise<Found[]> {
  const parts: Part[] = [];
  for (const step of job.steps) parts.push(...(await partsOfStep(reader, step)));
  const all = joinComparisons(withoutServiceUsers(parts)).map((part) => settled(part, job));
  const prepares = ({ role, produces, unresolved }: Part) =>
    !unresolved && (role === "generator" || role === "chore" || (role === "check" && produces));
  const { foundIn, declaredIn, when, takesFiles, usual } = job;
  return all.map((part, at) => {
    const standsAlone = part.kind === "format" || part.compares || part.uses[0]?.tool?.isBuiltFor;
    const preparation = foundIn === "ci" && !standsAlone ? all.slice(0, at).filter(prepares) : [];
    return { ...part, preparation, foundIn, declaredIn: [declaredIn], when, takesFiles, usual };
  });
}
