import { ruling } from "@crossexamine/core";
import { lineLength } from "../extraction/defaults.ts";
import type { DefaultMention } from "../extraction/mention.ts";
import { isDistinctive } from "../extraction/symbols.ts";
import { isSettingsFile, loadFacts } from "../known/facts.ts";
import { isInSample } from "../known/files.ts";
import { linesWithName, recentLoss } from "../project/definitions.ts";
import { describeCommit } from "../project/history.ts";
import { isCommentLine } from "../project/search.ts";
import { unique } from "../text.ts";
import { type Assessment, type Context, lineOf, predates, proven, refuted } from "./assessment.ts";

const literal =
  /^(?:"([^"$\\{]*)"|'([^'$\\{]*)'|(-?\d[\d_]*(?:\.\d+)?)[Lf]?|(true|false))(?= ?(?:$|[,;)}]| ?#| ?\/\/| as const))/i;
const mostDefinitions = 4;
const nothing = /^(?:none|null|nil|undefined|""|'')(?!\w)/i;

/** One spelling for the same value in prose and in any language. */
function normalised(value: string): string {
  const text = value.replace(/^[`"']{1,2}|[`"']{1,2}$/g, "").toLowerCase();
  const number = Number(text.replace(/[,_]/g, ""));
  return text === "" || Number.isNaN(number) ? text : String(number);
}

const typeOf = (value: string) =>
  /^(?:true|false)$/.test(value) ? "flag" : Number.isNaN(Number(value)) ? "text" : "number";

/** Prose gives seconds, minutes, megabytes or per cent where code counts in a smaller unit. */
const unitRatios = [60, 100, 1000, 1024, 3600, 60_000, 86_400, 1e6, 1024 ** 2, 3_600_000];
const differsByUnit = (one: number, other: number) =>
  unitRatios.some((ratio) => one * ratio === other || other * ratio === one);

/** Workflows and deployments set values for one use. */
const setsForOneUse = /(?:^|\/)\.[\w-]+\/|compose/;

const shownIn = (written: string | undefined) =>
  literal
    .exec(written ?? "")
    ?.slice(1)
    .find(Boolean);

/** The lines that give the setting a value. One that is computed has none that can be compared. */
async function definitionsOf({ project }: Context, { subject, file: named }: DefaultMention) {
  const facts = await loadFacts();
  const isMeant = (file: string) =>
    named
      ? `/${file}`.endsWith(`/${named}`)
      : !isInSample(file) && (isSettingsFile(file) ? !setsForOneUse.test(file) : subject !== lineLength);
  const reading = (subject === lineLength ? facts.lineLengthKeys : [subject]).map(async (key) =>
    ((await project.linesNaming(key)) ?? []).flatMap(({ file, text }) => {
      const written = isMeant(file) && !isCommentLine(text) ? facts.valueOf(file, text, key) : undefined;
      if (written === undefined || nothing.test(written)) return [];
      const shown = shownIn(written);
      return { file, key, shown, value: shown && normalised(shown) };
    }),
  );
  return (await Promise.all(reading)).flat();
}

type Definition = Awaited<ReturnType<typeof definitionsOf>>[number];

/** The refutation of a value that one of the definitions had when the line was written. */
async function judgeChanged(context: Context, mention: DefaultMention, definitions: Definition[]) {
  const [{ valueOf: writtenOn }, stated] = [await loadFacts(), normalised(mention.value)];
  for (const { file, key, shown } of definitions.slice(0, mostDefinitions)) {
    const givesStated = (line: string) => normalised(shownIn(writtenOn(file, line, key)) ?? "") === stated;
    const loss =
      shown && (await recentLoss(context.project, file, (text) => linesWithName(text, key).some(givesStated)));
    if (!loss || !(await predates(context, lineOf(context.file, mention), loss.commit))) continue;
    const message = `${file} sets ${key} to ${shown}, not ${stated}: ${describeCommit(loss.commit)} changed it.`;
    return refuted("wrong_default", message, { commit: loss.commit, files: [file] });
  }
  return undefined;
}

/** Undefined when no line defines the setting's value, or when the values cannot be compared. */
export async function validateDefault(context: Context, mention: DefaultMention): Promise<Assessment | undefined> {
  const { subject, doubt, file: named } = mention;
  if (doubt && doubt !== "to_be_created") return undefined;
  const all = await definitionsOf(context, mention);
  // A settings file overrides the default that the code has.
  const inCode = all.filter(({ file }) => !isSettingsFile(file));
  const definitions = inCode.length > 0 ? inCode : all;
  const stated = normalised(mention.value);
  const values = unique(definitions.map(({ value }) => value));
  const first = definitions.find(({ value }) => value !== undefined);
  if (first?.value === undefined) return undefined;
  if (all.some(({ value }) => value === stated)) {
    const isSure = !mention.faint && values.length === 1 && first.value === stated;
    return isSure
      ? proven("default_defined", `${first.file} sets ${first.key} to ${first.shown}.`, [first.file])
      : undefined;
  }
  if (typeOf(first.value) !== typeOf(stated) || differsByUnit(Number(first.value), Number(stated))) return undefined;

  const changed = await judgeChanged(context, mention, definitions);
  if (changed || mention.faint) return changed;

  const message = `${first.file} sets ${first.key} to ${first.shown}, not ${stated}.`;
  // A name of one word, or a key among settings for deployment, may belong to something else.
  const isSameThing =
    named !== undefined ||
    subject === lineLength ||
    (inCode.length > 0 && (isDistinctive(subject) || /-|^[A-Z]+$/.test(subject)));
  if (values.length === 1 && isSameThing)
    return refuted("wrong_default", message, { files: unique(definitions.map(({ file }) => file)) });
  return ruling("warning", "wrong_default", `${message} But that may not be the definition that the line means.`);
}
