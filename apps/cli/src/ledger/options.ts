import { claimKinds, type Verdict, verdicts } from "@crossexamine/core";
import { type CaseFilter, type Ledger, openLedger, type Page } from "@crossexamine/ledger";
import { verdictLabels } from "@crossexamine/report/wording";
import { agentNamed } from "@crossexamine/supervisor/events";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { OutputOptions } from "../io/report-output.ts";
import { findPlace, ledgerFolder } from "../place.ts";

export type Options = OutputOptions & { repo?: string };
export type FilterOptions = Options & Omit<CaseFilter, "verdicts" | "text"> & { verdict?: Verdict[]; search?: string };

export const shownByDefault = 50;

export const limitOf = ({ limit, json, report }: Options & Page): number | undefined =>
  limit ?? (json || report ? undefined : shownByDefault);

export const minuteOf = (time: string): string => `${time.slice(0, 16).replace("T", " ")}Z`;

const spans: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** A span such as `7d` counts back from now; the ledger itself checks a date. */
export function moment(text: string): Date | string {
  const [, amount, unit = ""] = /^(\d{1,5})([mhdw])$/.exec(text) ?? [];
  if (amount !== undefined) return new Date(Date.now() - Number(amount) * (spans[unit] ?? 0));
  if (/^\d{4}-/.test(text)) return text;
  throw new InvalidArgumentError("Give a date such as 2026-01-31, or a span such as 30m, 12h, 7d or 2w.");
}

function collectVerdicts(text: string, earlier: Verdict[] = []): Verdict[] {
  const verdict = verdicts.find((known) => known === text || verdictLabels[known] === text);
  if (!verdict) throw new InvalidArgumentError(`Choose from: ${verdicts.join(", ")}.`);
  return [...earlier, verdict];
}

/** A Case names its agent by the transcript format. */
const formatOf = (agent: string) => agentNamed(agent)?.format ?? agent;

export const withFilters = (command: Command) =>
  command
    .option("--verdict <verdict>", "only this verdict (repeatable)", collectVerdicts)
    .option("--silent", "the Silence Ledger: claims that could not be settled")
    .option("--statements", "only the statements of instruction files")
    .addOption(new Option("--kind <kind>", "only this kind of claim").choices(claimKinds))
    .option("--agent <name>", "only this agent's, such as claude or codex", formatOf)
    .option("--via <name>", "only those from this source, such as hook, examine or review")
    .option("--session <id>", "only this session's")
    .option("--since <time>", "claimed from this date, or span such as 7d", moment)
    .option("--until <time>", "claimed before this date, or span", moment)
    .option("--search <text>", "with this text in the quote, reason, command or failing test");

export const filterOf = (options: FilterOptions): CaseFilter => ({
  ...options,
  verdicts: options.verdict,
  text: options.search,
});

export async function withLedger<T>({ repo }: Options, use: (ledger: Ledger) => T | Promise<T>): Promise<T> {
  const ledger = openLedger(ledgerFolder((await findPlace(repo)).repository));
  try {
    return await use(ledger);
  } finally {
    ledger.close();
  }
}
