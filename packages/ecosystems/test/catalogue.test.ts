import { expect, test } from "vitest";
import {
  ecosystemOf,
  isTestPath,
  loadRunner,
  placeTestIn,
  recogniseCheck,
  registerEcosystem,
  runnerFor,
  stableMessage,
} from "../src/index.ts";
import { byPrefix } from "../src/kit.ts";
import { projectOf } from "../src/testing.ts";

const source = { extensions: ["zz"], lineComment: ";", testFiles: /\w+-check\.zz/ };

test("a registered ecosystem is seen by every question, even those that were asked before", () => {
  const ask = () => [
    ecosystemOf("a.zz")?.name,
    isTestPath("a-check.zz"),
    recogniseCheck(["zzc", "t"])?.kinds,
    stableMessage("a.zz:3"),
  ];
  expect(ask()).toEqual([undefined, false, undefined, "a.zz:3"]);
  registerEcosystem({ name: "zz", source, commands: { tools: [byPrefix("zzc t", { kinds: ["test"] })] } });
  expect(ask()).toEqual(["zz", true, ["test"], "a.zz"]);
});

test("a language without runners gets no other language's", async () => {
  const project = projectOf({ "package.json": { scripts: { test: "jest" } }, "tests/test_a.py": "" });
  const test = { path: "cart_spec.lua", content: 'import { it } from "vitest";' };
  expect(await runnerFor(project, test)).toBeUndefined();
  expect(await placeTestIn(project, test)).toEqual(test);
  await expect(loadRunner("busted")).rejects.toThrow("There is no test runner named busted.");
});

test.each([
  [undefined, "it must be of type object"],
  [{ name: "Zz" }, "`name` must be a word in lower case"],
  [{ name: "y", tools: [] }, "it has no part named tools"],
  [
    { name: "y", source: { ...source, extensions: [".y"] } },
    "`source.extensions.0` must be an extension without its dot",
  ],
  [{ name: "y", commands: { tools: [{ commands: ["y"] }] } }, "`commands.tools.0.recognise`"],
  [{ name: "python" }, "already an ecosystem named python"],
  [{ name: "y", tests: { runners: ["jest"], load() {} } }, "already a runner named jest"],
])("%j is refused with its fault", (ecosystem, fault) => {
  expect(() => registerEcosystem(ecosystem)).toThrow(fault);
});
