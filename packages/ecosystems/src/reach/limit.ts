// Turns a project's check into the commands that run only what the changes can reach.
import { posix } from "node:path";
import { type CommandCheck, isWithin } from "@crossexamine/core";
import { ecosystems } from "../catalogue.ts";
import { remembered } from "../checks/context.ts";
import type { ProjectCheck } from "../checks/types.ts";
import { words } from "../commands/arguments.ts";
import { programWords } from "../commands/recognise.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Selection } from "../contract/reach.ts";
import { checkOf, type Leaf, leavesOf, prepares, shellText } from "../reruns/expand.ts";
import { afterBuilds } from "../reruns/prepared.ts";
import { quote } from "../shell/quote.ts";
import { inlineScript } from "../shell/wrappers.ts";
import { cluesIn } from "./clues.ts";
import { readGraph } from "./graph.ts";
import { selectionsOf, type Use } from "./select.ts";

/** One file that differs from the state before. A renamed file is one that is deleted and one that is added. */
export interface Change {
  path: string;
  status: "added" | "modified" | "deleted";
  /** With both of its texts, the tests that name what has changed are taken for likely ones. */
  before?: string;
  after?: string;
}

/** A command that does a part of a check's work. It runs on the state before the changes too. */
export interface Limited {
  check: CommandCheck;
  /** The same after the builds of the check's `prepared`. */
  prepared?: CommandCheck;
  /** What it looks at, such as `3 of 40 test files`. Empty if it is the whole check in a quicker form. */
  part: string;
  /** It may fail where the whole check passes, so only its success counts. */
  mayOverreport: boolean;
}

export interface Limits {
  /** All of the check that the changes can reach. Absent if the whole check must be run. */
  reached?: Limited | "nothing";
  /** A much smaller part, in which a break is most likely to show. Its success says nothing of the rest. */
  likely?: Limited;
}

/** A system takes no more than 128 KiB in one argument, and a script is one. */
const longestCommand = 60_000;

const isPlainPath = (path: string) => /^[\w./@+-]+$/.test(path);

interface Step {
  leaf: Leaf;
  use?: Use;
  selection?: Selection;
}

/** The command with the selection's arguments. Undefined if a new path cannot be left out where it does not exist. */
function limitedLeaf({ leaf, use, selection }: Step, isNew: (path: string) => boolean): Leaf | undefined {
  if (!use || !selection) return leaf;
  const { args, picked, all, takesPaths } = selection;
  const isAdded = (path: string) => isNew(posix.join(leaf.cwd, path.replace(/\/\.\.\.$/, "")));
  const added = takesPaths && !selection.mayOverreport ? picked.filter(isAdded) : [];
  // With no path at all a tool would look at everything, so the state before needs one that it has.
  const anchor = added.length === picked.length ? all.filter((path) => !isAdded(path)).slice(0, 1) : [];
  const spelled = (paths: string[]) => paths.map((path) => (/^[\w.][^/]*\.\w+$|^\.$/.test(path) ? path : `./${path}`));
  const start = leaf.argv.slice(0, leaf.argv.length - use.args.length);
  const argv = [...start, ...args, ...(takesPaths ? spelled([...picked, ...anchor]) : [])];
  return added.every((path) => isPlainPath(path) && !path.endsWith("/..."))
    ? { ...leaf, argv, ifPresent: spelled(added) }
    : undefined;
}

/** A tool that only lists stays within the script that reads its list. */
function withinScript(check: CommandCheck, whole: Leaf, limited: Leaf): CommandCheck | undefined {
  const script = inlineScript(check.argv);
  const [before, after, more] = script?.split(`$(${whole.argv.map(quote).join(" ")})`) ?? [];
  if (after === undefined || more !== undefined || whole.cwd !== check.cwd) return undefined;
  const inner = shellText({ ...limited, env: {}, programFolders: [] }, check.cwd);
  return { ...check, argv: check.argv.map((word) => (word === script ? `${before}$(${inner})${after}` : word)) };
}

function limitedCheck(
  { check, prepared }: ProjectCheck,
  steps: Step[],
  isNew: (path: string) => boolean,
): Limited | undefined {
  const leaves = steps.flatMap((step) => limitedLeaf(step, isNew) ?? []);
  const [first, last] = [steps[0], leaves.at(-1)];
  if (!first || !last || leaves.length < steps.length) return undefined;
  const limited = first.leaf.standsAlone
    ? checkOf(check, last, leaves.slice(0, -1))
    : withinScript(check, first.leaf, last);
  if (!limited || limited.argv.join(" ").length > longestCommand) return undefined;
  const selections = steps.flatMap(({ selection }) => selection ?? []);
  return {
    check: limited,
    prepared: prepared && afterBuilds(prepared, leaves),
    part: selections
      .flatMap(({ picked, all, unit, isWhole }) => (isWhole ? [] : `${picked.length} of ${all.length} ${unit}`))
      .join(" and "),
    mayOverreport: selections.some(({ mayOverreport }) => mayOverreport),
  };
}

