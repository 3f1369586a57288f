import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { explainReason } from "@crossexamine/core/reasons";
import { expect, test } from "vitest";

const dist = join(import.meta.dirname, "../dist");

const scriptsExplaining = (folder) =>
  readdirSync(folder)
    .filter((name) => /\.c?js$/.test(name))
    .filter((name) => readFileSync(join(folder, name), "utf8").includes(explainReason("new_failure").remedy));

test("the texts of the reasons are in the CLI, and not in what the hook loads", () => {
  expect(scriptsExplaining(dist)).toHaveLength(1);
  expect(scriptsExplaining(join(dist, "hook"))).toEqual([]);
});
