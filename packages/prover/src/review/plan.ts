import { isTestable, loadParser, type Parser } from "@crossexamine/ecosystems";
import { type ChangedPath, changedPaths, secretFilesOf } from "@crossexamine/verifier";
import { pathsOf } from "../hunt/attempt.ts";
import { lineMasker } from "../hunt/mask-lines.ts";
import { readTexts, type Texts } from "../hunt/texts.ts";
import type { State } from "../states.ts";
import { editsBetween, type FileDiff, linesOf } from "./edits.ts";
import { outlineOf } from "./outline.ts";
import { type Passage, passagesOf } from "./passages.ts";
import { publicNames } from "./public-names.ts";
import { type Exclusion, exclusionOf, riskOf } from "./triage.ts";

export interface ReviewLimits {
  /** How many parts of the diff a seat is asked about. */
  parts: number;
  /** How many lines a part has at most, with their context. */
  partLines: number;
  /** How many suspicions of each part are tried. */
  suspicions: number;
  /** How many tests the seat may write for each. */
  attempts: number;
}

const defaultLimits: ReviewLimits = { parts: 5, partLines: 600, suspicions: 3, attempts: 3 };

/** A changed file, or some of its lines on the head, that no seat has examined. */
export interface Omission {
  path: string;
  lines?: [number, number];
  reason: Exclusion | "budget" | "seat_failed" | "cancelled";
}

export interface Version extends State {
  texts: Texts;
}

/** What a review will look at. Making it needs no seat and runs nothing. */
export interface ReviewPlan {
  base: Version;
  head: Version;
  limits: ReviewLimits;
  changed: ChangedPath[];
  /** The changed product files, the riskiest first. */
  files: FileDiff[];
  /** With none, there is nothing to ask a seat about. */
  parts: Passage[][];
  omitted: Omission[];
  /** What the base offers its users. */
  offered: string[];
  /** What the base offers its users and the head does not. */
  withdrawn: string[];
  /** The paths of both states. */
  taken: ReadonlySet<string>;
  /** For the files of both states. */
  parse: Parser;
}

export function diffOf(
  { path, status }: ChangedPath,
  { base, head, parse }: Pick<ReviewPlan, "base" | "head" | "parse">,
): FileDiff {
  const [baseLines, headLines] = [linesOf(base.texts.get(path)), linesOf(head.texts.get(path))];
  const outline = outlineOf(parse(path, head.texts.get(path) ?? ""));
  return {
    path,
    status,
    headLines,
    outline,
    edits: editsBetween(baseLines, headLines),
    mask: lineMasker(baseLines, headLines),
  };
}

export const omit = (passages: readonly Passage[], reason: Omission["reason"]): Omission[] =>
  passages.map(({ path, lines }) => ({ path, lines, reason }));

/** Each passage joins the first part that has room, so the riskiest get the budget. */
function pack(passages: readonly Passage[], { parts: mostParts, partLines }: ReviewLimits) {
  const parts: Passage[][] = [];
  const left: Passage[] = [];
  for (const passage of passages) {
    const fits = (part: Passage[]) =>
      part.reduce((sum, { rows }) => sum + rows.length, passage.rows.length) <= partLines;
    const part = parts.find(fits);
    if (part) part.push(passage);
    else if (parts.length < mostParts) parts.push([passage]);
    else left.push(passage);
  }
  return { parts, left };
}

export async function planReview(from: State, to: State, wish: Partial<ReviewLimits> = {}): Promise<ReviewPlan> {
  const limits: ReviewLimits = {
    parts: wish.parts ?? defaultLimits.parts,
    partLines: wish.partLines ?? defaultLimits.partLines,
    suspicions: wish.suspicions ?? defaultLimits.suspicions,
    attempts: wish.attempts ?? defaultLimits.attempts,
  };
  const changed = await changedPaths(from.snapshot, to.snapshot);
  const read = async (state: State): Promise<Version> => ({
    ...state,
    texts: changed.length > 0 ? await readTexts(state.snapshot) : new Map(),
  });
  const [base, head] = await Promise.all([read(from), read(to)]);
  const taken = await pathsOf([base, head]);
  const canBeTested = [...base.texts.keys()].some(isTestable);
  const parse = await loadParser([...base.texts.keys(), ...head.texts.keys()]);

  const secret = await Promise.all([from, to].map(({ snapshot }) => secretFilesOf(snapshot)));

  const files: FileDiff[] = [];
  const omitted: Omission[] = [];
  for (const each of changed) {
    const versions = { added: [head], deleted: [base], modified: [base, head] }[each.status];
    const texts = versions.map((version) => version.texts.get(each.path));
    const exclusion = secret.some((paths) => paths.has(each.path)) ? "secret" : exclusionOf(each.path, texts);
    const reason = exclusion ?? (canBeTested ? undefined : "unsupported");
    const file = reason ? undefined : diffOf(each, { base, head, parse });
    if (file?.edits.length) files.push(file);
    else omitted.push({ path: each.path, reason: reason ?? "no_edit" });
  }
  const risks = new Map(files.map((file) => [file, riskOf(file)]));
  files.sort((one, other) => (risks.get(other) ?? 0) - (risks.get(one) ?? 0));
  const passages = files.flatMap((file) => passagesOf(file, limits.partLines));
  const { parts, left } = pack(passages, limits);
  omitted.push(...omit(left, "budget"));
  const names = parts.length > 0 ? await publicNames(base.texts, head.texts, parse) : { offered: [], withdrawn: [] };
  return { base, head, limits, changed, files, parts, omitted, ...names, taken, parse };
}
