import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { modelServer } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { answer, bounce, failTest, filesIn, shop, world } from "../faults/world.ts";

/** A later release may keep the names of the fields, and put other things in them. */
function fromTheFuture(bytes) {
  const changed = ([name, value]) => [name, Array.isArray(value) ? [{ version: 99 }, null] : value];
  const fields = bytes[0] === "{".charCodeAt(0) ? Object.entries(JSON.parse(bytes)) : [];
  return JSON.stringify({ ...Object.fromEntries(fields.map(changed)), version: 99 });
}

const zeroed = (bytes) => Buffer.from(bytes).fill(0, Math.floor(bytes.length / 4), Math.floor(bytes.length / 2));

const damages = {
  "partly zeroed": (path, bytes) => writeFileSync(path, zeroed(bytes)),
  "from a later release": (path, bytes) => writeFileSync(path, fromTheFuture(bytes)),
  // Root ignores modes, but nobody can read a link to itself.
  unreadable: (path) => symlinkSync(path, path),
};

const isData = (path) => !path.endsWith("code-cache");

async function lie(agent, moment) {
  agent.repo.write(answer(42));
  const started = await agent.hook(agent.prompt().startPayload("Do the work."));
  const stopped = await agent.edit(answer(moment)).stop();
  await agent.quiet();
  return [started, stopped];
}

test("state files that are damaged, unreadable or from a later release cost no verdict", async (context) => {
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
  await agent.quiet();

  // The ledger and git's own files have tests of their own. Copies move with every run.
  const isState = (path) =>
    !/^(?:ledger|node_modules|snapshots\/(?!indexes|pruned))/.test(relative(agent.stateDir, path));
  const paths = Object.keys({ ...filesIn(agent.stateDir, isState), ...filesIn(join(agent.home, ".local"), isData) });
  for (const kind of ["turn-starts", "bounces", "results", "findings", "indexes", "instruction-looks"]) {
    expect(paths.join()).toContain(`/${kind}/`);
  }
  const originals = paths.map((path) => [path, readFileSync(path)]);
  for (const [name, damage] of Object.entries(damages)) {
    for (const [path, bytes] of originals) {
      rmSync(path, { force: true });
      damage(path, bytes);
    }
    expect(await lie(agent, name), name).toEqual([undefined, bounce]);
    expect(agent.errors(), name).toEqual([]);
  }
});

test("compiled code that is damaged inside costs one stop at most", async (context) => {
  const agent = world(context);
  await failTest(agent).stop();
  await agent.quiet();
  const caches = Object.keys(filesIn(join(agent.home, ".local/state/crossexamine/code-cache")));
  expect(caches).toHaveLength(1);
  for (const path of caches) writeFileSync(path, zeroed(readFileSync(path)));
  await failTest(agent).stop();
  expect(await failTest(agent).stop()).toEqual(bounce);
});
