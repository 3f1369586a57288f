import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { DiskError, openStateFolder } from "../src/index.ts";

test("a state folder appears with its first write, and a damaged file counts as missing", () => {
  const state = openStateFolder(tempDir(), "state");
  expect([state.names(), state.read("a"), existsSync(state.path)]).toEqual([[], undefined, false]);
  state.write("a", { count: 1 });
  state.writeRaw("b", "{");
  expect([state.read("a"), state.read("b")]).toEqual([{ count: 1 }, undefined]);
  expect([state.createOnce("c", 1), state.createOnce("c", 2), state.read("c")]).toEqual([true, false, 1]);

  utimesSync(join(state.path, "b"), 0, 0);
  state.keepNewest(2);
  expect(state.names().sort()).toEqual(["a", "c"]);
  expect(() => state.folder("a").write("inside a file", 1)).toThrow(DiskError);
});
