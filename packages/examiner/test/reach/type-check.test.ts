import { readdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { chooseSandbox } from "@crossexamine/verifier";
import { afterEach, expect, test, vi } from "vitest";
import { outcome, runsOf, session } from "../session.ts";

afterEach(() => vi.unstubAllEnvs());

const compiler = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin");
const rates = { "node_modules/rates/index.d.ts": "export const rate: number;" };
const shop = {
  ".gitignore": "node_modules\n",
  "package.json": { name: "shop", scripts: { typecheck: "tsc --noEmit --extendedDiagnostics" } },
  "tsconfig.json": { compilerOptions: { strict: true, lib: ["es5"], types: [] } },
  "tax.ts": 'import { rate } from "rates";\nexport const tax = () => rate;\n',
  "index.ts": 'export * from "./tax";\n',
  "cart.ts": 'import { tax } from "./index";\nexport const total: number = tax();\n',
};
const tax = (value) => ({ "tax.ts": shop["tax.ts"].replace("=> rate", `=> ${value}`) });
const typesMade = (found) => Number(/^Types: +(\d+)/m.exec(runsOf(found)[0].output)?.[1]);

test.for([
  ["auto", "a folder"],
  ["copy", "a link"],
])("a type check repeats only what an edit reaches, in %s with dependencies in %s", async ([preference, place]) => {
  vi.stubEnv("PATH", `${compiler}:${process.env.PATH}`);
  const agent = session(shop);
  const installed = join(agent.repo.root, "node_modules");
  if (place === "a link") symlinkSync(join(tempDir(rates), "node_modules"), installed);
  else agent.repo.write(rates);
  const sandbox = () => chooseSandbox({ preference, allowCopy: true });
  const after = async (edit) => {
    const cases = await (await agent.nextTurn().takeBaseline()).edit(edit).work("Done.", { sandbox });
    return cases.find(({ work }) => work.name.includes("typecheck"));
  };

  const [cold, warm, broken] = [await after(tax("rate * 2")), await after(tax("rate * 3")), await after(tax('"3"'))];
  expect([cold, warm].map(outcome)).toEqual(["proven rerun_passed", "proven rerun_passed"]);
  expect(typesMade(warm)).toBeLessThan(typesMade(cold) / 5);
  expect([broken.verdict, broken.failures.map(({ file }) => file)]).toEqual(["refuted", ["cart.ts"]]);
  expect(readdirSync(installed)).toEqual(["rates"]);
});
