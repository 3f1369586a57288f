// A program that cannot be run again answers for a file only if more than the file's time points to it.
import { isWithin } from "@crossexamine/core";
import { isLockfile } from "@crossexamine/ecosystems";
import { callsOf } from "@crossexamine/ecosystems/coverage";
import { isGeneratedSource } from "@crossexamine/verifier/internal";
import { locate, mentionsFile, tidyPath } from "../paths.ts";
import type { Action, Shell } from "../record/actions.ts";
import type { ChangedFile } from "./changed-files.ts";
import { importedSources } from "./imported-sources.ts";
import type { LiveTree } from "./live-tree.ts";

interface Call {
  argv: readonly string[];
  /** From the repository's root. */
  cwd: string;
}

const tellsOfWriting =
  /\b(?:(?:re)?wr(?:ote|itten|iting)|(?:generat|creat|updat|sav|remov|fix|patch|emitt)(?:ed|ing))\b/i;
const rewritingFlag = /^--(?:fix|write|in-place|apply|auto-?correct)\b/;
/** These mean that only beside a place. */
const writingFlag = /^-[iow]$|^--out/;
const quoted = /(?<=["'`])[\w./-]{1,200}(?=["'`])/g;

const wordsIn = (text: string) => new Set(text.match(/[\p{L}\p{N}_]+/gu));

/** The words that the change put in or took out. */
function wordsChanged({ addedLines, removedLines }: ChangedFile): string[] {
  const [added, removed] = [wordsIn(addedLines.join("\n")), wordsIn(removedLines.join("\n"))];
  return [...added, ...removed].filter((word) => added.has(word) !== removed.has(word));
}

/** The text has all of those words, as a search and its replacement do. */
function spellsOut(text: string, file: ChangedFile): boolean {
  const [changed, known] = [wordsChanged(file), wordsIn(text.replace(/\\[a-z]/g, " "))];
  return changed.length > 0 && changed.every((word) => known.has(word));
}

/** The programs that a step starts, also through the project's tasks. */
async function callsBy({ step }: Shell, tree: LiveTree): Promise<Call[]> {
  const cwd = tree.relative(step.cwd ?? ".");
  return cwd === undefined ? [] : callsOf({ argv: step.argv, cwd }, await tree.files());
}

const placesIn = ({ argv, cwd }: Call, tree: LiveTree) =>
  argv.flatMap((word) => tree.relative(locate(cwd, word.replace(/^--[\w-]+=/, ""))) ?? []);

/** The call is told to write where the file lies, or it names the folder in which the file has appeared. */
function isAimedAt({ path, before }: ChangedFile, call: Call, tree: LiveTree): boolean {
  const holds = (folder: string) => folder === "." || isWithin(path, folder);
  const folders = placesIn(call, tree).filter(holds);
  if (call.argv.some((word) => rewritingFlag.test(word))) return holds(call.cwd);
  if (call.argv.some((word) => writingFlag.test(word))) return folders.length > 0;
  return before === undefined && folders.some((folder) => folder !== ".");
}

/** The project's own scripts among the calls name the file or its change. To import a file is not to write it. */
async function isInScripts(file: ChangedFile, calls: Call[], tree: LiveTree): Promise<boolean> {
  const project = await tree.files();
  const paths = calls.flatMap((call) => placesIn(call, tree)).filter((path) => project.paths.has(path));
  const scripts = await Promise.all(paths.map(async (path) => ({ path, text: (await project.read(path)) ?? "" })));
  const { found } = await importedSources(scripts, tree);
  if ([...scripts, ...found].some(({ path }) => path === file.path)) return false;
  const namesFolder = (text: string) =>
    text.match(quoted)?.some((folder) => file.path.startsWith(`${tidyPath(folder)}/`));
  return (
    [...scripts, ...found].some(({ text }) => mentionsFile(text, file.path)) ||
    scripts.some(({ text }) => spellsOut(text, file) || (file.before === undefined && namesFolder(text)))
  );
}

/** What the agent put into the files that a step names. A script for one use is often outside the project, or gone. */
function textsGivenTo({ step }: Shell, earlier: Action[]): string[] {
  const named = step.argv.map((word) => locate(step.cwd, word));
  return earlier
    .filter(({ effect }) => effect.writes.some((path) => named.includes(path)))
    .flatMap(({ event }) => {
      if (event.type === "command") return event.command;
      const files = event.type === "edit" ? event.files : [];
      return files.flatMap(({ path, text }) => (named.includes(locate(step.cwd, path)) && text?.added) || []);
    });
}

/** Whether the transcript, or the code that it shows to have run, ties this change to this action. */
export async function showsWriting(action: Action, file: ChangedFile, actions: Action[], tree: LiveTree) {
  const { event, effect, shell } = action;
  const { path } = file;
  // A search names a file too, so output counts only where it tells of writing.
  const reportsWriting = (output = "") =>
    output.split("\n").some((line) => tellsOfWriting.test(line) && mentionsFile(line, path));
  if (event.type === "tool")
    return mentionsFile(JSON.stringify(event.input) ?? "", path) || reportsWriting(event.output);
  if (event.type !== "command") return true;
  if (effect.onlyInstalls)
    return isLockfile(path) || wordsChanged(file).some((word) => wordsIn(event.command).has(word));
  if (reportsWriting(event.output)) return true;
  if (isGeneratedSource(tree.repository.root, path) || spellsOut(event.command, file)) return true;
  const given = shell ? textsGivenTo(shell, actions.slice(0, actions.indexOf(action))) : [];
  // A script that only tries the code out names its file too.
  if (given.some((text) => /write/i.test(text) && (mentionsFile(text, path) || spellsOut(text, file)))) return true;
  const calls = shell ? await callsBy(shell, tree) : [];
  const inTasks = calls.map(({ argv }) => argv.join(" ")).join("\n");
  if (mentionsFile(inTasks, path) || spellsOut(inTasks, file)) return true;
  return calls.some((call) => isAimedAt(file, call, tree)) || isInScripts(file, calls, tree);
}
