import type { Study } from "@crossexamine/core";
import { stamp } from "@crossexamine/core";
import type { SeatError } from "@crossexamine/seats";
import { describeRate, rateOf } from "../shards/index.ts";
import { counted, figuresOf } from "../shared/wording.ts";
import { type EntryResult, type EvalRecord, isCounted, tokensOf } from "./result.ts";
import { tablesOf } from "./tables.ts";

export interface Evaluation {
  study: Study;
  /** How many entries the rate rests on, and whether that is all of them. */
  judged: number;
  complete: boolean;
  missingShards: string[];
  /** Why the seat could not go on. */
  failure?: SeatError;
}

const goals = { detective: "reported bugs", prosecutor: "reversed fixes" };

function modelsOf({ seat, entries }: EvalRecord): string {
  const answered = [...new Set(entries.flatMap(({ model }) => model ?? []))];
  return answered.join(", ") || (seat.model ?? "its default model");
}

function headlineOf(record: EvalRecord, proven: number, judged: number): string {
  const { seat, mode, scripted, entries, missingShards = [] } = record;
  const who = `${seat.name} (${modelsOf(record)})`;
  const left = entries.length - judged;
  const uncounted = left > 0 ? ` ${counted(left, "more entry is", "more entries are")} not counted.` : "";
  const absent = missingShards.length > 0 ? ` ${counted(missingShards.length, "shard is", "shards are")} missing.` : "";
  const apart = uncounted + absent;
  if (judged === 0) return `No entry could be counted, so there is no rate for ${who}.`;
  if (scripted)
    return `Scripted run, not a model's success rate: ${who} proved ${proven} of ${judged} ${goals[mode]}.${apart}`;
  return `Of the ${goals[mode]}, ${who} proved ${describeRate(rateOf(proven, judged))}.${apart}`;
}

function notesOf({ shard, missingShards = [], mode, seat, scripted, entries }: EvalRecord): string[] {
  const judged = entries.filter(isCounted);
  const flattered = judged.filter(({ reportIsFixMessage }) => reportIsFixMessage).length;
  const unchecked = judged.filter(({ outcome, ownTest }) => outcome === "missed" && ownTest !== "flips").length;
  const isRate = !scripted && judged.length > 0;
  return [
    missingShards.length > 0 && `Missing shards: ${missingShards.join(", ")}.`,
    shard.count > 1 && `This is shard ${shard.index}/${shard.count}.`,
    flattered > 0 &&
      `For ${flattered} of ${judged.length} the report was the fix's commit message. That flatters the rate: it was written with the cause known.`,
    unchecked > 0 &&
      `For ${counted(unchecked, "miss", "misses")}, no test of the fix's own shows that a proof is possible.`,
    mode === "prosecutor" &&
      "The seat saw neither the fix's message nor its tests or docs. Comments that the fix wrote in the code are part of the diff.",
    isRate &&
      "The interval is 95% Wilson. A model may have been trained on a public fix, and one project's bugs are not independent.",
    isRate &&
      seat.ownEndpoint &&
      "The seat has an endpoint of its own, whose word is taken for the model. If a script answers there, pass --scripted.",
    entries.some(({ isolation }) => isolation === "copy") && "Tests ran in a copy, without isolation.",
  ].filter((note) => note !== false);
}

export function summarise(record: EvalRecord, stoppedBy: Study["stoppedBy"]): Evaluation {
  const { entries, seat, mode, scripted, missingShards = [] } = record;
  const count = (wanted: EntryResult["outcome"]) => entries.filter(({ outcome }) => outcome === wanted).length;
  const sum = (part: (entry: EntryResult) => number) => entries.reduce((total, entry) => total + part(entry), 0);
  const [proven, judged, failed] = [count("proven"), entries.filter(isCounted).length, count("seat_failed")];
  const rate = scripted || judged === 0 ? null : rateOf(proven, judged);
  const figures = figuresOf({
    Seat: seat.name,
    Model: modelsOf(record),
    Mode: mode,
    Proven: proven,
    Missed: count("missed"),
    "With the first test": entries.filter(({ attempts }) => attempts[0] === "admitted").length,
    "Seat failed": failed || undefined,
    "Had those been misses": rate && failed > 0 ? describeRate(rateOf(proven, judged + failed)) : undefined,
    "Not set up": count("not_set_up") || undefined,
    "Cannot flip": count("cannot_flip") || undefined,
    "Not finished": count("stopped") || undefined,
    Tokens: `${sum(({ usage }) => usage.inputTokens)} in, ${sum(({ usage }) => usage.outputTokens)} out`,
    "Tokens per proof": proven > 0 ? Math.round(sum(tokensOf) / proven) : undefined,
    Time: `${Math.round(sum(({ seconds }) => seconds))} s`,
  });
  const complete = judged === entries.length && missingShards.length === 0;
  const study: Study = {
    ...stamp(),
    name: "eval",
    stoppedBy,
    headline: headlineOf(record, proven, judged),
    figures,
    tables: tablesOf(entries),
    listings: [],
    notes: notesOf(record),
    data: { complete, rate, ...record },
  };
  return { study, judged, complete, missingShards };
}
