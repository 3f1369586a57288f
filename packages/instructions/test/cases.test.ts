import { readFileSync } from "node:fs";
import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { checkIn, link, placesOf } from "./support.ts";

// Tiny repositories, and the lines that must be refuted in each (model-labelled).
const cases = JSON.parse(readFileSync(new URL("fixtures/cases.json", import.meta.url), "utf8"));

test.for(cases)("$id: $note", async ({ files, before, symlinks = {}, failed }) => {
  const { root, write, commit, git } = gitRepo();
  if (before) {
    commit(Object.fromEntries(Object.entries({ ...files, ...before }).filter(([, text]) => text !== null)));
    git("rm", "-rq", ".");
  }
  write(files);
  link(root, symlinks);
  commit();
  expect(placesOf(await checkIn(root))).toEqual(failed.map(({ file, line }) => `${file}:${line}`));
});
