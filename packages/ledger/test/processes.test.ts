import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempDir } from "@crossexamine/testkit";
import { execa } from "execa";
import { build } from "tsup";
import { beforeAll, expect, test } from "vitest";
import { open } from "./setup.ts";

let writerScript = "";

beforeAll(async () => {
  // Inside the package, so that the bundle finds the SQLite driver as an installed CLI does.
  const outDir = mkdtempSync(join(import.meta.dirname, "../node_modules/.writer-"));
  await build({
    entry: [join(import.meta.dirname, "fixtures/writer.ts")],
    tsconfig: join(import.meta.dirname, "../../../tsconfig.json"),
    outDir,
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    noExternal: [/./],
    config: false,
    silent: true,
  });
  writerScript = join(outDir, "writer.mjs");
  return () => rmSync(outDir, { recursive: true });
});

async function readyWriter(...args) {
  const child = execa(process.execPath, [writerScript, ...args.map(String)], { reject: false });
  await once(child.stdout, "data");
  return { child };
}

const acknowledgedIn = ({ stdout }) => stdout.match(/^[0-9a-f]{12}$/gm) ?? [];
const idsIn = (ledger) => ledger.list().map(({ id }) => id);

test("twenty writers that start together on a fresh folder lose nothing", async () => {
  const folder = join(tempDir(), "crossexamine");
  const writers = await Promise.all(Array.from({ length: 20 }, (_, index) => readyWriter(folder, index * 100, 5, 2)));
  for (const { child } of writers) child.stdin.end();
  const results = await Promise.all(writers.map(({ child }) => child));

  expect(results.map(({ exitCode, stderr }) => [exitCode, stderr])).toEqual(Array(20).fill([0, ""]));
  const ledger = open(folder);
  expect(idsIn(ledger).sort()).toEqual(results.flatMap(acknowledgedIn).sort());
  expect(ledger.verify()).toMatchObject({ ok: true, checked: 200 });
});

test("kill -9 loses no acknowledged Case and leaves no half batch", async () => {
  const folder = tempDir();
  const acknowledged = [];
  for (let round = 0; round < 8; round++) {
    const { child } = await readyWriter(folder, round * 100_000, 2000, 25);
    child.stdin.end();
    await once(child.stdout, "data");
    await sleep(round * 7);
    child.kill("SIGKILL");
    const result = await child;
    expect(result.signal).toBe("SIGKILL");
    acknowledged.push(...acknowledgedIn(result));
  }

  const ledger = open(folder);
  const stored = new Set(idsIn(ledger));
  expect(acknowledged.length).toBeGreaterThanOrEqual(8 * 25);
  expect(acknowledged.filter((id) => !stored.has(id))).toEqual([]);
  expect(stored.size % 25).toBe(0);
  expect(ledger.verify().ok).toBe(true);
});
