import { basename, dirname, extname } from "node:path";
import { isTestPath, sourceOf, standsForFolder } from "@crossexamine/ecosystems";
import type { Removal } from "../words/demands.ts";
import { isPathLike, wholeWord } from "../words/skeleton.ts";
import { isExempt, type Occurrence } from "./occurrences.ts";

/** The occurrences of a name before and after the turn. */
export interface Sightings {
  name: string;
  before: Occurrence[];
  now: Occurrence[];
}

/** A `certain` leftover can only be the thing that was to go. A `doubtful` one may be a namesake, or meant to stay. */
export type Leftovers = Record<"certain" | "doubtful", Occurrence[]>;

const keptOnPurpose =
  /deprecat|compat|alias|backward|shim|legacy (?:name|api)|old name|keep|kept|do not (?:rename|remove|change)/i;
const linesOfPurpose = 3;
/** A compound such as `getUser`, `MAX_SIZE` or `console.log`. A single word has namesakes everywhere. */
const distinctive = /[a-z\d][A-Z]|\w[_.-]\w/;

const isIn = (others: Occurrence[], { path, text }: Occurrence) =>
  others.some((each) => each.path === path && each.text === text);

function isAlias(found: Occurrence, { name, before }: Sightings, { replacement }: Removal): boolean {
  const { lines, line, text } = found;
  const preceding = lines.slice(Math.max(0, line - 1 - linesOfPurpose), line);
  const isImport = (each: string) => found.importsOfFile.some((statement) => statement.split("\n").includes(each));
  const remarks = preceding.filter((each) => /\/[/*]|#|@|^\s*\*|"""/.test(each) && !isImport(each));
  if (keptOnPurpose.test(remarks.join("\n").replace(wholeWord(name, "g"), ""))) return true;
  if (replacement === undefined) return false;
  const successor = wholeWord(replacement);
  const forwards = found.declares && lines.slice(line, line + linesOfPurpose).some((each) => successor.test(each));
  return forwards || (successor.test(text) && (!isIn(before, found) || wholeWord(name).test(replacement)));
}

function isOfKind(found: Occurrence, name: string, { what }: Removal, homes: string[]): boolean {
  if (what === "imports") return found.imports !== undefined;
  if (what === "name") return true;
  const [, after = ""] = found.text.split(wholeWord(name));
  if (found.declares) return false;
  // In its own file, a name that nothing uses is still exported.
  return what === "calls" || homes.includes(found.path) ? /^(?:\.\w+)*!?\(/.test(after) : true;
}

/** What an import calls the file. */
const stemOf = (path: string) =>
  standsForFolder(path) || sourceOf(path)?.importsFolders ? basename(dirname(path)) : basename(path, extname(path));

/** Generated and vendored code is not searched, and may define the name as well. */
function isRelative(line: string): boolean {
  const module = /["'](\.\.?\/[^"']*)/.exec(line)?.[1];
  return module === undefined ? /^\s*from \./.test(line) : !isExempt(module) && !isExempt(`${module}/`);
}

/** Whether the name on this line could belong to another object or library. */
function mayBeNamesake(found: Occurrence, { name, before, now }: Sightings, homes: string[]): boolean {
  if (homes.length > 1) return true;
  const [home] = homes;
  const receiverOf = ({ text }: Occurrence) =>
    /((?<![\w$])[\w$]+|\))\??(?:\.|::)$/.exec(text.split(wholeWord(name))[0] ?? "")?.[1];
  const imports = found.importsOfFile;
  const bringsHome = (line: string) => home !== undefined && wholeWord(stemOf(home)).test(line);
  const receiver = receiverOf(found);
  if (receiver !== undefined) {
    const changedElsewhere = before.some((each) => !isIn(now, each) && receiverOf(each) === receiver);
    const isHome = bringsHome(receiver) || imports.some((line) => bringsHome(line) && wholeWord(receiver).test(line));
    return !(
      isHome ||
      (found.path === home && receiver === "exports") ||
      (changedElsewhere && !/^(?:this|self|\))$/.test(receiver))
    );
  }
  // A key or a named argument is often part of somebody else's format.
  if (/^["']?\??(?::(?!:)|=(?![=>]))/.test(found.text.split(wholeWord(name))[1] ?? "") && !found.declares) return true;
  if (home === undefined || found.path === home) return false;
  const sharesPackage = dirname(found.path) === dirname(home) && sourceOf(home)?.folderIsPackage;
  const bringing = imports.filter((line) => wholeWord(name).test(line));
  const workspacePackage = /^(?:packages|apps|libs)\/([^/]+)\//.exec(home)?.[1];
  const bringsPackage = (line: string) =>
    !!workspacePackage && /["']@[\w-]+\/([\w-]+)/.exec(line)?.[1] === workspacePackage;
  const isLocal = (line: string) => bringsHome(line) || bringsPackage(line) || isRelative(line);
  return bringing.length > 0 ? !bringing.every(isLocal) : !sharesPackage && !imports.some(bringsHome);
}

/** Sorts what is left of a name. Aliases, their tests and what the demand does not cover are in neither list. */
export function sortLeftovers(sightings: Sightings, demand: Removal): Leftovers {
  const { name, before, now } = sightings;
  const homes = [...new Set(before.filter((each) => each.declares).map(({ path }) => path))];
  const aliases = now.filter((each) => isAlias(each, sightings, demand));
  const aliased = new Set(aliases.map(({ path }) => path));
  const left = now.filter((each) => {
    // A test may cover the alias, or have been written to show that the name is gone.
    const isDeliberateTest = isTestPath(each.path) && (aliased.size > 0 || !isIn(before, each));
    const servesAlias = aliases.includes(each) || (aliased.has(each.path) && homes.includes(each.path));
    return !isDeliberateTest && !servesAlias && isOfKind(each, name, demand, homes);
  });
  const isStillDefined = demand.what !== "name" && now.some((each) => each.declares);
  const isGlobal = /\.|^[A-Z\d_]+$/.test(name) || before.some((each) => each.imports || each.declares === "file");
  // Code that could not be read may declare a namesake, or an alias.
  const isAllRead = [...before, ...now].every(({ within }) => within !== "unreadable");
  const isCertain = (found: Occurrence) => {
    // What stays may keep its test and its export.
    if (isStillDefined && (isTestPath(found.path) || /^export \{|\bexports\b/.test(found.text))) return false;
    // Without "everywhere", a parameter or a local variable is meant in one place only. A prop has no one home.
    if (!isGlobal && (demand.reach === "implied" || homes.length === 0)) return false;
    if (!isAllRead || !isIn(before, found) || found.within === "other" || isPathLike(name)) return false;
    if (found.imports === "module") return true;
    return found.within === "code" && distinctive.test(name) && !mayBeNamesake(found, sightings, homes);
  };
  return { certain: left.filter(isCertain), doubtful: left.filter((each) => !isCertain(each)) };
}
