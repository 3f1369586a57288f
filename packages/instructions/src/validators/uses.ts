import { isTestPath } from "@crossexamine/ecosystems";
import { isVariableName } from "../known/facts.ts";
import { isCodeFile } from "../known/files.ts";
import type { Project, SourceLine } from "../project/project.ts";
import { isCommentLine } from "../project/search.ts";
import { type Occurrence, occurrencesIn } from "../project/text-spans.ts";
import { grouped } from "../text.ts";

/** Prompts and release notes have lists. Code of the same shape defines or imports its names on some other line. */
const proseItem = /^\s*- (?:\w{1,80}|[A-Z][a-z]{1,30}:) /;
const markedUpItem = /^\s*<li>[\w:]{1,40} \w{1,40} \w/i;

/** A sample of settings may offer a variable in a comment, and its lists are data. */
const isUse = ({ file, text }: SourceLine) =>
  !markedUpItem.test(text) && !(isCodeFile(file) && (isCommentLine(text) || proseItem.test(text)));

/** The lines that show that a name is still in use. */
export async function usesOf(project: Project, name: string) {
  return (await project.linesNaming(name))?.filter(isUse);
}

const mostFiles = 20;
/** Notes, records and copies that were set aside. Nothing runs them. */
const inert = /\.(?:txt|log|jsonl|patch|diff|bak|backup|orig|disabled|[a-z]{0,4}old)$|(?:^|\/)docs?\//i;
const sentence = /(?<![\w.$-])[A-Za-z][a-z]{1,20}(?: [a-z]{1,20}){2}(?![\w(=-])/;

/**
 * Whether these lines only talk about a name: in comments, in sentences within strings, in the sample texts of tests, and
 * in notes. A string that is no sentence may register the name or look it up.
 */
export async function areEchoes(project: Project, name: string, uses: readonly SourceLine[]): Promise<boolean> {
  const byFile = [...grouped(uses, ({ file }) => file)];
  if (byFile.length > mostFiles) return false;
  // A message that asks for a variable shows that something reads it.
  const isVariable = isVariableName(name);
  for (const [file] of byFile) {
    if (!isCodeFile(file)) {
      if (isVariable || !inert.test(file)) return false;
      continue;
    }
    const isTalk = ({ within, text }: Occurrence) =>
      within === "comment" || (within === "string" && !isVariable && (isTestPath(file) ? /\s/ : sentence).test(text));
    const text = await project.read(file);
    if (text === undefined || !occurrencesIn(file, text, name).every(isTalk)) return false;
  }
  return true;
}
