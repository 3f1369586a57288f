import {
  type CheckKind,
  type CommandCheck,
  type Failure,
  hasReason,
  isCheckKind,
  type Ruling,
} from "@crossexamine/core";
import { holdsExpectedOutput, isProse, sourceOf } from "@crossexamine/ecosystems";
import { graftSnapshot, type Snapshot, verifyCheck, withFiles } from "@crossexamine/verifier";
import { prepareRun, unlookedBehind } from "../checks/runner.ts";
import { type Conclusion, warning } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { endsWithPath, tidyPath } from "../paths.ts";
import { typedRequest } from "../second-seat/words/quote.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";
import { readChangedFiles } from "../workspace/changed-files.ts";
import { addedMarks } from "./added-marks.ts";
import { saysUnchanged, speaksOfMarks, speaksOfOutput } from "./mentions.ts";

/** The changes without what silences a check. */
export interface Unsilenced {
  snapshot: Snapshot;
  paths: string[];
  /** What was taken out, as the end of a sentence. */
  what: string;
}

async function withoutMarks(
  kind: CheckKind,
  { own, control }: AgentChanges,
  inquiry: LiveInquiry,
): Promise<Unsilenced | undefined> {
  const subject = await inquiry.tree.snapshot();
  const mayHaveMarks = (path: string) => sourceOf(path)?.suppressions?.some(({ kinds }) => kinds.includes(kind));
  const files = addedMarks(
    await readChangedFiles(own.map(({ path }) => path).filter(mayHaveMarks), control, subject),
    kind,
  );
  const [first] = files;
  if (!first || [inquiry.message, typedRequest(inquiry)].some((text) => speaksOfMarks(text, files))) return undefined;
  const snapshot = await withFiles(subject, Object.fromEntries(files.map(({ path, without }) => [path, without])));
  const mark = kind === "test" ? "the skip" : `"${first.marks[0]?.text.trim().split("\n")[0]?.slice(0, 60)}"`;
  const more = files.flatMap(({ marks }) => marks).length > 1 ? ", and others like it" : "";
  return {
    snapshot,
    paths: files.map(({ path }) => path),
    what: `${mark} that the turn added to ${first.path}${more}`,
  };
}

/** Snapshots that follow a change of behaviour are everyday work. They matter where none was meant. */
async function withOldOutput({ own, control }: AgentChanges, inquiry: LiveInquiry): Promise<Unsilenced | undefined> {
  const paths = own
    .filter(({ path, status }) => status === "modified" && holdsExpectedOutput(path))
    .map(({ path }) => path);
  const texts = [inquiry.message, typedRequest(inquiry)];
  if (paths.length === 0 || texts.some((text) => speaksOfOutput(text, paths))) return undefined;
  const isAllThatChanged = own.every(({ path }) => paths.includes(path) || isProse(path));
  if (!isAllThatChanged && !texts.some(saysUnchanged)) return undefined;
  const snapshot = await graftSnapshot(await inquiry.tree.snapshot(), control, paths);
  return {
    snapshot,
    paths,
    what: `the turn's rewriting of ${paths[0]}${paths.length > 1 ? " and other expected output" : ""}`,
  };
}

/** What the turn did, without a word, that may keep a check of this kind from failing. It runs nothing. */
export async function readSilencing(kind: CheckKind, inquiry: LiveInquiry): Promise<Unsilenced | undefined> {
  // Without a transcript, whoever made the changes decides for themselves what to suppress.
  const changes = inquiry.turn && (await inquiry.changes());
  if (!changes) return undefined;
  return (
    (await withoutMarks(kind, changes, inquiry)) ?? (kind === "test" ? withOldOutput(changes, inquiry) : undefined)
  );
}

/** Looks behind a check that showed nothing new for a suppression, a skip or a rewritten snapshot that made it so. */
export async function greenBySilencing(
  found: Ruling,
  check: CommandCheck,
  inquiry: LiveInquiry,
): Promise<Conclusion | undefined> {
  const { kind } = check;
  const looksGreen =
    found.verdict === "proven" || hasReason(found, "only_old_failures", "failed_before", "nothing_ran");
  const unsilenced = looksGreen && isCheckKind(kind) && (await readSilencing(kind, inquiry));
  if (!unsilenced) return undefined;
  const settings = await prepareRun(check, inquiry);
  if ("verdict" in settings) return unlookedBehind(found, settings);
  const { snapshot, paths, what } = unsilenced;
  const control = { snapshot: await inquiry.tree.snapshot() };
  const { comparison, evidence, facts } = await verifyCheck({
    ...settings,
    snapshot,
    control,
    question: "unbroken",
    isUnsilenced: true,
  });
  const wasSilenced = ({ file }: Failure) =>
    kind === "test" || !file || paths.some((path) => endsWithPath(path, tidyPath(file)) || endsWithPath(file, path));
  const failures = comparison.broken.filter(wasSilenced);
  if (failures.length === 0) return undefined;
  return {
    ...warning("green_by_silencing", `The check fails without ${what}.`, evidence, failures),
    ...(facts && { facts }),
  };
}
