import { isGenerated, isTestPath } from "@crossexamine/ecosystems";
import { conventionOf } from "../discovery/names.ts";
import { type KnownFacts, loadFacts } from "../known/facts.ts";
import { isCodeFile, isForeign, isInSample } from "../known/files.ts";
import { grouped, letters } from "../text.ts";
import { batched, remembered } from "./batch.ts";
import { definitionTest, lineAround, linesWithName } from "./definitions.ts";
import { stemOf } from "./file-index.ts";
import { type Change, firstLoss, readChange } from "./losses.ts";
import { nameOf } from "./paths.ts";
import type { Project } from "./project.ts";
import type { Revision } from "./revisions.ts";
import { anyName, isCommentLine } from "./search.ts";

/** These bound the search of versions that no line was written from, however long the history is. */
const mostVersions = 6000;
const mostBytes = 32 * 1024 * 1024;
/** What is read stays in memory. */
const mostBytesOfAll = 256 * 1024 * 1024;
const mostInstructionVersions = 1000;
const versionsInFirstRead = 400;
const filesPerName = 3;

/** The ages of the commits that first wrote one of the names into an instruction file. */
async function agesOfWriting({ history }: Project, names: string[]): Promise<Set<number>> {
  const isInstructions = remembered((path) => conventionOf(path) !== undefined);
  const revisions = (await history.revisions()).filter(({ path, after }) => after && isInstructions(path));
  const pattern = anyName(names);
  const namesIn = remembered(async (id) => new Set(id ? (await history.bytesOf(id)).match(pattern) : []));
  const additions = revisions.slice(0, mostInstructionVersions).map(async ({ age, before = "", after = "" }) => {
    const [old, written] = await Promise.all([namesIn(before), namesIn(after)]);
    return [...written].flatMap((name): [string, number][] => (old.has(name) ? [] : [[name, age]]));
  });
  // Older commits come later, and so have the last word.
  return new Set(new Map((await Promise.all(additions)).flat()).values());
}

/**
 * The revisions whose earlier text is worth searching. A name comes into the instructions from the code of that day, so
 * the texts that were current then are `likely`, and so are removed files that were called after it. A line can also be
 * stale from its first day. For that there are the `others`, with the last texts of removed files ahead, and the newest first.
 */
function worthSearching(all: readonly Revision[], names: string[], written: Set<number>, { canDefine }: KnownFacts) {
  const wanted = new Set(names.map(letters));
  const isNamesake = remembered((path) => wanted.has(letters(stemOf(nameOf(path)))));
  const isCode = remembered((path) => canDefine(path) && !isGenerated(path));
  const [namesakes, current, removed, rest]: [Revision[], Revision[], Revision[], Revision[]] = [[], [], [], []];
  const lastChanged = new Map<string, number>();
  // A line may be older than all the commits that were read.
  let lastWritten = Number.POSITIVE_INFINITY;
  for (const [age, revisions] of [...grouped(all, (each) => each.age)].reverse()) {
    if (written.has(age)) lastWritten = age;
    for (const revision of revisions.filter(({ path }) => isCode(path))) {
      const wasCurrent = age === 0 || lastWritten <= (lastChanged.get(revision.path) ?? Number.POSITIVE_INFINITY);
      const isRemoval = revision.status === "D";
      const group = wasCurrent ? current : isRemoval ? removed : rest;
      if (revision.before) (isRemoval && isNamesake(revision.path) ? namesakes : group).push(revision);
      lastChanged.set(revision.path, age);
    }
  }
  const newestFirst = (...groups: Revision[][]) => groups.flatMap((group) => group.reverse());
  return { likely: newestFirst(namesakes, current), others: newestFirst(removed, rest) };
}

/** The revisions before which a file defined a name, and those before which the product had it in a string. */
interface Traces {
  defining: Revision[];
  quoting: Revision[];
}

