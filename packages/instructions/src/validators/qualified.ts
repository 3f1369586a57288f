import { isTestPath, moduleOf } from "@crossexamine/ecosystems";
import type { SymbolMention } from "../extraction/mention.ts";
import { isDistinctive } from "../extraction/symbols.ts";
import { loadFacts } from "../known/facts.ts";
import { plainName } from "../known/packages.ts";
import { lossOfDefinition } from "../project/definitions.ts";
import type { FileIndex } from "../project/file-index.ts";
import { tracesOf } from "../project/former-names.ts";
import { describeCommit } from "../project/history.ts";
import { folderOf, nameOf } from "../project/paths.ts";
import type { SourceLine } from "../project/project.ts";
import { anyName } from "../project/search.ts";
import { type Occurrence, occurrencesIn } from "../project/text-spans.ts";
import { letters, unique } from "../text.ts";
import { type Context, lineOf, predates, refuted } from "./assessment.ts";

const mostFiles = 12;

const isModuleOf = (owner: string, file: string) => letters(nameOf(moduleOf(file))) === letters(owner);
const isInFolderOf = (owner: string, file: string) => letters(nameOf(folderOf(file))) === letters(owner);
const isPackage = (owner: string) => /^[a-z]/.test(owner);
/** The files of a package all add to it, and those below a type's folder do not. */
const isPartOf = (owner: string, file: string) =>
  isModuleOf(owner, file) || (isPackage(owner) && nameOf(folderOf(file)) === owner);

function calledAfter(index: FileIndex, word: string): string[] {
  const spellings = unique([word, word.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_")]);
  return spellings.flatMap((each) => index.withStemInAnyCase(each));
}

/** The removed files that may have held `Owner::Name`: `owner/name`, or `owner` itself. */
async function removedHomes({ project }: Context, owner: string, name: string): Promise<string[]> {
  const [{ index }, { defines }] = await Promise.all([project.history.removals(), loadFacts()]);
  const ownerLines = (await project.linesNaming(owner)) ?? [];
  // A distinctive owner that is gone is refuted under its own name.
  const isOwnerGone = !isDistinctive(owner) && !ownerLines.some(({ file, text }) => defines(file, text, owner));
  return [
    ...calledAfter(index, name).filter((path) => isInFolderOf(owner, path)),
    ...(isOwnerGone ? calledAfter(index, owner) : []),
  ].filter((path) => index.files.has(path) && !project.index.has(path));
}

/** Whether a package or a module of this name is or was the project's. */
async function isOwnPackage({ project }: Context, owner: string): Promise<boolean> {
  const { index } = await project.history.removals();
  return [project.index, index].some((each) => each.endingIn(owner).length + each.endingInStem(owner).length > 0);
}

/** Whether code spells the whole name, defines it beside the owner, or has it in a part of the owner, which may pass it on. */
async function isAlive({ project }: Context, owner: string, name: string, uses: readonly SourceLine[]) {
  const { defines } = await loadFacts();
  const whole = new RegExp(String.raw`\b${owner}(?:[.#\\/]|::)(?:\{.{0,200})?\b${name}\b`);
  if (uses.some(({ text }) => whole.test(text))) return true;
  const defining = new Set(
    uses.filter(({ file, text }) => !isTestPath(file) && defines(file, text, name)).map(({ file }) => file),
  );
  for (const file of unique(uses.map((use) => use.file))) {
    const isPart = isPartOf(owner, file);
    if (!isPart && !defining.has(file)) continue;
    const text = (await project.read(file)) ?? "";
    // A package may list what it offers in strings.
    const counts = ({ within }: Occurrence) => within === "code" || (isPackage(owner) && within === "string");
    if (occurrencesIn(file, text, name).some(counts) && (isPart || anyName([owner]).test(text))) return true;
  }
  return false;
}

/** Whether a module of this name offers names that it does not spell. */
async function mayPassItOn({ project }: Context, owner: string): Promise<boolean> {
  const { mayPassOn } = await loadFacts();
  const folders = project.index.endingIn(owner);
  const inFolders =
    folders.length > 0 ? [...project.index.files].filter((file) => folders.includes(folderOf(file))) : [];
  const modules = [...project.index.endingInStem(owner), ...inFolders.filter((file) => isModuleOf(owner, file))];
  return (await Promise.all(modules.map(async (file) => mayPassOn(file, (await project.read(file)) ?? "")))).includes(
    true,
  );
}

/** The files that may have held the name while it was the owner's. */
async function formerHomes(context: Context, owner: string, name: string, uses: readonly SourceLine[]) {
  if (!isPackage(owner)) {
    const homes = await removedHomes(context, owner, name);
    return homes.length === 0 || (await isAlive(context, owner, name, uses)) ? [] : homes;
  }
  if (!(await isOwnPackage(context, owner)) || (await isAlive(context, owner, name, uses))) return [];
  if (await mayPassItOn(context, owner)) return [];
  const { defining } = await tracesOf(context.project, name);
  return defining.map(({ path }) => path).filter((path) => isPartOf(owner, path));
}

/** The refutation of `Shop::Base` or `shop.Base` where other code has a `Base`, but the owner has lost its own. */
export async function judgeQualified(context: Context, mention: SymbolMention, uses: readonly SourceLine[]) {
  const { project, manifests } = context;
  const { subject, owner } = mention;
  if (!owner) return undefined;
  const isOwner = ({ name }: { name: string }) => plainName(nameOf(name)) === plainName(owner);
  // The owner may have become a package of its own.
  const isStillHere = isPackage(owner) && project.index.endingIn(owner).length > 0;
  if (!isStillHere && (await manifests.declaring(owner)).some(isOwner)) return undefined;
  const homes = unique(await formerHomes(context, owner, subject, uses)).filter((path) => !isTestPath(path));
  const losses = await Promise.all(homes.slice(0, mostFiles).map((home) => lossOfDefinition(project, home, subject)));
  const [loss] = losses.flatMap((each) => each ?? []).sort((a, b) => a.age - b.age);
  if (!loss) return undefined;
  const { commit, path } = loss;
  // Two words that spell a former place are no accident. A type of one common word may as well be a library's.
  const isCertain = !mention.doubt && !mention.isInSample && !context.file.onDemand && isInFolderOf(owner, path);
  if (!isCertain && !(await predates(context, lineOf(context.file, mention), commit))) return undefined;
  const message = `${owner} has no ${subject}: ${describeCommit(commit)} removed ${loss.after ? "it from " : ""}${path}.`;
  return refuted("symbol_removed", message, { commit, files: [path] });
}
