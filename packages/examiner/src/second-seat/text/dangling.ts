import { basename, dirname } from "node:path";
import { ecosystemOf } from "@crossexamine/ecosystems";
import type { Sightings } from "./leftovers.ts";
import type { Occurrence } from "./occurrences.ts";
import { liesIn } from "./places.ts";

function lostDefinition({ before, now }: Sightings): boolean {
  const home = before.find(({ declares }) => declares === "file");
  return !!home && !now.some((each) => each.path === home.path || each.declares);
}

function lostPackage(found: Occurrence, { name, before, now }: Sightings): boolean {
  const { source, manifests } = ecosystemOf(found.path) ?? {};
  const lists = ({ path, text }: Occurrence) =>
    manifests?.names.includes(basename(path)) && source?.providesModule?.(text, name);
  const folders = before.filter(lists).map(({ path }) => dirname(path));
  const isListedAbove = folders.includes(".") || liesIn(folders, found.path);
  return found.imports === "module" && isListedAbove && !now.some(lists);
}

/** The turn took away the definition or the package that this line needs. No reading of the words makes that right. */
export const dangles = (found: Occurrence, sightings: Sightings): boolean =>
  lostDefinition(sightings) || lostPackage(found, sightings);
