import { expect, test } from "vitest";
import { checkIn, messagesOf, repairsIn, repoWith } from "./support.ts";

const block = (...lines) => `\`\`\`yaml\n${lines.join("\n")}\n\`\`\`\n`;
const code = "export const total = 1;\n";

test("a full path in a sample is refuted and repaired once its file has moved", async () => {
  const { root } = repoWith(
    { "AGENTS.md": block("entry: src/shop/cart.ts"), "src/shop/cart.ts": code },
    { "src/shop/cart.ts": null, "src/store/cart.ts": code },
  );
  expect(messagesOf(await checkIn(root))).toEqual([expect.stringContaining("renamed it to src/store/cart.ts")]);
  expect(await repairsIn(root)).toEqual(["entry: src/store/cart.ts"]);
});

test("a sample may name a file that was invented, is shallow, is shown as wrong, or went before it was written", async () => {
  const lines = ["a: src/shop/tax.ts", "b: src/index.ts", "# Before", "c: src/shop/cart.ts"];
  const { root } = repoWith(
    { "AGENTS.md": block(...lines), "src/shop/cart.ts": code, "src/index.ts": code },
    { "src/shop/cart.ts": null, "src/index.ts": null },
    { "AGENTS.md": `${block(...lines)}\n${block("d: src/shop/cart.ts")}` },
  );
  expect(messagesOf(await checkIn(root))).toEqual([]);
});

test("a path that a command takes is refuted once", async () => {
  const { root } = repoWith(
    { "AGENTS.md": "```sh\nnode src/shop/cart.js\n```\n", "src/shop/cart.js": code },
    { "src/shop/cart.js": null },
  );
  expect(messagesOf(await checkIn(root))).toHaveLength(1);
});
