import { isBuiltin } from "node:module";
import { basename, dirname } from "node:path";
import type { Sightings } from "./leftovers.ts";
import { declares, importsModule, isTopLevel, type Occurrence } from "./occurrences.ts";
import { liesIn } from "./places.ts";

function lostDefinition({ name, before, now }: Sightings): boolean {
  const home = before.find((each) => isTopLevel(each, name));
  return !!home && !now.some((each) => each.path === home.path || declares(each, name));
}

function lostPackage(found: Occurrence, { name, before, now }: Sightings): boolean {
  const lists = ({ path, text }: Occurrence) => basename(path) === "package.json" && text.includes(`"${name}":`);
  const folders = before.filter(lists).map(({ path }) => dirname(path));
  const isListedAbove = folders.includes(".") || liesIn(folders, found.path);
  // A polyfill such as `buffer` can go while its imports stay.
  const needsIt = /\.[cm]?[jt]sx?$/.test(found.path) && importsModule(found, name) && !isBuiltin(name);
  return needsIt && isListedAbove && !now.some(lists);
}

/** The turn took away the definition or the package that this line needs. No reading of the words makes that right. */
export const dangles = (found: Occurrence, sightings: Sightings): boolean =>
  lostDefinition(sightings) || lostPackage(found, sightings);
