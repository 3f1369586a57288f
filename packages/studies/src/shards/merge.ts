import { InputError } from "@crossexamine/core";
import type { ShardStamp } from "./shard.ts";

export interface ShardResult {
  /** Names it in a message: usually its file. */
  source: string;
  stamp: ShardStamp;
}

/** Puts results in order, and names the shards that are absent, as "2/4". Throws unless all are parts of one whole. */
export function mergeShards<Result extends ShardResult>(results: readonly Result[]) {
  const [first] = results;
  if (!first) throw new InputError("There is nothing to merge.", "Name the JSON result of each shard.");
  const { count, plan } = first.stamp;
  const byIndex = new Map<number, Result>();
  for (const result of results) {
    const { source, stamp } = result;
    if (stamp.count !== count) {
      const problem = `${source} is one of ${stamp.count} shards, but ${first.source} is one of ${count}.`;
      throw new InputError(problem, "Give every shard the same N.");
    }
    if (stamp.plan !== plan) {
      const problem = `${source} and ${first.source} come from different corpora or options.`;
      throw new InputError(problem, "Run every shard with one version of cx and the same flags.");
    }
    const twin = byIndex.get(stamp.index);
    if (twin) {
      throw new InputError(`${twin.source} and ${source} both hold shard ${stamp.index}/${count}.`, "Leave one out.");
    }
    byIndex.set(stamp.index, result);
  }
  const indexes = Array.from({ length: count }, (_, n) => n + 1);
  return {
    first,
    ordered: indexes.flatMap((index) => byIndex.get(index) ?? []),
    missing: indexes.filter((index) => !byIndex.has(index)).map((index) => `${index}/${count}`),
  };
}
