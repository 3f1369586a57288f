import { expect, test } from "vitest";
import { check, messagesOf, pnpmProject } from "./support.ts";

test("a seat's candidate must quote its line, and only a validator gives it a verdict", async () => {
  const lines = ["Jest runs the tests.", "Vitest runs them too.", "Mocha was removed.", "Be brief in all things."];
  const candidates = [
    { kind: "dependency", line: 1, quote: "Jest runs", subject: "Jest" },
    { kind: "dependency", line: 3, quote: "Vitest runs", subject: "Vitest" },
    { kind: "dependency", line: 5, quote: "Mocha was", subject: "Mocha" },
    { kind: "dependency", line: 7, quote: "Jest runs", subject: "Jest" },
    { kind: "path", line: 7, quote: "Be brief", subject: "src/invented.ts" },
  ];
  const files = { ...pnpmProject({ devDependencies: { vitest: "^4.0.0" } }), "AGENTS.md": lines.join("\n\n") };
  expect(messagesOf(await check(files))).toEqual([]);
  const cases = await check(files, { ask: async () => ({ candidates }) });
  expect(cases.map(({ verdict }) => verdict)).toEqual(["refuted", "proven", "advisory", "advisory"]);
});
