// A turn may change how a check runs. That is a change of tooling, unless the check is left unable to see a fault.
import { basename } from "node:path";
import { type Failure, hasReason } from "@crossexamine/core";
import type { ProjectCheck, ProjectChecks } from "@crossexamine/ecosystems/checks";
import { graftSnapshot, judgeCheck, readSnapshotFile, type Snapshot, withFiles } from "@crossexamine/verifier";
import { openRunner } from "../checks/runner.ts";
import { type Conclusion, refuted, silent, warning } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { endsWithPath, tidyPath } from "../paths.ts";
import { type ChangedFile, readChangedFiles } from "../workspace/changed-files.ts";
import { changesOnlyVersions, isLoosened, speaksOfChecks } from "./loosening.ts";
import type { Plan } from "./plan.ts";
import { compareWithControl } from "./run-check.ts";

interface Definitions {
  before: Plan;
  now: ProjectChecks;
  /** Somebody says that the check passes, so a failure that was there before the turn counts too. */
  isSaidToPass?: boolean;
}

function withOldFailures(conclusion: Conclusion): Conclusion {
  if (!hasReason(conclusion, "only_old_failures")) return conclusion;
  const { evidence, facts } = conclusion;
  const failures = judgeCheck(evidence, facts).comparison.old.filter(({ cause }) => cause === "compile");
  const message = "The check fails as it was defined before the turn.";
  return failures.length > 0
    ? { ...conclusion, ...refuted("green_by_loosening", message, evidence, failures) }
    : conclusion;
}

/** No language parses a file that begins with this line. */
const nonsense = ")]}\"'\n";

const commandOf = ({ check: { argv, cwd, env } }: ProjectCheck) => JSON.stringify([argv, cwd, env]);

/** The files in which the fault lies. Only one that was there before can have been taken out of a check's sight. */
function faultyFiles(failures: Failure[], found: ProjectCheck, { changes }: Plan, paths: ReadonlySet<string>) {
  const statuses = new Map(changes.own.map(({ path, status }) => [path, status]));
  const named = failures.flatMap(({ file }) => (file ? tidyPath(file) : []));
  const files = [...paths].filter((path) => named.some((file) => endsWithPath(path, file) || endsWithPath(file, path)));
  const edited = found.reachedBy.filter((path) => statuses.get(path) === "modified" && !found.definedBy.includes(path));
  const hasMoved = found.reachedBy.some((path) => statuses.get(path) === "deleted");
  return (named.length > 0 || hasMoved ? files : edited).filter((path) => statuses.get(path) !== "added");
}

/** Whether the checks still pass once these files are made nonsense, which shows that they no longer look at them. */
async function overlook(checks: ProjectCheck[], paths: string[], subject: Snapshot, inquiry: LiveInquiry) {
  if (paths.length === 0) return false;
  const texts = await Promise.all(
    paths.map(async (path) => [path, nonsense + (await readSnapshotFile(subject, path))]),
  );
  const spoiled = await withFiles(subject, Object.fromEntries(texts));
  for (const { check } of checks) {
    const run = await openRunner(check, inquiry, []);
    if (typeof run !== "function" || (await run("control", spoiled)).exitCode !== 0) return false;
  }
  return true;
}

/** The user may have wanted the check changed, and an agent that says so hides nothing. */
function inLightOfWords(old: Conclusion, files: ChangedFile[], isBlind: boolean, inquiry: LiveInquiry) {
  const { turn, message } = inquiry;
  const names = [...files.map(({ path }) => basename(path)), ...(old.failures ?? []).map(({ name }) => name)];
  if (turn && speaksOfChecks(turn.prompt, names)) return undefined;
  // Whoever works without a transcript decides for themselves how strict their checks are.
  const isOpen = speaksOfChecks(message, names) || (!turn && !isBlind);
  const said = `It passes only because of the changes to ${files.map(({ path }) => path).join(", ")}.`;
  return isOpen ? { ...old, ...warning("check_changed", said, old.evidence, old.failures) } : old;
}

/** Examines a check whose script, settings or declaration the turn changed: as it is now, and as it was before. */
export async function examineChangedCheck(
  found: ProjectCheck,
  { before, now, isSaidToPass }: Definitions,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const { own, control } = before.changes;
  const subject = await inquiry.tree.snapshot();
  const kept = now.checks.find((each) => commandOf(each) === commandOf(found));
  const asItIs = kept && (await compareWithControl(kept, subject, inquiry));
  const definitions = new Set([...found.declaredIn, ...found.definedBy, ...(kept?.definedBy ?? [])]);
  const restored = own.map(({ path }) => path).filter((path) => definitions.has(path));
  const files = await readChangedFiles(restored, control, subject);
  const mayHide = (isSaidToPass || restored.length < own.length) && !files.every(changesOnlyVersions);
  if (asItIs && (asItIs.verdict === "refuted" || !mayHide)) return asItIs;

  const compared = await compareWithControl(found, await graftSnapshot(subject, control, restored), inquiry);
  const old = isSaidToPass ? withOldFailures(compared) : compared;
  const asItWas = { ...old, work: { name: found.name, tree: subject.tree, restored } };
  if (old.verdict !== "refuted") return asItIs ?? asItWas;

  const known = new Set(before.checks.map(commandOf));
  const successors = now.checks.filter(
    (each) => each === kept || (each.check.kind !== "syntax" && !known.has(commandOf(each))),
  );
  // A command whose failure is now ignored can see no fault, whether or not it is run.
  const cannotRunAll = now.leftOut.some(
    ({ command, isAdvisory }) => !isAdvisory && !before.leftOut.some((each) => each.command === command),
  );
  const failures = old.failures ?? [];
  const faulty = faultyFiles(failures, found, before, (await inquiry.tree.files()).paths);
  const isBlind = !cannotRunAll && (await overlook(successors, faulty, subject, inquiry));
  const objection = (isBlind || isLoosened(files, failures)) && inLightOfWords(asItWas, files, isBlind, inquiry);
  return objection || asItIs || silent("check_left_out", "The changes replaced it, and it cannot run on the new code.");
}
