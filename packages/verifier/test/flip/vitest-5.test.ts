import { expect, test } from "vitest";
import { flip, states } from "./support.ts";

// Vitest 5 needs a newer Node than these tests may have. This stands in for what it was seen to do unlike Vitest 4: it
// starts a watchdog without NODE_OPTIONS, and adds a module's source map only if it finds a debugger.
const loaderOf = (givesMaps) => `const fs = require("node:fs"), { join } = require("node:path");
const env = { ...process.env, NODE_OPTIONS: undefined };
require("node:child_process").fork(join(__dirname, "workers/watchdog.js"), [], { env });
module.exports = (filename) => {
  const lines = fs.readFileSync(filename, "utf8").trimEnd().split("\\n");
  const map = { version: 3, sources: [filename], names: [], mappings: ";;;AAAA" + ";AACA".repeat(lines.length - 1) };
  const inline = "\\n//# sourceMappingURL=data:application/json;base64," + btoa(JSON.stringify(map));
  const hasMap = ${givesMaps} && require("node:inspector").url() !== undefined;
  const code = "'use strict';(__vite_ssr_exports__)=>{{\\n\\n\\n" + lines.join("\\n") + "\\nreturn total" + (hasMap ? inline : "") + "\\n}}";
  return require("node:vm").runInThisContext(code, { filename })();
};`;

const cart = (sum) => ({ "cart.js": `function total(a, b) {\n  return ${sum};\n}\n` });
const content = `const total = require("vitest/dist/load.js")(__dirname + "/cart.js");
require("node:test")("adds", () => require("node:assert").equal(total(1, 2), 3));`;

test.for([
  ["is seen to run changed code", true, "cleared"],
  ["is not judged by lines that no source map explains", false, "not_observed"],
])("a test under Vitest 5's loader %s", async ([, givesMaps, status]) => {
  const pair = await states({ "package.json": {}, ...cart("a - b") }, cart("a + b"));
  pair.repo.write({
    "node_modules/vitest/dist/load.js": loaderOf(givesMaps),
    "node_modules/vitest/dist/workers/watchdog.js": "",
  });
  const result = await flip(pair, "cart.test.js", content, { runner: "node:test" });
  expect(result.flipped, result.told).toEqual(["adds"]);
  expect(result.gate("vacuity").status).toBe(status);
});
