import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { runsOf, session } from "../session.ts";
import { expected, modules, projects } from "./projects.ts";

const seed = Number(process.env.CX_REACH_SEED ?? 1);
const turns = Number(process.env.CX_REACH_TURNS ?? 1);

/** Picks from a list, the same way for the same start. */
function picker(start) {
  let state = start;
  return (list) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return list[(state >>> 12) % list.length];
  };
}

const names = Object.keys(modules);

/** These have no test of their own, so only a test that no import leads to can notice a break. */
const untested = ["mail", "rule", "tool"];

/** Each gives the files to write. An undefined text deletes one. */
const edits = {
  "reword code": (project, name) => project.code(name, "2 - 1"),
  "change a result": (project, name) => project.code(name, "2"),
  "change a result unseen": (project, _, pick) => project.code(pick(untested), pick(["2", "1 * 1"])),
  "garble code": (project, name) => project.code(name, "1 +* ("),
  "reword a test": (project, name) => project.test(name, `${expected(name)} + 0`),
  "break a test": (project, name) => project.test(name, 9),
  "add a test": (project, name, pick) => project.test(name, pick([expected(name), 9]), "more"),
  "change data": (_, __, pick) => ({ "rates.txt": pick(["1.0\n", "2\n"]) }),
  "change settings": (project) => project.settings("changed"),
  "delete code": (project, name) => ({ [Object.keys(project.code(name, "1")).at(-1)]: undefined }),
};

/** Edits of code are the usual ones, and those that can be limited. */
const kinds = [...Object.keys(edits), "reword code", "reword code", "change a result", "change a result unseen"];

/** A check that is not reached has passed before, in these projects. */
const verdictOf = ({ verdict, reason }) => (reason.code === "not_reached" ? "proven" : verdict);

test.for(Object.keys(projects))(
  "limiting %s changes no verdict",
  { timeout: 120_000 * turns },
  async (runner, context) => {
    const project = projects[runner];
    requireTools(context, ...project.tools);
    const pick = picker(seed * 7919 + Object.keys(projects).indexOf(runner) * 104729);
    const agent = session(
      Object.assign(
        { ".gitignore": "node_modules\n__pycache__\ntarget\nCargo.lock\n", "rates.txt": "1\n" },
        project.settings("shop"),
        project.others,
        ...names.map((name) => project.code(name, "1")),
        ...names.filter((name) => !untested.includes(name)).map((name) => project.test(name, expected(name))),
      ),
    );
    if (project.installed) symlinkSync(project.installed, join(agent.repo.root, "node_modules"));
    await agent.takeBaseline();
    const checks = { test: project.command ?? "npm test" };
    const droppedChecks = ["syntax", "format", "lint", "typecheck", "build"];
    const tally = {};

    for (let turn = 0; turn < turns; turn++) {
      // The first turn is always one that is limited, so that a short run tests something too.
      const chosen =
        turn === 0 ? ["change a result unseen"] : Array.from({ length: pick([1, 1, 2]) }, () => pick(kinds));
      const files = Object.assign({}, ...chosen.map((kind) => edits[kind](project, pick(names), pick)));
      agent.nextTurn().edit(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text ?? ""])));
      for (const path of Object.keys(files)) if (files[path] === undefined) rmSync(join(agent.repo.root, path));

      const examine = async (work) => (await agent.work("Done.", { checks, droppedChecks, work }))[0];
      const [limited, whole] = [await examine({ stopAtFirstBreak: true }), await examine({ whole: true })];
      const story = `Turn ${turn} of seed ${seed}: ${JSON.stringify(files)} ${limited.reason.message}`;
      expect(["proven", "refuted"], `${story} ${whole.reason.message}`).toContain(whole.verdict);
      expect(verdictOf(limited), story).toBe(whole.verdict);

      const isLimited = String(runsOf(limited)[0]?.check.argv) !== String(runsOf(whole)[0]?.check.argv);
      expect(isLimited || turn > 0, story).toBe(true);
      const row = `${whole.verdict}, ${isLimited ? "limited" : "whole"}`;
      tally[row] = (tally[row] ?? 0) + 1;
      agent.repo.git("reset", "--hard");
      agent.repo.git("clean", "-fd");
    }
    if (turns > 1) console.log(runner, JSON.stringify(tally));
  },
);
