import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { findRepository } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { chooseTree } from "../src/index.ts";
import { readUnlessTouched } from "../src/internal.ts";
import { project, session, sum } from "./session.ts";

async function ended(agent, repo = agent.repo) {
  const turn = { ...agent.turn(), endedAt: new Date().toISOString() };
  await setTimeout(Date.parse(turn.endedAt) % 1000 === 0 ? 1100 : 30);
  return async () => chooseTree(turn, await findRepository(repo.root), new Date());
}

test("a tree that is as the turn left it is used, though it was committed since", async () => {
  const agent = session().edit(sum("b + a"));
  const choose = await ended(agent);
  agent.repo.commit();
  expect((await choose()).repository.root).toBe(agent.repo.root);
});

test.each([
  ["an edit", (repo) => repo.write(sum("0"))],
  ["a new file", (repo) => repo.write({ "lib/new.js": "" })],
  ["a deletion", (repo) => rmSync(join(repo.root, "sum.js"))],
])("after %s, only the record counts", async (_, change) => {
  const agent = session();
  const choose = await ended(agent);
  change(agent.repo);
  expect((await choose()).whyNot).toMatch(/has changed since the turn ended \(.*\.js\)/);
});

test("a turn from another repository is not held against this one", async () => {
  const choose = await ended(session().edit(sum("0")), gitRepo(project));
  expect((await choose()).whyNot).toMatch(/is not here/);
});

test("the linked worktree in which the agent worked is chosen, also through a link", async () => {
  const agent = session({ ...project, ".gitignore": "trees/" });
  agent.repo.git("worktree", "add", "--quiet", "trees/feature");
  const link = join(tempDir(), "link");
  symlinkSync(agent.repo.root, link);
  const choose = await ended(agent.sh("cd trees/feature && node --test", { cwd: link }));
  expect((await choose()).repository.root).toBe(join(agent.repo.root, "trees/feature"));
});

test("a file that the agent changed is read as it was before", async () => {
  const agent = session({ "settings.json": "committed" });
  const read = async () =>
    String(await readUnlessTouched(await findRepository(agent.repo.root), "settings.json", agent.turn()));
  agent.repo.write({ "settings.json": "the user's" });
  expect(await read()).toBe("the user's");
  agent.sh("echo agent > settings.json");
  expect(await read()).toBe("committed");
});
