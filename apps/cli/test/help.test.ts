import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { commandTree, nameOf, parseCalls } from "./command-tree.ts";
import { newUser } from "./run-cx.ts";

const { leaves } = await commandTree();

function helpOf(command) {
  let text = "";
  const writeOut = (part) => {
    text += part;
  };
  command.configureOutput({ writeOut }).outputHelp();
  return text;
}

test.each(leaves.map((leaf) => [nameOf(leaf), leaf]))("the help of %s has examples that parse", async (name, leaf) => {
  const [, examples] = helpOf(leaf).split("\nExamples:\n");
  for (const line of examples.trim().split("\n")) {
    expect(line).toContain(name);
    expect(await parseCalls(line)).toBe(1);
  }
});

test("an example with an unknown flag would not parse", async () => {
  await expect(parseCalls("git log | cx claims --yaml")).rejects.toThrow("unknown option '--yaml'");
});

test("a flag takes the same kind of value in every command", () => {
  const options = leaves.flatMap((leaf) => leaf.options);
  const valuesOf = (flag) =>
    new Set(options.filter(({ long }) => long === flag).map(({ flags }) => /[<[](\w+)/.exec(flags)?.[1]));
  const mixed = [...new Set(options.map(({ long }) => long))].filter((flag) => valuesOf(flag).size > 1);
  // The ledger's --since is a time and not a revision; its --keep is a count and not a folder.
  expect(mixed.sort()).toEqual(["--keep", "--since"]);
});

test.each([
  [["exmine"], "Did you mean examine?"],
  [["ledger", "lsit"], "Did you mean list?"],
  [["ledger", "list", "--since", "yesterday"], "7d"],
  [["check", "--timeout", "99999999"], "from 1 to 2000000"],
])("cx %j is exit 2 with a remedy", async (args, remedy) => {
  const { exitCode, stderr } = await newUser().cx(tempDir(), args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(remedy)]);
});
