import { join } from "node:path";
import type { Case } from "@crossexamine/core";
import { checkInstructions, openProject, planRepair } from "@crossexamine/instructions";
import { buildReport, renderDiff, renderTerminal } from "@crossexamine/report";
import { mergeSettings } from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";
import { store } from "../examine/store.ts";
import { executionWith } from "../instructions/execution.ts";
import { usesColor } from "../io/print.ts";
import type { Chapter, Stage } from "./chapter.ts";
import { commitFiles, createRepository, gitIn } from "./repository.ts";
import { firstFiles, laterChange, laterFiles, movedFile } from "./samples/monorepo.ts";

async function createMonorepo(root: string): Promise<Repository> {
  const repository = await createRepository(root, firstFiles);
  await gitIn(root, "mv", movedFile.from, movedFile.to);
  await gitIn(root, "rm", laterChange.removedFile);
  await commitFiles(root, laterFiles, laterChange.message);
  return repository;
}

async function play({ folder, keep, say }: Stage): Promise<Case[]> {
  const repository = await createMonorepo(keep ?? join(folder, "monorepo"));
  const project = await openProject(repository);
  const color = usesColor();

  say([
    "A monorepo has moved on, and its AGENTS.md has not. One app rightly has rules of its own.",
    "",
    "$ cx check --execute",
    "",
  ]);
  const execution = await executionWith(repository, mergeSettings({}, {}));
  const cases = store((await checkInstructions(project, { execution, via: "demo" })).cases, repository);
  say([renderTerminal(buildReport(cases), { color })]);

  say(["$ cx fix", "", renderDiff((await planRepair(project)).diff, { color }), ""]);
  say([
    keep
      ? `The monorepo is in ${keep}, still stale. Try \`cx check\` and \`cx fix --apply\` there.`
      : "In your own repository: `cx check`. To play with this one: `cx demo --keep DIR`.",
  ]);
  return cases;
}

export const instructionsChapter: Chapter = { title: "AGENTS.md says how the project works", play };
