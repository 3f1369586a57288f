import { isGenerated, isTestPath } from "@crossexamine/ecosystems";
import { conventionOf } from "../discovery/names.ts";
import { type KnownFacts, loadFacts } from "../known/facts.ts";
import { grouped } from "../text.ts";
import { batched, remembered } from "./batch.ts";
import { type Change, firstLoss } from "./losses.ts";
import type { Project } from "./project.ts";
import type { Revision } from "./revisions.ts";
import { anyName, isCommentLine } from "./search.ts";

/** These bound the search however long the history is. */
const mostVersions = 6000;
const mostBytes = 32 * 1024 * 1024;
const versionsPerRead = 400;
const filesPerName = 3;

/**
 * The revisions whose earlier text is worth searching. A name comes into the instructions from the code of that day, so
 * the texts that were current when an instruction file changed come first. Within each group the newest come first.
 */
function worthSearching(all: readonly Revision[], { canDefine }: KnownFacts): Revision[] {
  const isInstructions = remembered((path) => conventionOf(path) !== undefined);
  const isCode = remembered((path) => canDefine(path) && !isGenerated(path));
  const [seen, unseen]: [Revision[], Revision[]] = [[], []];
  const lastChanged = new Map<string, number>();
  let lastWritten = Number.POSITIVE_INFINITY;
  for (const [age, revisions] of [...grouped(all, (each) => each.age)].reverse()) {
    for (const revision of revisions.filter(({ path }) => isCode(path))) {
      const wasSeen = lastWritten <= (lastChanged.get(revision.path) ?? Number.MAX_SAFE_INTEGER);
      if (revision.before) (wasSeen || revision.status === "D" || age === 0 ? seen : unseen).push(revision);
      lastChanged.set(revision.path, age);
    }
    if (revisions.some(({ path }) => isInstructions(path))) lastWritten = age;
  }
  return [...seen.reverse(), ...unseen.reverse()].slice(0, mostVersions);
}

function lineAround(text: string, position: number): string {
  const end = text.indexOf("\n", position);
  return text.slice(text.lastIndexOf("\n", position) + 1, end === -1 ? undefined : end);
}

/** For each name, the revisions before which a file defined it. Each old text is searched once, for all names. */
async function formerDefinitions({ history }: Project, names: string[]): Promise<Map<string, Revision[]>> {
  const facts = await loadFacts();
  const revisions = worthSearching(await history.revisions(), facts);
  const found = new Map(names.map((name): [string, Revision[]] => [name, []]));
  const pattern = anyName(names);
  for (let start = 0, bytes = 0; start < revisions.length && bytes < mostBytes; start += versionsPerRead) {
    const searches = revisions.slice(start, start + versionsPerRead).map(async (revision) => {
      const text = await history.bytesOf(revision.before ?? "");
      bytes += text.length;
      for (const { 0: name, index } of text.matchAll(pattern)) {
        if (found.get(name)?.at(-1) === revision) continue;
        const line = lineAround(text, index);
        if (!isCommentLine(line) && facts.defines(revision.path, line, name)) found.get(name)?.push(revision);
      }
    });
    await Promise.all(searches);
  }
  return found;
}

/** The lines of code in a text that hold a whole name. */
export const linesWithName = (text: string, name: string): string[] =>
  [...text.matchAll(anyName([name]))]
    .map(({ index }) => lineAround(text, index))
    .filter((line) => !isCommentLine(line));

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
    return (await firstLoss(project, later.reverse(), (text) => linesWithName(text, name).length > 0)) ?? [];
  });
  return (await Promise.all(losses)).flat().sort((a, b) => a.age - b.age)[0];
}

const searches = new WeakMap<Project["history"], (name: string) => Promise<Change | undefined>>();

/** The change that took a name out of the last file that defined it. */
export function removalOfName(project: Project, name: string): Promise<Change | undefined> {
  if (!searches.has(project.history)) {
    const defining = batched(async (names) => {
      const found = await formerDefinitions(project, names);
      return (each) => found.get(each) ?? [];
    });
    searches.set(
      project.history,
      remembered(async (each) => lastLoss(project, each, await defining(each))),
    );
  }
  return searches.get(project.history)?.(name) ?? Promise.resolve(undefined);
}
