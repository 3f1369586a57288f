import { isWithin } from "@crossexamine/core";
import { isCodeFile, isHandWritten } from "../known/files.ts";
import { stemOf } from "../project/file-index.ts";
import { extensionOf, folderOf, joinPath, nameOf } from "../project/paths.ts";
import { lineOf, type Sign } from "./assessment.ts";
import type { Search } from "./path-search.ts";

const sendsReader = /\b(?:see|read|consult|refer to|documented in|described in)(?: the)?[\s:*`]*$/i;

const statesPlace =
  /\b(?:(?:is|are)(?: \w+ed| found| kept)?|defined|located|implemented|lives?|resides?) (?:in|at|under)(?: the)?[\s:*`]*$/i;

const lineNumber = /:\d+/;

function isPrecededBy(words: RegExp, { context, mention }: Search): boolean {
  const line = lineOf(context.file, mention);
  return words.test(line.slice(0, Math.max(0, line.indexOf(mention.subject))));
}

/** Matches the last word of a name that has three or more, so that what is left without the last is still a name of its own. */
const lastOfManyWords = /[_-](?<=[^/_-][_-][^/_-]+.)[^/_.-]+(?=\.\w+$)/;

/** Just one thing has the same name with more folders in between, another extension, or one word less. */
function hasNearNamesake({ context: { project }, tail, places }: Search): boolean {
  const { index } = project;
  const folders = tail.split("/").slice(0, -1);
  const deeper = index
    .endingIn(nameOf(tail))
    .filter((found) => folders.every((folder) => folderOf(found).split("/").includes(folder)));
  const retyped = index
    .endingInStem(stemOf(nameOf(tail)))
    .filter((found) => places.some((place) => folderOf(place) === folderOf(found)));
  const shortened = index.endingIn(tail.replace(lastOfManyWords, ""));
  return [deeper, retyped, shortened].some((found) => found.length === 1);
}

/** The root is always there, so it shows nothing. Nor does a folder of code say that a data file belongs in it. */
function hasFolder({ context: { project }, tail, places }: Search): boolean {
  const folders = tail.includes("/") ? places.map(folderOf).filter((folder) => project.index.folders.has(folder)) : [];
  const extension = extensionOf(tail);
  if (extension === "" || isHandWritten(tail)) return folders.length > 0;
  return [...project.paths].some((file) => file.endsWith(`.${extension}`) && folders.includes(folderOf(file)));
}

/** What a missing path itself shows of being meant for this repository. */
export function signsOfPath(search: Search): Sign[] {
  const { form, isEntry, subject, tree, path } = search.mention;
  const signs: Sign[] = [];
  if (form === "link") signs.push("link");
  if (form === "argument") signs.push("argument");
  if (isPrecededBy(sendsReader, search)) signs.push("reference");
  if (form === "tree" || isEntry || lineNumber.test(subject) || isPrecededBy(statesPlace, search))
    signs.push("located");
  if (hasNearNamesake(search)) signs.push("successor");
  if (hasFolder(search)) signs.push("real_folder");
  if (tree?.paths.some((other) => isCodeFile(other) && isWithin(other, joinPath(path)))) signs.push("holds_code");
  return signs;
}
