import { loadFacts } from "../known/facts.ts";
import { type Change, firstLoss } from "./losses.ts";
import type { Project } from "./project.ts";
import { anyName, isCommentLine } from "./search.ts";

const mostRevisions = 60;

export function lineAround(text: string, position: number): string {
  const end = text.indexOf("\n", position);
  return text.slice(text.lastIndexOf("\n", position) + 1, end === -1 ? undefined : end);
}

/** The lines of code in a text that hold a whole name. */
export const linesWithName = (text: string, name: string): string[] =>
  [...text.matchAll(anyName([name]))]
    .map(({ index }) => lineAround(text, index))
    .filter((line) => !isCommentLine(line));

/** Tells whether a version of the file at `path` defines the name. */
export async function definitionTest(path: string, name: string): Promise<(text: string) => boolean> {
  const { defines } = await loadFacts();
  return (text) => linesWithName(text, name).some((line) => defines(path, line, name));
}

/** The latest change after which the file no longer held something, among its recent ones. */
export const recentLoss = async (project: Project, path: string, holds: (text: string) => boolean) =>
  firstLoss(project, (await project.history.revisionsOf(path)).slice(0, mostRevisions), holds);

/** The change that took the name's definition out of this file. */
export const lossOfDefinition = async (project: Project, path: string, name: string): Promise<Change | undefined> =>
  recentLoss(project, path, await definitionTest(path, name));
