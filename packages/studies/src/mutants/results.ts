import { countOption } from "../shared/options.ts";
import { counted, short } from "../shared/wording.ts";
import type { StudyFlag } from "../study.ts";
import type { Mutant } from "./generate.ts";
import type { MutantResult } from "./suite.ts";

export interface Tried extends MutantResult {
  mutant: Mutant;
}

export const defaultMutants = 24;
export const mutantsOption = countOption(1, defaultMutants);
export const mutantsFlag: StudyFlag = {
  usage: "--mutants <n>",
  description: `the most mutants to try, 1 or more (default: ${defaultMutants})`,
};

export function tally(tried: readonly Tried[]) {
  const count = (wanted: MutantResult["status"]) => tried.filter(({ status }) => status === wanted).length;
  const [killed, survived, pending] = [count("killed"), count("survived"), count("pending")];
  return { killed, survived, pending, judged: killed + survived, unclear: tried.length - killed - survived - pending };
}

export const inFileOrder = <T extends Tried>(tried: readonly T[]): T[] =>
  tried.toSorted(({ mutant: a }, { mutant: b }) => a.path.localeCompare(b.path) || a.edit.start - b.edit.start);

export const mutantColumns = ["Place", "Code", "Mutant"];

export function mutantCells({ path, line, original, edit, operator }: Mutant): string[] {
  // Two long texts are shown from shortly before the place where they part.
  const same = [...original].findIndex((character, index) => character !== edit.text[index]);
  const from = Math.max(original.length, edit.text.length) > 50 && same > 30 ? same - 20 : 0;
  const cell = (text: string) => short(`${from > 0 ? "…" : ""}${text.slice(from)}`, 50);
  return [`${path}:${line}`, cell(original), operator === "StatementRemoval" ? "(removed)" : cell(edit.text)];
}

export function mutantData<T extends Tried>({ mutant: { path, line, operator, original, edit }, ...result }: T) {
  return { path, line, operator, original, replacement: edit.text, ...result };
}

export const uncountedTable = (tried: readonly Tried[]) => ({
  title: "Not counted",
  columns: [...mutantColumns, "Why"],
  rows: inFileOrder(tried)
    .filter(({ status }) => !["killed", "survived", "pending"].includes(status))
    .map(({ mutant, status, reason }) => [...mutantCells(mutant), `${status}: ${reason}`]),
});

export const sampleNote = (chosen: number, found: number): string[] =>
  chosen < found ? [`Of ${counted(found, "possible mutant")}, ${chosen} were chosen. --mutants takes more.`] : [];
