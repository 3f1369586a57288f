import { isTestPath } from "@crossexamine/ecosystems";
import type { SymbolMention } from "../extraction/mention.ts";
import { loadFacts } from "../known/facts.ts";
import { lossOfDefinition } from "../project/definitions.ts";
import { stemOf } from "../project/file-index.ts";
import { describeCommit } from "../project/history.ts";
import { nameOf } from "../project/paths.ts";
import type { SourceLine } from "../project/project.ts";
import { isCommentLine } from "../project/search.ts";
import { letters, unique } from "../text.ts";
import { type Context, lineOf, predates, refuted } from "./assessment.ts";

/**
 * The refutation of `Owner.member` where other code still has the member's name. The one file that defines the owner must
 * have lost the member, and nothing may be left that could give it back: a parent, a mixin, or a file that adds to the owner.
 */
export async function judgeMember(context: Context, mention: SymbolMention, uses: readonly SourceLine[]) {
  const { project } = context;
  const { subject, owner } = mention;
  if (!owner || !/^[A-Z]/.test(owner)) return undefined;
  const [ownerLines = [], { defines, mayInherit }] = await Promise.all([project.linesNaming(owner), loadFacts()]);
  const naming = ownerLines.filter(({ text }) => !isCommentLine(text));
  const [home, ...others] = unique(
    naming.filter(({ file, text }) => defines(file, text, owner)).map(({ file }) => file),
  );
  if (!home || others.length > 0 || isTestPath(home) || uses.some(({ file }) => file === home)) return undefined;

  const text = (await project.read(home)) ?? "";
  const plainText = letters(text);
  const mayAdd = (file: string) =>
    naming.some((line) => line.file === file) || plainText.includes(letters(stemOf(nameOf(file))));
  const keepsAlive = (use: SourceLine) =>
    use.text.includes(owner) || (defines(use.file, use.text, subject) && mayAdd(use.file));
  if (mayInherit(home, text) || uses.some(keepsAlive)) return undefined;

  const loss = await lossOfDefinition(project, home, subject);
  if (!loss || !(await predates(context, lineOf(context.file, mention), loss.commit))) return undefined;
  const message = `${owner} has no ${subject}: ${describeCommit(loss.commit)} removed it from ${home}.`;
  return refuted("symbol_removed", message, { commit: loss.commit, files: [home] });
}
