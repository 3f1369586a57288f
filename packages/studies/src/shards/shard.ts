import { createHash } from "node:crypto";
import { InputError } from "@crossexamine/core";
import * as z from "zod/mini";

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

const mostShards = 1000;
const isValid = ({ index, count }: Shard) => index >= 1 && index <= count && count <= mostShards;

/** What a result says of its place in the whole. `plan` is the same for all shards of one piece of work. */
export const ShardStamp = z.object({ index: z.int(), count: z.int(), plan: z.string() }).check(z.refine(isValid));
export type ShardStamp = z.infer<typeof ShardStamp>;

const whole: Shard = { index: 1, count: 1 };

/** Reads a shard as a command line spells it, such as `2/4`. */
export function parseShard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  const shard = { index: Number(index), count: Number(count) };
  if (isValid(shard)) return shard;
  throw new InputError(
    `${JSON.stringify(text)} names no shard.`,
    `Give I/N, such as 2/4, with I from 1 to N and N at most ${mostShards}.`,
  );
}

/** Items are dealt out in turn, so that a run of costly ones does not fall to one shard. */
export function itemsOfShard<Item>(items: readonly Item[], { index, count }: Shard = whole): Item[] {
  return items.filter((_, position) => position % count === index - 1);
}

/** `plan` is all that shards must agree on: the whole corpus, and the options that shape a result. */
export function stampShard(plan: unknown, shard: Shard = whole): ShardStamp {
  return { ...shard, plan: createHash("sha256").update(JSON.stringify(plan)).digest("hex").slice(0, 16) };
}
