export { mergeShards } from "./merge.ts";
export { itemsOfShard, parseShard, type Shard, ShardStamp, stampShard } from "./shard.ts";
export { describeRate, type Rate, rateOf } from "./wilson.ts";
