import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { gitRepo } from "@crossexamine/testkit";
import { findRepository, readSnapshotFile } from "@crossexamine/verifier";
import { releaseSnapshot } from "@crossexamine/verifier/internal";
import { expect, test } from "vitest";
import { heldTrees } from "../../verifier/src/snapshot/holds.ts";
import { findTurnStart, pruneTurnStarts, readAtTurnStart, recordTurnStart } from "../src/index.ts";

async function project() {
  const repo = gitRepo({ note: "committed" });
  const repository = await findRepository(repo.root);
  return {
    repo,
    repository,
    async start(note, identity) {
      repo.write({ note });
      const turn = { sessionId: "session", prompt: "Go on.", startedAt: new Date().toISOString(), ...identity };
      await recordTurnStart(repository, turn);
      return turn;
    },
    async noteAt(turn, place = repository) {
      const snapshot = await findTurnStart(place, turn);
      return snapshot && readSnapshotFile(snapshot, "note");
    },
  };
}

test("a turn finds its own start by id, and no other's", async () => {
  const { start, noteAt } = await project();
  const [first, second] = [await start("first", { id: "1" }), await start("second", { id: "2" })];
  await start("queued into the second", { id: "2" });
  expect([await noteAt(first), await noteAt(second)]).toEqual(["first", "second"]);
  expect(await noteAt({ ...second, id: "3" })).toBeUndefined();
  expect(await noteAt({ ...second, sessionId: "another" })).toBeUndefined();
});

test("the start of each session's running turn is held until it is released", async () => {
  const { start, repository } = await project();
  const held = () =>
    Promise.all([...heldTrees(repository)].map((tree) => readSnapshotFile({ repository, tree }, "note")));
  await start("earlier", { id: "1" });
  await start("running", { id: "2" });
  await start("queued", { id: "2" });
  await start("elsewhere", { id: "3", sessionId: "another" });
  expect((await held()).sort()).toEqual(["elsewhere", "running"]);
  releaseSnapshot(repository, "another");
  expect(await held()).toEqual(["running"]);
});

test("where payloads have no id, the prompt and the time tell", async () => {
  const { start, noteAt } = await project();
  const [first, second] = [await start("first"), await start("second")];
  expect([await noteAt({ ...first, id: "a" }), await noteAt({ ...second, id: "b" })]).toEqual(["first", "second"]);
  expect(await noteAt({ ...second, prompt: "Go on.\n--- An attached file ---" })).toBe("second");
  expect(await noteAt({ ...second, prompt: "Something else." })).toBeUndefined();
  expect(await noteAt({ ...second, startedAt: new Date(Date.now() + 60_000).toISOString() })).toBeUndefined();
});

test("another worktree gets the turn's files to read, and a baseline only if the turn made it", async () => {
  const { repo, start, noteAt } = await project();
  function addWorktree(path) {
    repo.git("worktree", "add", "--quiet", path);
    return findRepository(join(repo.root, path));
  }
  const older = await addWorktree("../older");
  const turn = await start("uncommitted");
  const newer = await addWorktree("../newer");
  expect([await noteAt(turn, older), await noteAt(turn, newer)]).toEqual([undefined, "committed"]);
  expect(await readAtTurnStart(older, "note", turn)).toEqual(Buffer.from("uncommitted"));
});

test("without a start, a file is read from the commit and never from the disk", async () => {
  const { repo, repository } = await project();
  repo.write({ note: "edited", fresh: "untracked" });
  expect(await readAtTurnStart(repository, "note", {})).toEqual(Buffer.from("committed"));
  expect(await readAtTurnStart(repository, "fresh", {})).toBeUndefined();
});

test("pruning forgets old sessions only", async () => {
  const { repository, start, noteAt } = await project();
  const old = await start("old", { sessionId: "old" });
  const sessions = join(repository.stateDir, "turn-starts");
  utimesSync(join(sessions, readdirSync(sessions)[0]), 0, 0);
  const recent = await start("recent");
  pruneTurnStarts(repository);
  expect([await noteAt(old), await noteAt(recent)]).toEqual([undefined, "recent"]);
});
