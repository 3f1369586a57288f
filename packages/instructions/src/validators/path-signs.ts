import { stemOf } from "../project/file-index.ts";
import { folderOf, nameOf } from "../project/paths.ts";
import { lineOf, type Sign } from "./outcome.ts";
import type { Search } from "./path-search.ts";

const sendsReader = /\b(?:see|read|consult|refer to|documented in|described in)(?: the)?[\s:*`]*$/i;

function isReferredTo({ context, mention }: Search): boolean {
  const line = lineOf(context.file, mention);
  return sendsReader.test(line.slice(0, Math.max(0, line.indexOf(mention.subject))));
}

/** Of three words or more, so that what is left without the last is still a name of its own. */
const lastOfManyWords = /(?<=[^/_-][_-][^/_-]+)[_-][^/_.-]+(?=\.\w+$)/;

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

/** The root is always there, so it shows nothing. */
const hasFolder = ({ context, tail, places }: Search): boolean =>
  tail.includes("/") && places.some((place) => context.project.index.folders.has(folderOf(place)));

/** What a missing path itself shows of being meant for this repository. */
export function signsOfPath(search: Search): Sign[] {
  const { form } = search.mention;
  const signs: Sign[] = [];
  if (form === "link") signs.push("link");
  if (form === "argument") signs.push("argument");
  if (isReferredTo(search)) signs.push("reference");
  if (hasNearNamesake(search)) signs.push("successor");
  if (hasFolder(search)) signs.push("real_folder");
  return signs;
}
