import { isTestPath } from "@crossexamine/ecosystems";
import { isWeak, type SymbolMention } from "../extraction/mention.ts";
import { stemOf } from "../project/file-index.ts";
import { removalOfName } from "../project/former-names.ts";
import { describeCommit } from "../project/history.ts";
import { nameOf } from "../project/paths.ts";
import { type Assessment, type Context, lineOf, predates, refuted } from "./assessment.ts";
import { usesOf } from "./uses.ts";

/** Parsers make flags from fields and parameters, and add a flag with `no-` for each switch. */
function spellingsOf(flag: string): string[] {
  return [flag, flag.replace(/^no-/, "")].flatMap((name) => {
    const camel = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    return [name, name.replaceAll("-", "_"), camel, camel.charAt(0).toUpperCase() + camel.slice(1)];
  });
}

/** The names under which the project's own programs may be started. */
async function isOwnProgram({ project, manifests }: Context, word: string): Promise<boolean> {
  const name = nameOf(word);
  if (project.index.endingIn(name).some((path) => project.index.files.has(path) && stemOf(name) !== name)) return true;
  const packages = (await Promise.all([...manifests.ecosystems()].map(manifests.packagesOf))).flat();
  return packages.some((own) => nameOf(own.name ?? "") === name) || project.index.endingIn(`cmd/${name}`).length > 0;
}

/** Most flags and subcommands are another program's, so only one that the code defined when the line was written can be refuted. */
export async function validateFlag(context: Context, mention: SymbolMention): Promise<Assessment | undefined> {
  const { project } = context;
  const { subject, doubt, command = [] } = mention;
  if (doubt && !isWeak(doubt)) return undefined;
  const flag = subject.replace(/^--/, "");
  const isOwn = (await Promise.all(command.map((word) => isOwnProgram(context, word)))).includes(true);
  if (command.length > 0 && !isOwn) return undefined;
  const uses = await Promise.all(spellingsOf(flag).map((name) => usesOf(project, name)));
  // A program may find its subcommands by the names of their files.
  const isFile = flag === subject && spellingsOf(flag).some((name) => project.index.withStemInAnyCase(name).length > 0);
  if (isFile || uses.some((lines) => lines?.length !== 0)) return undefined;
  // A field of the same name shows a flag only where the command is known to be the project's.
  const names = isOwn ? [flag, flag.replaceAll("-", "_")] : [flag];
  const losses = await Promise.all(names.map((name) => removalOfName(project, name)));
  const loss = losses.find((each) => each && (isOwn || !each.wasQuoted) && !isTestPath(each.path));
  if (!loss || !(await predates(context, lineOf(context.file, mention), loss.commit))) return undefined;
  // A program's help may show any word as an argument. A subcommand had a definition or a string of its own.
  if (flag === subject && loss.wasQuoted && !new RegExp(`["']${flag}["']`).test(loss.before)) return undefined;
  const message = `No code has the ${flag === subject ? "subcommand" : "flag"} ${subject}: ${describeCommit(loss.commit)} removed it from ${loss.path}.`;
  return refuted("symbol_removed", message, { commit: loss.commit, files: [loss.path] });
}
