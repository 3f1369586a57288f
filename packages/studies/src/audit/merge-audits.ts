import { InputError, Study } from "@crossexamine/core";
import * as z from "zod/mini";
import { mergeShards } from "../shards/index.ts";
import { AuditRecord } from "./result.ts";
import { type Audit, summarise } from "./summary.ts";

const AuditReport = z.object({
  studies: z.tuple([z.extend(Study, { name: z.literal("audit"), data: AuditRecord })]),
});

function readShard({ source, text }: { source: string; text: string }) {
  try {
    const [{ data, stoppedBy }] = AuditReport.parse(JSON.parse(text)).studies;
    return { source, stamp: data.shard, data, stoppedBy };
  } catch (cause) {
    throw new InputError(`${source} is not the result of an audit.`, "Make it with cx audit --shard I/N --json.", {
      cause,
    });
  }
}

/** Joins the JSON reports of shards. The figures are worked out again from their records. */
export function mergeAudits(reports: { source: string; text: string }[]): Audit {
  const { first, ordered, missing } = mergeShards(reports.map(readShard));
  const record = {
    ...first.data,
    shard: { ...first.stamp, index: 1, count: 1 },
    missingShards: [...missing, ...ordered.flatMap(({ data }) => data.missingShards ?? [])],
    isolations: [...new Set(ordered.flatMap(({ data }) => data.isolations))],
    pairs: ordered.flatMap(({ data }) => data.pairs),
  };
  return summarise(record, ordered.find(({ stoppedBy }) => stoppedBy)?.stoppedBy);
}
