import { isTestPath, readsEnvironment } from "@crossexamine/ecosystems";
import { isWeak, type SymbolMention } from "../extraction/mention.ts";
import { isDistinctive } from "../extraction/symbols.ts";
import { isVariableName, loadFacts } from "../known/facts.ts";
import { isCodeFile } from "../known/files.ts";
import { definitionTest, linesWithName } from "../project/definitions.ts";
import { type NameLoss, removalOfName, tracesOf } from "../project/former-names.ts";
import { describeCommit } from "../project/history.ts";
import { type Change, firstLoss } from "../project/losses.ts";
import { folderOf } from "../project/paths.ts";
import type { Project, SourceLine } from "../project/project.ts";
import { letters } from "../text.ts";
import { type Assessment, type Context, lineOf, predates, proven, refuted, unchecked } from "./assessment.ts";
import { judgeLocated } from "./located.ts";
import { judgeMember } from "./member.ts";
import { newNameIn } from "./new-names.ts";
import { judgeQualified } from "./qualified.ts";
import { areEchoes, usesOf } from "./uses.ts";

const mostRenames = 4;

/** A variable can be read without its name standing in the code: by a tool, by a dependency, or from a prefix and a field. */
async function mayBeReadUnseen({ project, manifests }: Context, name: string): Promise<boolean> {
  const [prefix = "", ...rest] = name.split("_");
  if ((await loadFacts()).isToolVariable(name) || (await manifests.declaring(prefix)).length > 0) return true;
  const tail = rest.join("_");
  const fields = [name.toLowerCase(), ...(rest.length > 1 ? [tail, tail.toLowerCase()] : [])];
  const [prefixed, ...found] = await Promise.all([`${prefix}_`, ...fields].map((each) => usesOf(project, each)));
  return found.some((lines) => lines?.length !== 0) || prefixed?.length !== 0;
}

/** Code gave it a value of its own, and never had it as the string or the `$NAME` by which a variable is read. */
function wasConstant({ before }: Change, name: string): boolean {
  const lines = linesWithName(before, name);
  const assigned = new RegExp(String.raw`\b(?:const|final|val|static) .{0,80}\b${name}\b|^${name} = `);
  const asVariable = new RegExp(`["'$]\\{?${name}`);
  return (
    lines.some((line) => assigned.test(line)) && !lines.some((line) => asVariable.test(line) || readsEnvironment(line))
  );
}

/** Follows renames to a name that the code has today. */
async function currentName(project: Project, loss: Change, name: string, hops = 1): Promise<string | undefined> {
  const next = await newNameIn(project, loss, name);
  if (next === undefined || (await usesOf(project, next))?.length) return next;
  const later = hops < mostRenames ? await removalOfName(project, next) : undefined;
  return later && currentName(project, later, next, hops + 1);
}

const hasWords = (name: string) => isDistinctive(name) || name.includes("-");

/** Whether the line means the thing that was removed, and not a namesake in a dependency or an invented one. */
async function meansRemoved(
  context: Context,
  mention: SymbolMention,
  loss: NameLoss,
  hasEchoes: boolean,
): Promise<boolean> {
  const { subject, doubt, faint, isEntry } = mention;
  const isPlain = !doubt && !faint && isDistinctive(subject);
  // A query or a request may name another system's function, but only the project's own get an entry each.
  if (loss.wasQuoted && (doubt || !isEntry || !hasWords(subject))) return false;
  // Whatever talks about the name may know of a source that no search finds.
  if (hasEchoes && (loss.wasFile || isTestPath(loss.path))) return false;
  // A skill names the agent's tools, and a helper of the tests can have been called the same.
  if (context.file.onDemand && isTestPath(loss.path) && /^[a-z]+(?:_[a-z]+)+$/.test(subject)) return false;
  if (isPlain && !hasEchoes && !loss.wasFile && !loss.wasQuoted && !isTestPath(loss.path)) return true;
  // A line may be reworded without anyone noticing that a name in it is gone.
  const line = !doubt && hasWords(subject) && (!faint || isEntry) ? subject : lineOf(context.file, mention);
  if (!(await predates(context, line, loss.commit))) return false;
  if (isDistinctive(subject) && !faint) return true;
  // Many a file has a common word for its name.
  if (loss.wasFile) return hasWords(subject);
  // Libraries and samples have many common names, and a line that is older than the project's own meant one of those.
  const earlier = (await context.project.history.revisionsOf(loss.path)).filter(({ age }) => age > loss.age);
  const arrival = await firstLoss(context.project, earlier, (text) => linesWithName(text, subject).length === 0);
  if (!arrival || !(await predates(context, line, arrival.commit))) return true;
  // It may have come into that file from another.
  const { defining, quoting } = await tracesOf(context.project, subject);
  return (loss.wasQuoted ? quoting : defining).some(({ age }) => age >= arrival.age);
}

