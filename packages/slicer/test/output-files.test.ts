import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claude, commandsOf, jsonl, ofType, read, turnsOf } from "./support.ts";

const { user, bash, use, result } = claude;

test.each([
  ["s/tool-results/b1.txt", { output: "whole" }],
  ["s/tool-results/gone.txt", { output: "start", truncated: true }],
  ["s/tool-results/link.txt", { output: "start", truncated: true }],
  ["s/../other/tool-results/b1.txt", { output: "start", truncated: true }],
])("output that was kept in %s", async (name, expected) => {
  const folder = tempDir({ "s/tool-results/b1.txt": "whole", "other/tool-results/b1.txt": "another session's" });
  symlinkSync(join(folder, "other/tool-results/b1.txt"), join(folder, "s/tool-results/link.txt"));
  const toolUseResult = { stdout: "start", persistedOutputPath: `${folder}/${name}` };
  const path = join(folder, "s.jsonl");
  writeFileSync(path, jsonl([user("Go"), bash("a", "npm test"), result("a", "start", { toolUseResult })]));
  const [{ output, truncated }] = commandsOf((await turnsOf(path))[0]);
  expect({ output, truncated }).toEqual(expected);
});

test("an edit keeps its text where both sides were recorded", async () => {
  const written = (id, toolUseResult) => [use(id, "Write", { file_path: "a" }), result(id, "", { toolUseResult })];
  const [turn] = await read([
    user("Go"),
    use("a", "Edit", { file_path: "a", old_string: "old", new_string: "new" }),
    ...written("b", { type: "create", content: "new" }),
    ...written("c", { type: "update", content: "new" }),
  ]);
  expect(ofType(turn, "edit").map(({ files }) => files[0].text)).toEqual([
    { added: "new", removed: "old" },
    { added: "new", removed: "" },
    undefined,
  ]);
});
