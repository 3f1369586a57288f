import { expect, test } from "vitest";
import { readNetworkUse } from "../../src/sandbox/network-counters.ts";

test("adds up both address families, and says nothing without the counters", () => {
  const text = "Ip: Forwarding OutNoRoutes\nIp: 2 3\nTcp: MaxConn AttemptFails\nTcp: -1 0\nIp6OutNoRoutes   \t4\n";
  expect(readNetworkUse(text)).toEqual({ refused: 0, unrouted: 7, undelivered: 0 });
  expect(readNetworkUse("")).toBeUndefined();
});
