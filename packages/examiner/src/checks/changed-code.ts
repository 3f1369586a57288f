import type { Failure } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { findFailureFile, isOfFile, isSource, isTestFile, isTestPath, ownName } from "@crossexamine/ecosystems";
import { type CodeFacts, type Control, filesHolding, type Lacks } from "@crossexamine/verifier";
import { endsWithPath, tidyPath } from "../paths.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";
import { type ChangedFile, readChangedFiles } from "../workspace/changed-files.ts";
import { ignoredSourceDeclaring, readIgnoredSources } from "../workspace/ignored-sources.ts";
import { importedSources, type Source } from "../workspace/imported-sources.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { needOf, withheldFileIn } from "../workspace/needs.ts";

/** What the agent's changes say about a failure. */
export interface ChangedCode extends Required<Pick<Control, "examine">> {
  isNewTest(failure: Failure): boolean;
}

/** A subtest's name is often made while it runs, so only that of the test around it is in the source. */
const nameInSource = ({ name }: Failure) =>
  (/^\w+\//.test(name) && !name.includes(".") ? name.split("/")[0] : ownName(name)) ?? "";

function newTestFile(failure: Failure, files: ChangedFile[]): ChangedFile | undefined {
  const name = nameInSource(failure);
  const place = tidyPath(failure.file ?? "");
  const holds = ({ path, after = "" }: ChangedFile) =>
    place === "" ? name !== "" && after.includes(name) : endsWithPath(path, place) || endsWithPath(place, path);
  const isNew = ({ path, before, after = "" }: ChangedFile) => {
    if (failure.cause === "compile" || isOfFile(failure)) return isTestPath(path) && before === undefined;
    return before === undefined
      ? isTestPath(path) || after.includes(name)
      : after.includes(name) && !before.includes(name);
  };
  return files.find((file) => isSource(file.path) && holds(file) && isNew(file));
}

/** Two lines are versions of one if they share at least half of the words of the shorter. */
function areAlike(one: string, other: string): boolean {
  const wordsIn = (line: string) => new Set(line.match(/[\p{L}\p{N}_$]+/gu));
  const [first, second] = [wordsIn(one), wordsIn(other)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared > 0 && shared * 2 >= Math.min(first.size, second.size);
}

function placeFacts({ line }: Failure, file: ChangedFile | undefined): CodeFacts {
  if (file?.after === undefined) return {};
  const text = line === undefined ? "" : (file.after.split("\n")[line - 1]?.trim() ?? "");
  const onChangedLine = file.addedLines.includes(text);
  const onNewLine = onChangedLine && !file.removedLines.some((old) => areAlike(old, text));
  return {
    fileChange: file.before === undefined ? "added" : "modified",
    ...(onChangedLine && { onChangedLine }),
    ...(onNewLine && { onNewLine }),
  };
}

/** Remembers the answer for each key. */
function remembered<T>(find: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (key) => {
    const answer = known.get(key) ?? find(key);
    known.set(key, answer);
    return answer;
  };
}

export async function readChangedCode(changes: AgentChanges, tree: LiveTree): Promise<ChangedCode> {
  const paths = changes.own
    .map(({ path }) => path)
    .toSorted((one, other) => Number(isSource(other)) - Number(isSource(one)));
  const files = await readChangedFiles(paths, changes.control, await tree.snapshot());
  const project = await tree.files();
  const ignoredSources = once(() => readIgnoredSources(tree));
  const withImports = async (source: Source) => {
    const { found, isWhole } = await importedSources([source], tree);
    return { sources: [source, ...found], isWhole };
  };
  const codeOfTest = remembered(async (path) => withImports({ path, text: (await project.read(path)) ?? "" }));
  /** The lines that the changes wrote in a file, and all that these newly import. */
  const newCodeOf = remembered(async (path) => {
    const { after = "", addedLines = [] } = files.find((file) => file.path === path) ?? {};
    return (await withImports({ path, text: after, onlyLines: addedLines })).sources;
  });

  /** The file that a failure names need not be its test's: it may be the one that threw. */
  async function findTest(failure: Failure, named: string | undefined): Promise<string | undefined> {
    const name = nameInSource(failure);
    if (named && (isTestPath(named) || (await project.read(named))?.includes(name))) return named;
    const holding = name === "" ? [] : (await filesHolding(await tree.snapshot(), name)).filter(isTestPath);
    return holding.length === 1 ? holding[0] : undefined;
  }

  /** What the changed code needs, less the part that the test plainly never gets to. */
  async function needOfChanges(test: string | undefined, lacks: Lacks): Promise<string | undefined> {
    const changed = files
      .map(({ path }) => path)
      .filter((path) => isSource(path) && (!test || path === test || !isTestFile(path)));
    for (const path of changed) {
      const need = needOf(await newCodeOf(path), lacks);
      if (!need) continue;
      const reached = test && !isTestPath(path) ? await codeOfTest(test) : undefined;
      const reaches = (other: string) => reached?.sources.some((source) => source.path === other);
      // A test that imports no changed code gets to it in some other way, as by starting a program.
      const isBeside = reached?.isWhole && !reaches(path) && changed.some((other) => other !== test && reaches(other));
      if (!isBeside) return need;
    }
    return undefined;
  }

  const examine: ChangedCode["examine"] = async (failure, { lacks, cwd, before }) => {
    const path = await findFailureFile(failure, project, { root: tree.repository.root, cwd });
    const file = files.find((each) => each.path === path);
    const newTest = newTestFile(failure, files);
    const facts = { ...placeFacts(failure, file), ...(newTest && { isNewTest: true }) };
    const declaring = ignoredSourceDeclaring(failure, await ignoredSources());
    const missed = withheldFileIn([failure.message], lacks) ?? (declaring && `${declaring}, which git ignores`);
    // A compiler or linter runs none of the code.
    if (failure.cause === "compile")
      return { ...facts, resource: missed ?? withheldFileIn(file?.addedLines ?? [], lacks) };

    const test = newTest?.path ?? (await findTest(failure, path));
    const resource = missed ?? (await needOfChanges(test, lacks));
    if (resource || !(newTest || before)) return { ...facts, resource };
    const resourceOfTest = test ? needOf((await codeOfTest(test)).sources, lacks) : "the test's code was not found.";
    return { ...facts, resourceOfTest };
  };
  return { isNewTest: (failure) => newTestFile(failure, files) !== undefined, examine };
}