/** Tools, events and generated members get their names in strings. So do imported packages, which are not the project's. */
function quotes(path: string, line: string, name: string): boolean {
  const before = line.slice(0, line.indexOf(name));
  const isInString = (before.match(/(?<!\\)"/g)?.length ?? 0) % 2 === 1 || /'$|['`]\/[^\s'`]{0,200}$/.test(before);
  return isInString && !isTestPath(path) && !/\b(?:import|require|from)\b/.test(before);
}

/** Prompts and documentation in a long string can look like definitions. */
const isInLongString = (text: string, position: number) => text.slice(0, position).split('"""').length % 2 === 0;

/** Each old text is searched once, for all names. */
async function formerTraces(project: Project, names: string[]): Promise<Map<string, Traces>> {
  const { history } = project;
  const [facts, written] = await Promise.all([loadFacts(), agesOfWriting(project, names)]);
  const { likely, others } = worthSearching(await history.revisions(), names, written, facts);
  const revisions = [...likely, ...others].slice(0, Math.max(likely.length, mostVersions));
  const found = new Map(names.map((name): [string, Traces] => [name, { defining: [], quoting: [] }]));
  const pattern = anyName(names);
  for (let start = 0, end = 0, bytes = 0; start < revisions.length; start = end) {
    if (bytes >= (start < likely.length ? mostBytesOfAll : mostBytes)) break;
    // Each read costs a process, so the later ones take as many versions as seem to fit.
    const room = start < likely.length ? mostBytes : mostBytes - bytes;
    end = start + Math.max(versionsInFirstRead, Math.min(start * 6, Math.floor((room * start) / (bytes + 1))));
    const searches = revisions.slice(start, end).map(async (revision) => {
      const text = await history.bytesOf(revision.before ?? "");
      bytes += text.length;
      for (const { 0: name, index } of text.matchAll(pattern)) {
        const { defining = [], quoting = [] } = found.get(name) ?? {};
        if (defining.at(-1) === revision) continue;
        const line = lineAround(text, index);
        // What git now ignores was output, and a bundle defines the names of all its dependencies.
        if (isCommentLine(line) || project.isIgnored(revision.path)) continue;
        if (facts.defines(revision.path, line, name) && !isInLongString(text, index)) defining.push(revision);
        else if (quoting.at(-1) !== revision && quotes(revision.path, line, name)) quoting.push(revision);
      }
    });
    await Promise.all(searches);
  }
  return found;
}

async function lastLoss(project: Project, name: string, defining: readonly Revision[]): Promise<Change | undefined> {
  const byFile = [
    ...grouped(
      defining.toSorted((a, b) => a.age - b.age),
      ({ path }) => path,
    ),
  ];
  const inProduct = byFile.filter(([path]) => !isTestPath(path));
  const losses = (inProduct.length > 0 ? inProduct : byFile).slice(0, filesPerName).map(async ([path, [newest]]) => {
    const later = (await project.history.revisionsOf(path)).filter(({ age }) => age <= (newest?.age ?? 0));
    const lossOf = (holds: (text: string) => boolean) => firstLoss(project, later.toReversed(), holds);
    const hasName = (text: string) => linesWithName(text, name).length > 0;
    // The file may go on talking about what it no longer defines.
    return (await lossOf(hasName)) ?? (await lossOf(await definitionTest(path, name))) ?? [];
  });
  return (await Promise.all(losses)).flat().sort((a, b) => a.age - b.age)[0];
}

/** Components and modules have the name of their file, which need not say it again. */
async function lossOfNamesake(project: Project, name: string): Promise<Change | undefined> {
  const { index } = await project.history.removals();
  const files = index.endingInStem(name).filter((path) => isCodeFile(path) && !isInSample(path) && !isForeign(path));
  const revisions = await Promise.all(
    files.filter((path) => !project.isIgnored(path)).map(project.history.revisionsOf),
  );
  const [last] = revisions.flat().sort((a, b) => a.age - b.age);
  return last && readChange(project, last);
}

export interface NameLoss extends Change {
  /** The code only had it in a string, so it may have been somebody else's name. */
  wasQuoted: boolean;
  /** Only a file was called so. */
  wasFile?: boolean;
}

const searches = new WeakMap<Project["history"], (name: string) => Promise<Traces>>();

/** Where the code once had a name. The names that are asked for together share one search. */
export function tracesOf(project: Project, name: string): Promise<Traces> {
  const search =
    searches.get(project.history) ??
    batched(async (names) => {
      const found = await formerTraces(project, names);
      return (each) => found.get(each) ?? { defining: [], quoting: [] };
    });
  searches.set(project.history, search);
  return search(name);
}

const removals = new WeakMap<Traces, Promise<NameLoss | undefined>>();

async function removalAmong(project: Project, name: string, { defining, quoting }: Traces) {
  const wasQuoted = defining.length === 0;
  const namesake = wasQuoted ? await lossOfNamesake(project, name) : undefined;
  if (namesake) return { ...namesake, wasQuoted: false, wasFile: true };
  const loss = await lastLoss(project, name, wasQuoted ? quoting : defining);
  return loss && { ...loss, wasQuoted };
}

/** The change that took a name out of the last file that defined it, or else removed its namesake or its last string. */
export async function removalOfName(project: Project, name: string): Promise<NameLoss | undefined> {
  const traces = await tracesOf(project, name);
  if (!removals.has(traces)) removals.set(traces, removalAmong(project, name, traces));
  return removals.get(traces);
}