/** The commands of a check that can be run apart. There is none if one may build for another, or read what it wrote. */
function separable(steps: Step[]): Step[] {
  const lists = steps.filter(({ use }) => use?.tool.onlyLists);
  const known = steps.filter(({ use }) => use);
  const isScriptOfList = lists.length === 1 && known.length === 1 && !lists[0]?.leaf.standsAlone;
  const onlyReports = ({ leaf, use }: Step) => use || /^(?:\[|test|printf|echo|sed|exit|)$/.test(leaf.argv[0] ?? "");
  if (isScriptOfList) return steps.every(onlyReports) ? lists : [];
  const working = steps.filter(({ leaf }) => leaf.argv[0] !== "echo" || !leaf.standsAlone);
  const isApart = ({ leaf, use }: Step) =>
    leaf.standsAlone && leaf.counts && (working.length === 1 || use?.tool.dependsOn === "file" || !prepares(leaf));
  return working.every(isApart) ? working : [];
}

/**
 * Gives a way to limit each of a project's checks to these changes. `project` holds the files with the changes made,
 * and all of one language's are read at once. The commands depend on nothing else, so their results can be stored.
 */
export function limiterFor(project: ProjectFiles, changes: readonly Change[]) {
  const withStatus = (wanted: Change["status"]) => changes.filter(({ status }) => status === wanted);
  const added = new Set(withStatus("added").map(({ path }) => path));
  const changed = changes.map(({ path }) => path).filter((path) => project.paths.has(path));
  // Such a file has a name that no command can be given.
  const hasUnlisted = changes.some(({ path, status }) => status !== "deleted" && !project.paths.has(path));
  const clues = changes.flatMap(({ before, after }) => (before && after ? cluesIn(before, after) : []));
  const facts = { project, changed, clues, addsFiles: added.size > 0, deletesFiles: withStatus("deleted").length > 0 };
  const isNew = (path: string) =>
    project.paths.has(path)
      ? added.has(path)
      : added.size > 0 && [...project.paths].every((other) => added.has(other) || !isWithin(other, path));
  const reachOf = remembered(async (ecosystem: Ecosystem) => ecosystem.reach?.());
  const graphOf = remembered(async (ecosystem: Ecosystem) => {
    const reach = await reachOf(ecosystem);
    return reach && readGraph(ecosystem, reach, project);
  });

  async function useOf(leaf: Leaf, check: CommandCheck): Promise<Use | undefined> {
    const argv = programWords(leaf.argv);
    for (const ecosystem of ecosystems()) {
      for (const tool of (await reachOf(ecosystem))?.tools ?? []) {
        const start = tool.commands.map(words).find((each) => each.every((word, at) => argv[at] === word));
        const graph = start && (await graphOf(ecosystem));
        if (!start || !graph) continue;
        const isBehindTask = String(leaf.argv) !== String(check.argv) && tool.dependsOn.endsWith("run");
        const needsTask = isBehindTask && [...graph.texts.values()].some((text) => graph.signs.needsTask?.test(text));
        return needsTask ? undefined : { leaf, tool, graph, args: argv.slice(start.length) };
      }
    }
    return undefined;
  }

  return async (whole: ProjectCheck): Promise<Limits> => {
    const { check, reachedBy, definedBy, rewrites } = whole;
    if (hasUnlisted || rewrites || check.kind === "syntax" || changes.some(({ path }) => definedBy.includes(path)))
      return {};
    const leaves = await leavesOf(check, project);
    const steps = separable(await Promise.all(leaves.map(async (leaf) => ({ leaf, use: await useOf(leaf, check) }))));
    const found = await Promise.all(steps.map(({ use }) => use && selectionsOf(use, { ...facts, read: reachedBy })));
    const choose = (which: "reached" | "likely") =>
      steps.map((step, at) => ({ ...step, selection: found[at]?.[which] }));
    const likely = limitedCheck(
      whole,
      choose("likely").filter(({ selection }) => selection),
      isNew,
    );
    if (!found.some((each) => each?.reached)) return { likely };
    const needed = choose("reached").filter(({ selection }) => selection?.isWhole || selection?.picked.length !== 0);
    return { likely, reached: needed.length === 0 ? "nothing" : limitedCheck(whole, needed, isNew) };
  };
}
