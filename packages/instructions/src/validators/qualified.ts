import { isTestPath, moduleOf } from "@crossexamine/ecosystems";
import type { SymbolMention } from "../extraction/mention.ts";
import { isDistinctive } from "../extraction/symbols.ts";
import { loadFacts } from "../known/facts.ts";
import { plainName } from "../known/packages.ts";
import { linesWithName } from "../project/former-names.ts";
import { describeCommit } from "../project/history.ts";
import { folderOf, nameOf } from "../project/paths.ts";
import type { SourceLine } from "../project/project.ts";
import { anyName } from "../project/search.ts";
import { occurrencesIn } from "../project/text-spans.ts";
import { letters, unique } from "../text.ts";
import { type Context, lineOf, predates, refuted } from "./assessment.ts";

const mostFiles = 12;

/** The removed files that may have held `Owner::Name`: `owner/name`, `owner` itself, or any file of a package `owner`. */
async function formerHomes({ project }: Context, owner: string, name: string): Promise<string[]> {
  const [{ index }, { canDefine, defines }] = await Promise.all([project.history.removals(), loadFacts()]);
  const ownerLines = (await project.linesNaming(owner)) ?? [];
  // A distinctive owner that is gone is refuted under its own name.
  const isOwnerGone =
    /^[A-Z]/.test(owner) && !isDistinctive(owner) && !ownerLines.some(({ file, text }) => defines(file, text, owner));
  const isPackageGone = /^[a-z]/.test(owner) && project.index.endingIn(owner).length === 0;
  const spellings = (word: string) => unique([word, word.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_")]);
  const calledAfter = (word: string) => spellings(word).flatMap((each) => index.withStemInAnyCase(each));
  const isInOwner = (path: string) => letters(nameOf(folderOf(path))) === letters(owner);
  return unique([
    ...calledAfter(name).filter(isInOwner),
    ...(isOwnerGone ? calledAfter(owner) : []),
    ...(isPackageGone && index.endingIn(owner).length > 0 ? [...index.files].filter(isInOwner) : []),
  ])
    .filter((path) => index.files.has(path) && !project.index.has(path) && canDefine(path) && !isTestPath(path))
    .slice(0, mostFiles);
}

/** Whether code spells the whole name, defines it beside the owner, or has it in a part of the owner, which may pass it on. */
async function isAlive({ project }: Context, owner: string, name: string, uses: readonly SourceLine[]) {
  const { defines } = await loadFacts();
  const whole = new RegExp(String.raw`\b${owner}(?:[.#\\/]|::)(?:\{.{0,200})?\b${name}\b`);
  if (uses.some(({ text }) => whole.test(text))) return true;
  const defining = new Set(
    uses.filter(({ file, text }) => !isTestPath(file) && defines(file, text, name)).map(({ file }) => file),
  );
  // The files of a package all add to it, and those below a type's folder do not.
  const lowerOwner = /^[a-z]/.test(owner) ? owner : undefined;
  for (const file of unique(uses.map((use) => use.file))) {
    const isPart = letters(nameOf(moduleOf(file))) === letters(owner) || nameOf(folderOf(file)) === lowerOwner;
    if (!isPart && !defining.has(file)) continue;
    const text = (await project.read(file)) ?? "";
    const isInCode = occurrencesIn(file, text, name).some(({ within }) => within === "code");
    if (isInCode && (isPart || anyName([owner]).test(text))) return true;
  }
  return false;
}

/** The refutation of `Shop::Base` where other code has a `Base`, but the file that the whole name led to is gone. */
export async function judgeQualified(context: Context, mention: SymbolMention, uses: readonly SourceLine[]) {
  const { project, manifests } = context;
  const { subject, owner } = mention;
  if (!owner) return undefined;
  const homes = await formerHomes(context, owner, subject);
  const isOwner = ({ name }: { name: string }) => plainName(nameOf(name)) === plainName(owner);
  // The owner may have become a package of its own.
  if (homes.length === 0 || (await manifests.declaring(owner)).some(isOwner)) return undefined;
  if (await isAlive(context, owner, subject, uses)) return undefined;
  const [{ commitOf }, { defines }] = await Promise.all([project.history.removals(), loadFacts()]);
  const texts = await Promise.all(homes.map((home) => project.history.textBefore(commitOf(home), home)));
  const home = homes.find((path, position) =>
    linesWithName(texts[position] ?? "", subject).some((line) => defines(path, line, subject)),
  );
  if (home === undefined) return undefined;
  const commit = commitOf(home);
  // Two words that spell a former path are no accident. A type of one common word may as well be a library's.
  const isCertain = !mention.doubt && !context.file.onDemand && letters(nameOf(folderOf(home))) === letters(owner);
  if (!isCertain && !(await predates(context, lineOf(context.file, mention), commit))) return undefined;
  const message = `${owner} has no ${subject}: ${describeCommit(commit)} removed ${home}.`;
  return refuted("symbol_removed", message, { commit, files: [home] });
}
