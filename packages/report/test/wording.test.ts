import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { logsOf } from "../src/wording/index.ts";
import { detective, finding } from "./samples.ts";

test("the earlier state's log stands first", () => {
  const sides = (shown) => logsOf(shown).map(({ result, tone }) => [result.split(",")[0], tone === "bad"]);
  expect(sides(detective)).toEqual([
    ["buggy state", true],
    ["fixed state", false],
  ]);
  expect(sides(finding("unclear"))).toEqual([
    ["base", false],
    ["head", true],
  ]);
});

test("the wording loads only the reasons and shell quoting from other packages, so a web page can use it", () => {
  const files = new Set([new URL("../src/wording/index.ts", import.meta.url).href]);
  const packages = [];
  for (const file of files) {
    for (const [, name] of readFileSync(new URL(file), "utf8").matchAll(
      /^(?:import|export) (?!type )[^;]* from "(.*)";/gm,
    )) {
      if (name.startsWith(".")) files.add(new URL(name, file).href);
      else packages.push(name);
    }
  }
  expect(files.size).toBeGreaterThan(5);
  expect(packages.sort()).toEqual(["@crossexamine/core/reasons", "@crossexamine/ecosystems/quote"]);
});
