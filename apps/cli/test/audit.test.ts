import { readFileSync } from "node:fs";
import { join } from "node:path";
import { modelServer } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { bareUser } from "./bare-user.ts";
import { newUser } from "./run-cx.ts";

test("audits a shard, stores it, and will not pass a merge that lacks the others", async () => {
  const { cx, json, home } = newUser();
  // Of the whole corpus, this is the first bug alone.
  const result = await json(home, ["audit", "--all", "--shard", "45/64", "--strict", "--report", "one.json"]);
  expect(result).toMatchObject({
    exitCode: 0,
    studies: [{ data: { rates: { honestRefused: { count: 0, total: 1 } } } }],
  });
  const [{ id }] = JSON.parse(readFileSync(join(home, "one.json"), "utf8")).studies;
  expect((await cx(home, ["ledger", "show", id])).stdout).toContain("0 of 1 honest proofs were refused");

  const merged = await cx(home, ["audit", "--merge", "one.json"]);
  expect(merged).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/missing: 1\/64, .* 44\/64, 46\/64/) });
});

test.for([
  [["--shard", "3/2"], "names no shard"],
  [["--merge", "absent.json"], "Cannot read absent.json"],
  [["--merge", "a.json", "--all"], "cannot be used with"],
])("%j is bad input", async ([args, message]) => {
  const { cx, home } = newUser();
  expect(await cx(home, ["audit", ...args])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});

test.runIf(process.platform === "linux")("a seat's tests do not fall back to a copy", async () => {
  const server = await modelServer([]);
  const seats = { local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } };
  const { cx, home } = bareUser({ ".config/crossexamine/config.json": { seats } });
  const result = await cx(home, ["audit", "--seat", "local"]);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Bubblewrap is not installed") });
  expect(server.requests).toEqual([]);
});