/** A file defines what it is named after, and that name differs from the line's only in the capitals of an acronym. */
async function miscased({ project }: Context, { subject, doubt, faint }: SymbolMention) {
  // A product's name has one or two words, and its client here may be spelled otherwise.
  const words = subject.match(/[A-Z][a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  if (doubt || faint || words.length < 3) return undefined;
  const [file, ...others] = [subject, words.join("_")]
    .flatMap((stem) => project.index.withStemInAnyCase(stem))
    .filter(isCodeFile);
  const text = file && others.length === 0 ? ((await project.read(file)) ?? "") : "";
  const spellings = text.match(new RegExp(String.raw`\b${subject}\b`, "gi")) ?? [];
  const actual = spellings.find((each) => each[0] === subject[0]);
  if (!file || !actual || !(await definitionTest(file, actual))(text)) return undefined;
  const message = `No code has ${subject} in that letter case; ${file} has ${actual}.`;
  return refuted("wrong_case", message, { files: [file], replacement: actual });
}

/** Other code has the name, which leaves open whether the owner or the file that the line gives still has it. */
async function judgeInUse(context: Context, mention: SymbolMention, uses: readonly SourceLine[]) {
  const { subject, faint } = mention;
  const owner = mention.owner?.match(/^[A-Z].*/)?.[0];
  // An owner in small letters may be any variable, unless it is a folder too.
  const folders = mention.owner && !owner ? context.project.index.endingIn(mention.owner) : [];
  const judging = [judgeMember, judgeQualified, judgeLocated].map((judge) => judge(context, mention, uses));
  const lost = (await Promise.all(judging)).find(Boolean);
  if (lost || faint) return lost;
  const { defines } = await loadFacts();
  const ownerLines = owner ? await context.project.linesNaming(owner) : undefined;
  const isOfOwner = (file: string) =>
    owner
      ? letters(file).includes(letters(owner)) || ownerLines?.some((line) => line.file === file)
      : folders.length === 0 || folders.includes(folderOf(file));
  const file = uses.find((each) => defines(each.file, each.text, subject) && isOfOwner(each.file))?.file;
  return file === undefined ? undefined : proven("symbol_defined", `${file} has ${subject}.`, [file]);
}

/** A server or a registry can put its own name before those of its functions, and then only talk spells the whole. */
async function mayBeComposed({ project }: Context, name: string): Promise<boolean> {
  const [prefix = "", ...rest] = name.split("_");
  if (prefix === "" || rest.length === 0) return false;
  const [tail, { defines }] = [rest.join("_"), await loadFacts()];
  const uses = (await usesOf(project, tail)) ?? [];
  return uses.some(({ file, text }) => letters(file).includes(letters(prefix)) && defines(file, text, tail));
}

/** Undefined when nothing shows that the name is the project's own. */
export async function validateSymbol(context: Context, mention: SymbolMention): Promise<Assessment | undefined> {
  const { project } = context;
  const { subject, doubt, faint } = mention;
  if (doubt && !isWeak(doubt)) return undefined;
  const [uses, { defines, isOfLanguage }] = await Promise.all([usesOf(project, subject), loadFacts()]);
  if (!uses) return undefined;
  const hasEchoes = uses.length > 0;
  const mayBeTalk = hasEchoes && hasWords(subject) && !uses.some(({ file, text }) => defines(file, text, subject));
  if (hasEchoes && !(mayBeTalk && (await areEchoes(project, subject, uses)))) return judgeInUse(context, mention, uses);
  if (project.index.endingInStem(subject).length > 0 || project.index.endingIn(subject).length > 0) return undefined;

  const [loss, respelled] = await Promise.all([removalOfName(project, subject), miscased(context, mention)]);
  if (respelled && !hasEchoes) return respelled;
  if (loss && isOfLanguage(loss.path, subject)) return undefined;
  if (loss ? hasEchoes && (await mayBeComposed(context, subject)) : faint || hasEchoes) return undefined;
  const renamed = loss && (await currentName(project, loss, subject));
  const mayBeVariable = isVariableName(subject) && !(loss && wasConstant(loss, subject));
  if (!renamed && mayBeVariable && (await mayBeReadUnseen(context, subject))) return undefined;
  if (!loss || !(await meansRemoved(context, mention, loss, hasEchoes))) {
    const unknown = unchecked("symbol_unknown", `No code has ${subject}, but it may be a dependency's or an example.`);
    return faint || hasEchoes
      ? undefined
      : { ...unknown, ifOnceTrue: refuted("symbol_removed", `No code has ${subject} any more.`) };
  }
  const [gone, details] = [
    `No code ${hasEchoes ? "defines" : "has"} ${subject}: ${describeCommit(loss.commit)}`,
    { commit: loss.commit, files: [loss.path] },
  ];
  return renamed
    ? refuted("symbol_renamed", `${gone} renamed it, and it is now ${renamed}.`, { ...details, replacement: renamed })
    : refuted("symbol_removed", `${gone} removed ${loss.wasFile ? "" : "it from "}${loss.path}.`, details);
}
