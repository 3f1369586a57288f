import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { modelServer } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { answer, bounce, filesIn, shop, world } from "../faults/world.ts";

const isJson = (path) => /^[[{"\d]/.test(readFileSync(path, "latin1"));

/** A later release may keep the names of the fields, and put anything in them. */
function fromTheFuture(path) {
  const changed = (value) => (Array.isArray(value) ? [{ version: 99 }, null] : value);
  const stored = isJson(path) && JSON.parse(readFileSync(path, "utf8"));
  const fields = Object.entries(stored || {}).map(([name, value]) => [name, changed(value)]);
  writeFileSync(path, JSON.stringify({ ...Object.fromEntries(fields), version: 99 }));
}

/** Root ignores modes, but nobody can read a link to itself. */
function makeUnreadable(path) {
  rmSync(path);
  symlinkSync(path, path);
}

test.for([
  ["empty, as after a power cut", (path) => writeFileSync(path, "")],
  ["zeroed in the middle", (path) => writeFileSync(path, zeroed(readFileSync(path)))],
  ["from a later release", fromTheFuture],
  ["unreadable", makeUnreadable],
])("with every state file %s, the next turns are judged as ever", async ([, spoil], context) => {
  const request = "Rename getUser to loadUser everywhere.";
  const server = await modelServer([
    { data: { nominations: [{ check: "text_absent", quote: request, subject: "getUser" }] } },
  ]);
  const seats = { other: { transport: "openai", model: "qwen3", baseUrl: `${server.url}/v1` } };
  const files = { ...shop(), "AGENTS.md": "See `a.js`.\n", "a.js": "getUser\n", "b.js": "getUser\n" };
  const agent = world(context, files, { sandbox: "copy", seats, secondSeat: { mode: "background", seat: "other" } });
  await agent.start(request);
  expect(await agent.edit({ "a.js": "loadUser\n", ...answer(7) }).stop()).toEqual(bounce);
  await agent.edit(answer(42)).stop();
  await agent.hook({});
  await agent.quiet();

  // The ledger and git's own files have tests of their own. Copies are trusted as the checkout is.
  const isState = (path) =>
    !/^(?:ledger\.sqlite|snapshots\/(?!indexes|pruned)|.*\/files$)/.test(relative(agent.stateDir, path));
  const spoilt = Object.keys({ ...filesIn(agent.stateDir, isState), ...filesIn(join(agent.home, ".local")) });
  for (const kind of ["turn-starts", "bounces", "results", "findings", "indexes", "code-cache", "hook-errors"]) {
    expect(spoilt.join()).toContain(`/${kind}/`);
  }
  for (const path of spoilt) spoil(path);

  // Damaged compiled code can crash a worker, which costs that one call.
  await agent.start();
  await agent.stop();
  await agent.quiet();
  rmSync(join(agent.home, ".local/state/crossexamine/hook-errors"), { recursive: true });
  await agent.start();
  expect(await agent.edit(answer(8)).stop()).toMatchObject(bounce);
  await agent.quiet();
  expect(agent.errors()).toEqual([]);
});

const zeroed = (bytes) => bytes.fill(0, Math.floor(bytes.length / 4), Math.floor(bytes.length / 2));
