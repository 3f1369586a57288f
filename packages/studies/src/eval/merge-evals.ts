import { InputError, Study } from "@crossexamine/core";
import * as z from "zod/mini";
import { mergeShards } from "../shards/index.ts";
import { EvalRecord } from "./result.ts";
import { type Evaluation, summarise } from "./summary.ts";

const EvalReport = z.object({ studies: z.tuple([z.extend(Study, { name: z.literal("eval"), data: EvalRecord })]) });

function readShard({ source, text }: { source: string; text: string }) {
  try {
    const [{ data, stoppedBy }] = EvalReport.parse(JSON.parse(text)).studies;
    return { source, stamp: data.shard, data, stoppedBy };
  } catch (cause) {
    const remedy = "Make it with cx study eval MANIFEST --shard I/N --json.";
    throw new InputError(`${source} is not the result of an evaluation.`, remedy, { cause });
  }
}

/** Joins the JSON reports of shards. One scripted shard makes the whole scripted. */
export function mergeEvals(reports: { source: string; text: string }[]): Evaluation {
  const { first, ordered, missing } = mergeShards(reports.map(readShard));
  const record = {
    ...first.data,
    shard: { ...first.stamp, index: 1, count: 1 },
    missingShards: [...missing, ...ordered.flatMap(({ data }) => data.missingShards ?? [])],
    scripted: ordered.some(({ data }) => data.scripted),
    entries: ordered.flatMap(({ data }) => data.entries),
  };
  return summarise(record, ordered.find(({ stoppedBy }) => stoppedBy)?.stoppedBy);
}
