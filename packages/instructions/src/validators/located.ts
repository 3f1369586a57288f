import { isTestPath } from "@crossexamine/ecosystems";
import type { SymbolMention } from "../extraction/mention.ts";
import { loadFacts } from "../known/facts.ts";
import { lossOfDefinition } from "../project/definitions.ts";
import { describeCommit } from "../project/history.ts";
import { joinPath } from "../project/paths.ts";
import type { SourceLine } from "../project/project.ts";
import { type Context, lineOf, predates, refuted } from "./assessment.ts";

/** The refutation of a name that the line places in a file, which defined it then and has no word of it now. */
export async function judgeLocated(context: Context, mention: SymbolMention, uses: readonly SourceLine[]) {
  const { project } = context;
  const { subject, file: named } = mention;
  const [home, ...others] = named ? project.index.endingIn(joinPath(named)) : [];
  if (!home || others.length > 0 || uses.some(({ file }) => file === home)) return undefined;
  const [text, { defines, mayPassOn }] = await Promise.all([project.read(home), loadFacts()]);
  if (text === undefined || text.includes(subject) || mayPassOn(home, text)) return undefined;

  const loss = await lossOfDefinition(project, home, subject);
  if (!loss || !(await predates(context, lineOf(context.file, mention), loss.commit))) return undefined;
  const now = uses.find((use) => !isTestPath(use.file) && defines(use.file, use.text, subject))?.file;
  const message = `${home} has no ${subject}: ${describeCommit(loss.commit)} removed it.${now ? ` ${now} has one.` : ""}`;
  return refuted("symbol_removed", message, { commit: loss.commit, files: [home] });
}
