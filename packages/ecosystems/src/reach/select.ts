// Asks the tool behind one command which part of its work the changes reach.
import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import { allValues } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { ReachCall, ReachTool, Selection } from "../contract/reach.ts";
import { pathsBelow } from "../files/project.ts";
import type { Leaf } from "../reruns/expand.ts";
import type { Clues } from "./clues.ts";
import { type Graph, roleOf } from "./graph.ts";
import { likelyTests } from "./likely.ts";
import { filesMentioned, mentionNames } from "./mentions.ts";
import { reachedFiles } from "./reached.ts";
import { spread } from "./spread.ts";

/** One command of a check, with the tool that it starts. */
export interface Use {
  leaf: Leaf;
  tool: ReachTool;
  args: string[];
  graph: Graph;
}

export interface Changes {
  project: ProjectFiles;
  changed: readonly string[];
  /** Those of them that the check is known to read. */
  read: readonly string[];
  clues: readonly Clues[];
  addsFiles: boolean;
  deletesFiles: boolean;
}

/** Beyond this share a part spares too little, since only a whole run also serves claims and the next turn. */
const largestPart = 3 / 4;

/** A run of the likely tests pays only if it is at most this share of what follows, and spares at least so many. */
const likely = { share: 1 / 3, spared: 4 };
/** How many guessed tests run beside the changed ones. A smaller number is tried where a larger one would not pay. */
const guesses = [3, 2, 1, 0];

function settingsFiles({ leaf: { cwd }, tool, args }: Use, { paths }: ProjectFiles): string[] {
  const governs = (path: string) => isWithin(path, cwd) || isWithin(cwd, posix.dirname(path));
  const given = allValues(args, ["--config", "-c"]).map((path) => posix.join(cwd, path));
  return [...paths].filter((path) => given.includes(path) || (tool.settings?.test(path) && governs(path)));
}

/** Whether a text names one of the files. */
function namerOf(files: readonly string[]) {
  const names = new Set(files.flatMap(mentionNames));
  return (text: string) => filesMentioned(text.split(/[\s"'`=,:[\]]+/), true).some((name) => names.has(name));
}

/** What is `reached` of a command's work, if that is a part of it, and a smaller part that is `likely` to show a break. */
export async function selectionsOf(use: Use, changes: Changes): Promise<{ reached?: Selection; likely?: Selection }> {
  const { leaf, tool, args, graph } = use;
  const { project, changed, read, addsFiles, deletesFiles } = changes;
  const own = settingsFiles(use, project);
  const loaded = spread(own, graph.importsOf);
  const texts = await Promise.all(loaded.map(async (path) => (await project.read(path)) ?? ""));
  const call: ReachCall = {
    args,
    globs: leaf.globs,
    cwd: leaf.cwd,
    project,
    paths: pathsBelow(project, leaf.cwd),
    addsFiles,
    roleOf,
    reached: new Set(),
    namesReached: () => false,
    settings: texts.join("\n"),
    textOf: (path) => graph.texts.get(posix.join(leaf.cwd, path)) ?? "",
  };
  const quicker = await tool.quicker?.(call);
  const select = (files: readonly string[], namesReached: (text: string) => boolean) =>
    tool.select({
      ...call,
      args: quicker ?? args,
      namesReached,
      reached: new Set(files.map((path) => posix.relative(`/${leaf.cwd}`, `/${path}`))),
    });

  const files = deletesFiles ? undefined : reachedFiles(changed, read, graph, tool);
  const namesReached = namerOf(files ?? []);
  // The graph has the links of settings that are code. A linter's settings name files only to give them rules.
  const runsCode = tool.dependsOn.endsWith("run");
  const asData = runsCode ? texts.filter((_, at) => !graph.texts.has(loaded[at] ?? "")) : [];
  const reachesSettings =
    loaded.some((path) => (runsCode ? files : changed)?.includes(path)) ||
    [...asData, ...Object.values(leaf.env)].some(namesReached);
  const selected = files && !reachesSettings ? await select(files, namesReached) : undefined;
  const isPart = selected && !selected.mayUnderreport && selected.picked.length <= selected.all.length * largestPart;
  const reached = isPart ? selected : quicker && { all: [], picked: [], unit: "tests", args: quicker, isWhole: true };

  const ofTool = runsCode ? await select(changed, () => false) : undefined;
  if (!ofTool || ofTool.all.length <= likely.spared) return { reached };
  // The best guess may be another runner's test. A tool that takes packages names a test's folder.
  const taken = new Set(ofTool.all.map((path) => posix.join(leaf.cwd, path)));
  const guessed = likelyTests(changed, changes.clues, graph).filter(
    (path) => taken.has(path) || taken.has(posix.dirname(path)),
  );
  for (const most of guesses) {
    const first = await select([...changed, ...guessed.slice(0, most)], () => false);
    if (!first || first.mayOverreport) break;
    const [count, following] = [first.picked.length, (isPart ? selected.picked : first.all).length];
    if (count > 0 && count <= following * likely.share && following - count >= likely.spared)
      return { reached, likely: first };
  }
  return { reached };
}
