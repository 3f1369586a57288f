import { isTestPath } from "@crossexamine/ecosystems";
import { isWeak, type SymbolMention } from "../extraction/mention.ts";
import { isDistinctive } from "../extraction/symbols.ts";
import { isVariableName, loadFacts } from "../known/facts.ts";
import { isCodeFile } from "../known/files.ts";
import { stemOf } from "../project/file-index.ts";
import { linesWithName, type NameLoss, removalOfName } from "../project/former-names.ts";
import { describeCommit } from "../project/history.ts";
import { type Change, firstLoss } from "../project/losses.ts";
import { nameOf } from "../project/paths.ts";
import type { Project, SourceLine } from "../project/project.ts";
import { isCommentLine } from "../project/search.ts";
import { type Assessment, type Context, lineOf, predates, proven, refuted, unchecked } from "./assessment.ts";
import { judgeMember } from "./member.ts";
import { newNameIn } from "./new-names.ts";

const mostRenames = 4;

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

/** A variable can be read without its name standing in the code: by a tool, by a dependency, or from a prefix and a field. */
async function mayBeReadUnseen({ project, manifests }: Context, name: string): Promise<boolean> {
  const [prefix = "", ...rest] = name.split("_");
  if ((await loadFacts()).isToolVariable(name) || (await manifests.declaring(prefix)).length > 0) return true;
  const tail = rest.join("_");
  const fields = [name.toLowerCase(), ...(rest.length > 1 ? [tail, tail.toLowerCase()] : [])];
  const [prefixed, ...found] = await Promise.all([`${prefix}_`, ...fields].map((each) => usesOf(project, each)));
  return found.some((lines) => lines?.length !== 0) || prefixed?.length !== 0;
}

/** Follows renames to a name that the code has today. */
async function currentName(project: Project, loss: Change, name: string, hops = 1): Promise<string | undefined> {
  const next = await newNameIn(project, loss, name);
  if (next === undefined || (await usesOf(project, next))?.length) return next;
  const later = hops < mostRenames ? await removalOfName(project, next) : undefined;
  return later && currentName(project, later, next, hops + 1);
}

/** Whether the line means the thing that was removed, and not a namesake in a dependency or an invented one. */
async function meansRemoved(context: Context, mention: SymbolMention, loss: NameLoss): Promise<boolean> {
  const { subject, doubt, faint, isEntry } = mention;
  const isPlain = !doubt && !faint && isDistinctive(subject);
  // A query or a request may name another system's function, but only the project's own get an entry each.
  if (loss.wasQuoted && !(isPlain && isEntry)) return false;
  if (isPlain && !loss.wasQuoted && !isTestPath(loss.path)) return true;
  const line = lineOf(context.file, mention);
  if (!(await predates(context, line, loss.commit))) return false;
  if (isDistinctive(subject) && !faint) return true;
  // Libraries and samples have many common names, and a line that is older than the project's own meant one of those.
  const earlier = (await context.project.history.revisionsOf(loss.path)).filter(({ age }) => age > loss.age);
  const arrival = await firstLoss(context.project, earlier, (text) => linesWithName(text, subject).length === 0);
  if (!arrival || !(await predates(context, line, arrival.commit))) return true;
  return (
    arrival.before === "" && [...(await context.project.history.renamesIn(arrival.commit)).values()].includes(loss.path)
  );
}

/** A file defines what it is named after, and that name differs from the line's only in the capitals of an acronym. */
async function miscased({ project }: Context, { subject, doubt, faint }: SymbolMention) {
  // A product's name has one or two words, and its client here may be spelled otherwise.
  if (doubt || faint || (subject.match(/[A-Z][a-z]+|[A-Z]+(?![a-z])/g)?.length ?? 0) < 3) return undefined;
  const [file, ...others] = project.index.withStemInAnyCase(subject).filter(isCodeFile);
  const actual = stemOf(nameOf(file ?? ""));
  if (!file || others.length > 0 || actual[0] !== subject[0]) return undefined;
  const { defines } = await loadFacts();
  if (!linesWithName((await project.read(file)) ?? "", actual).some((line) => defines(file, line, actual)))
    return undefined;
  const message = `No code has ${subject} in that letter case; ${file} has ${actual}.`;
  return refuted("wrong_case", message, { files: [file], replacement: actual });
}

/** Undefined when nothing shows that the name is the project's own. */
export async function validateSymbol(context: Context, mention: SymbolMention): Promise<Assessment | undefined> {
  const { project } = context;
  const { subject, doubt, faint } = mention;
  if (doubt && !isWeak(doubt)) return undefined;
  const [uses, { defines }] = await Promise.all([usesOf(project, subject), loadFacts()]);
  if (uses?.length !== 0) {
    const lost = uses && (await judgeMember(context, mention, uses));
    if (lost) return lost;
    const file = faint ? undefined : uses?.find((each) => defines(each.file, each.text, subject))?.file;
    return file === undefined ? undefined : proven("symbol_defined", `${file} has ${subject}.`, [file]);
  }
  if (project.index.endingInStem(subject).length > 0 || project.index.endingIn(subject).length > 0) return undefined;

  const [loss, respelled] = await Promise.all([removalOfName(project, subject), miscased(context, mention)]);
  if (respelled) return respelled;
  if (!loss && faint) return undefined;
  const renamed = loss && (await currentName(project, loss, subject));
  if (!renamed && isVariableName(subject) && (await mayBeReadUnseen(context, subject))) return undefined;
  if (!loss || !(await meansRemoved(context, mention, loss))) {
    const unknown = unchecked("symbol_unknown", `No code has ${subject}, but it may be a dependency's or an example.`);
    return faint
      ? undefined
      : { ...unknown, ifOnceTrue: refuted("symbol_removed", `No code has ${subject} any more.`) };
  }
  const [gone, details] = [
    `No code has ${subject}: ${describeCommit(loss.commit)}`,
    { commit: loss.commit, files: [loss.path] },
  ];
  return renamed
    ? refuted("symbol_renamed", `${gone} renamed it, and it is now ${renamed}.`, { ...details, replacement: renamed })
    : refuted("symbol_removed", `${gone} removed it from ${loss.path}.`, details);
}
