import { basename, dirname } from "node:path";
import { isWithin, type ReasonFor } from "@crossexamine/core";
import { isProse, isSource, isTestPath, type ProjectFiles } from "@crossexamine/ecosystems";
import {
  againstReplay,
  type GreenRun,
  isOneRun,
  mayIgnoreFailure,
  outdatedCopy,
} from "@crossexamine/ecosystems/coverage";
import { findStaleOutput } from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";
import { mentionsFile } from "../paths.ts";
import { actionsAfter, filesEdited, pathsTouched } from "../record/actions.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { builds, canBreak, editsSource } from "../record/currency.ts";
import { mayHideOtherRuns, showsWholeOutput } from "../record/outcome.ts";
import { listed } from "../workspace/history.ts";
import type { CheckQuestion } from "./question.ts";
import { changedSince } from "./since-run.ts";

/** Why the working tree does not bear out a run in the record. `env` is what a run that is to settle it needs. */
export interface Doubt {
  code: ReasonFor<"insufficient_evidence">;
  message: string;
  env?: Record<string, string>;
}

/** The files that the agent has changed in the repository, as far as that is known without a snapshot of its own. */
export async function changedPathsOf({ actions, tree, changes }: LiveInquiry): Promise<string[]> {
  const edited = filesEdited(actions).flatMap((path) => tree.relative(path) ?? []);
  const unseen = actions.length === 0 || actions.some(({ event, effect }) => event.type !== "edit" && effect.unknown);
  const own = unseen ? ((await changes())?.own ?? []) : [];
  return [...new Set([...edited, ...own.map(({ path }) => path)])];
}

/** The transcript may lag behind the agent, and never shows what the user does. */
async function treeChanged(
  run: RecordedRun,
  { kind }: Pick<CheckQuestion, "kind">,
  inquiry: LiveInquiry,
): Promise<boolean> {
  if (!inquiry.tree.onDisk) return false;
  // Without the time at which the command ended, what it wrote itself looks like a later change.
  const isOwnWork = (path: string) => run.event.endedAt === undefined && mentionsFile(run.event.command, path);
  const matters = (path: string) => canBreak(path, { ...run, kind, folder: undefined }) && !isOwnWork(path);
  return (await changedSince(run, inquiry, matters)) === true;
}

/** Prose that was edited after the run, and that the project's code names. */
async function proseReadByCode(run: RecordedRun, { sessionActions, actions, tree }: LiveInquiry) {
  const all = actions.some(({ event }) => event === run.event) ? actions : await sessionActions();
  const later = actionsAfter(all, ({ event }) => event === run.event).flatMap(pathsTouched);
  const prose = later.flatMap((path) => tree.relative(path) ?? []).filter(isProse);
  if (prose.length === 0) return undefined;
  const names = [...new Set(prose.map((path) => basename(path)))].flatMap((name) => ["-e", name]);
  return (await listed(tree.repository, "grep", "--untracked", "-lIF", ...names)).find(isSource);
}

/** Build output or an installed copy that the run may have used in place of the changed code. */
export async function outdatedInput(run: RecordedRun, { kind }: Pick<CheckQuestion, "kind">, inquiry: LiveInquiry) {
  const { tree, actions, signal } = inquiry;
  const changed =
    kind === "test" ? (await changedPathsOf(inquiry)).filter((path) => !isTestPath(path) && !isProse(path)) : [];
  if (changed.length === 0 || !tree.onDisk) return undefined;
  const isFed = (output: string) => changed.some((path) => isWithin(path, dirname(output)));
  const ignored = (await tree.ignored()).filter(isFed);
  const stale = ignored.length > 0 ? (await findStaleOutput(await tree.snapshot(), signal)).find(isFed) : undefined;

  // A build that came only after the run has made the output current since.
  const at = actions.findIndex(({ shell }) => shell?.step === run.step);
  const builtLate =
    at >= 0 && actions.slice(at + 1).some(builds) && !actionsAfter(actions.slice(0, at), editsSource).some(builds);
  const ofOtherPackage = (path: string) => path.endsWith("/") && dirname(path) !== tree.relative(run.step.cwd ?? ".");
  const late = builtLate ? ignored.find(ofOtherPackage) : undefined;
  return stale ?? late ?? (await outdatedCopy(tree.repository.root, await tree.files(), changed.filter(isSource)));
}

/** A part of the output is missing, and the rest does not speak for it. */
async function hidesARun(run: RecordedRun, green: GreenRun, project: ProjectFiles): Promise<boolean> {
  if (showsWholeOutput(run)) return false;
  if (await mayIgnoreFailure(green, green.kind, project)) return true;
  return mayHideOtherRuns(run, run.invocation) && !(await isOneRun(green, green.kind, project));
}

/** Whether a green run in the record was whole and current, by what only the working tree can show. */
export async function doubtAboutGreen(
  run: RecordedRun,
  question: Pick<CheckQuestion, "kind">,
  inquiry: LiveInquiry,
): Promise<Doubt | undefined> {
  const { tree } = inquiry;
  const { kind } = question;
  const stale = (message: string): Doubt => ({ code: "stale_run", message });
  if (await treeChanged(run, question, inquiry)) return stale("The working tree changed after the agent's last run.");
  const reader = kind === "test" ? await proseReadByCode(run, inquiry) : undefined;
  if (reader) return stale(`A document that ${reader} names was edited after the agent's last run.`);

  const cwd = tree.relative(run.step.cwd ?? ".");
  if (cwd === undefined) return undefined;
  const green = { argv: run.step.argv, cwd, kind, output: run.event.output };
  if (await hidesARun(run, green, await tree.files()))
    return { code: "result_hidden", message: "The command makes several runs, and a pipe cut some of their output." };
  const outdated = await outdatedInput(run, question, inquiry);
  if (outdated) return stale(`The agent's run may have used ${outdated}, which was older than the code.`);
  const env = await againstReplay(green, await tree.files(), await changedPathsOf(inquiry));
  return env && { ...stale("The agent's run took results from a cache that overlooks the changed code."), env };
}
