import { expect, test } from "vitest";
import { describeRate, itemsOfShard, mergeShards, parseShard, rateOf, stampShard } from "../src/shards/index.ts";

test.for([
  [0, 3, "0 of 3, 0% (0% to 56.1%)"],
  [81, 263, "81 of 263, 30.8% (25.5% to 36.6%)"],
  [1, 29, "1 of 29, 3.4% (0.6% to 17.2%)"],
  [20, 20, "20 of 20, 100% (83.9% to 100%)"],
  [0, 0, "not measured"],
])("the Wilson interval of %i in %i", ([count, total, text]) => {
  expect(describeRate(rateOf(count, total))).toBe(text);
});

test("shards hold every item once", () => {
  const parts = ["1/3", "2/3", "3/3"].map((text) => itemsOfShard([..."abcdefg"], parseShard(text)).join(""));
  expect(parts).toEqual(["adg", "be", "cf"]);
});

test.for(["0/2", "3/2", "1", "1/0", "a/b", "1/2/3", "-1/2", "1/99999999"])("%s is no shard", (text) => {
  expect(() => parseShard(text)).toThrow("names no shard");
});

const result = (source, shard, plan = "plan") => ({ source, stamp: stampShard(plan, parseShard(shard)) });

test("a merge orders the shards and names those that are missing", () => {
  const { ordered, missing } = mergeShards([result("c", "3/4"), result("a", "1/4")]);
  expect([ordered.map(({ source }) => source), missing]).toEqual([
    ["a", "c"],
    ["2/4", "4/4"],
  ]);
});

test.for([
  [result("b", "1/2"), "a and b both hold shard 1/2"],
  [result("b", "2/3"), "b is one of 3 shards, but a is one of 2"],
  [result("b", "2/2", "another"), "different corpora or options"],
])("a merge refuses a shard that does not fit (%#)", ([other, message]) => {
  expect(() => mergeShards([result("a", "1/2"), other])).toThrow(message);
});
