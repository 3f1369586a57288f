import { escapeRegExp } from "@crossexamine/core/internal";
import { isTestPath } from "@crossexamine/ecosystems";
import { isWeak, type SymbolMention } from "../extraction/mention.ts";
import { loadFacts } from "../known/facts.ts";
import { isCodeFile } from "../known/files.ts";
import { linesWithName, recentLoss } from "../project/definitions.ts";
import { tracesOf } from "../project/former-names.ts";
import { describeCommit } from "../project/history.ts";
import type { Project } from "../project/project.ts";
import { unique } from "../text.ts";
import { type Assessment, type Context, lineOf, predates, refuted } from "./assessment.ts";
import { usesOf } from "./uses.ts";

const mostFiles = 4;
const isFixed = (segment: string) => /^[\w-]+$/.test(segment);

/** A router can take the segment from a string, a symbol, or the name of a file, a function or a controller. */
async function mayBeServed(project: Project, segment: string): Promise<boolean> {
  const words = segment.split(/[-_]/);
  const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  const spellings = unique([segment, words.join("_"), capitalised, `${capitalised}Controller`]);
  if (spellings.some((name) => project.index.withStemInAnyCase(name).some((path) => !isTestPath(path)))) return true;
  const uses = await Promise.all(spellings.map((name) => usesOf(project, name)));
  const named = new RegExp(String.raw`["'\x60/:.](?:${spellings.map(escapeRegExp).join("|")})(?![\w -])`);
  const { defines } = await loadFacts();
  return uses.some(
    (lines, position) =>
      !lines ||
      lines.some(
        ({ file, text }) => !isTestPath(file) && (named.test(text) || defines(file, text, spellings[position] ?? "")),
      ),
  );
}

/** The change that removed the file which was called after the route, or the last string that spelled its end. */
async function lossOfRoute(project: Project, segments: string[], last: string) {
  const { index, commitOf } = await project.history.removals();
  const place = segments.length > 1 ? segments.join("/") : "";
  const [path] = [...index.endingIn(place), ...index.endingInStem(place).filter(isCodeFile)];
  if (path !== undefined && !isTestPath(path)) return { path, commit: commitOf(path) };

  const ending = new RegExp(String.raw`/${last}(?:/[:{<][^\s"'\x60]{1,80})?/?["'\x60]`);
  const holds = (text: string) => linesWithName(text, last).some((line) => ending.test(line));
  const { defining, quoting } = await tracesOf(project, last);
  const files = unique([...quoting, ...defining].map((revision) => revision.path)).filter((file) => !isTestPath(file));
  const losses = await Promise.all(files.slice(0, mostFiles).map((file) => recentLoss(project, file, holds)));
  return losses.flatMap((loss) => loss ?? []).sort((a, b) => a.age - b.age)[0];
}

/** Routes are put together from parts, so only the last fixed segment can be looked for. */
export async function validateRoute(context: Context, mention: SymbolMention): Promise<Assessment | undefined> {
  const { project, file } = context;
  const { subject, doubt } = mention;
  if (doubt && (!isWeak(doubt) || doubt === "elsewhere" || doubt === "example")) return undefined;
  const all = subject.split("/").slice(1);
  const segments = all.slice(0, all.findLastIndex(isFixed) + 1);
  const last = segments.at(-1);
  if (last === undefined || !/[a-z]{3}/i.test(last) || (await mayBeServed(project, last))) return undefined;
  const loss = await lossOfRoute(project, segments, last);
  if (!loss || !(await predates(context, lineOf(file, mention), loss.commit))) return undefined;
  const message = `No code has the route ${subject}: ${describeCommit(loss.commit)} removed it from ${loss.path}.`;
  return refuted("symbol_removed", message, { commit: loss.commit, files: [loss.path] });
}
