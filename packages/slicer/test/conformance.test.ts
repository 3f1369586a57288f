import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { builtInFormats } from "../src/formats/index.ts";
import { conformanceChecks } from "../src/testing.ts";
import { fileOf, fixture, jsonl } from "./support.ts";

describe.each(builtInFormats)("$name", (format) => {
  const names = readdirSync(fixture(format.name)).filter((name) =>
    /^(bounce|edges|compact|document|session|history)/.test(name),
  );
  const samples = names.map((name) => ({ path: fixture(`${format.name}/${name}`) }));
  for (const { name, run } of conformanceChecks(format, samples)) test(name, run);
});

describe("a faulty format fails", () => {
  const sound = {
    name: "toy",
    kind: "json-lines",
    detect: (record) => "ask" in record,
    isBoundary: (record) => "ask" in record,
    reader: (writer) => (record) => record.ask && writer.prompt(record.ask),
  };
  const counting = (writer) => {
    let count = 0;
    return (record) => record.ask && writer.prompt(record.ask, { id: `${count++}` });
  };

  async function failures(change) {
    const path = fileOf(jsonl([{ ask: "a" }, { run: "ls" }, { ask: "b" }]));
    const failed = [];
    for (const { name, run } of conformanceChecks({ ...sound, ...change }, [{ path, prompts: ["a", "b"] }])) {
      await run().catch(() => failed.push(name));
    }
    return failed.join("\n");
  }

  test("but a sound one passes", async () => expect(await failures({})).toBe(""));

  test.each([
    ["state that crosses a boundary", { reader: counting }, "reads alike from both ends"],
    ["greedy detection", { detect: () => true }, "declines other files"],
    ["wrong prompts", { reader: (writer) => (record) => record.ask && writer.prompt("x") }, "is detected"],
    [
      "no tolerance for new records",
      { reader: (writer) => (record) => (record.ask ? writer.prompt(record.ask) : record.run.length) },
      "ignores unknown records",
    ],
    [
      "an exit code that is not a number",
      { reader: (w) => (r) => (r.ask ? w.prompt(r.ask) : r.run && w.command(r.run, { exitCode: "0" })) },
      "is detected",
    ],
  ])("for %s", async (_, change, check) => expect(await failures(change)).toContain(check));
});
