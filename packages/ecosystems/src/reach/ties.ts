// What ties a file to others beside its imports: it may name them, list their folder, or start them.
import { posix } from "node:path";
import type { HiddenTies, Links } from "../contract/reach.ts";
import { isInert, isSource, isTestPath } from "../files/kinds.ts";
import { testSettingsIn } from "../files/roles.ts";
import { filesMentioned, foldersMentioned } from "./mentions.ts";
import { spread } from "./spread.ts";
import { wordsInStrings } from "./words.ts";

export interface Ties {
  path: string;
  /** The mentions of what it may have another program or library run. */
  mayRun: string[];
  /** The mentions of the folders whose files it may read as text. */
  mayRead: string[];
  /** It lists a folder or starts a program. */
  explores: boolean;
  /** Given a place in the project, it may do more than list its own folder. */
  roams: boolean;
  locates: boolean;
  /** It is a test that has the project's folder, and may hand it on. */
  pointsAtCode: boolean;
  loadsAnything: boolean;
}

/** `isFolder` says whether a mention is of a folder that holds code. */
export function readTies(
  { path, text, links }: { path: string; text: string; links: Links },
  signs: HiddenTies,
  isFolder: (mention: string) => boolean,
): Ties {
  const shows = (sign: keyof HiddenTies) => signs[sign]?.test(text) ?? false;
  const [starts, lists, locates, isTest] = [shows("starts"), shows("lists"), shows("locates"), isTestPath(path)];
  const words = [...new Set(links.paths ?? wordsInStrings(text))];
  // Settings name the folders of the code only to say where tests are found and what is measured.
  const isSettings = testSettingsIn(path) !== undefined || isInert(path);
  const places = isSettings ? [] : words;
  const patterns = places.filter((word) => word.includes("*"));
  const folder = posix.dirname(path);
  const climbs = folder === "." || shows("climbs") || words.some((word) => /(?:^|\/)\.\.(?:\/|$)/.test(word));
  const namesCode = () =>
    words.some((word) => /^\.\/?$|^(?:\.\/)?\*.*\./.test(word)) || foldersMentioned(words).some(isFolder);
  return {
    path,
    mayRun: [
      ...filesMentioned(words, isSettings || isTest),
      ...foldersMentioned(patterns.filter((word) => isSource(word) || word.endsWith("}"))),
    ],
    mayRead: foldersMentioned([
      ...(lists || shows("reads") ? places : patterns),
      ...(lists && locates ? [folder] : []),
    ]),
    explores: starts || lists,
    roams: starts || (lists && (climbs || !locates)),
    locates,
    pointsAtCode: isTest && (locates || shows("usesFolder") || namesCode()),
    loadsAnything: links.loadsUnknown === true || shows("loads") || (isTest && starts),
  };
}

/** The files that may touch any other: by themselves, or by handing the project's folder to code that explores it. */
export function unboundedAmong(files: readonly Ties[], importersOf: (path: string) => string[]): string[] {
  const those = (test: (file: Ties) => boolean) => files.filter(test).map(({ path }) => path);
  const knowsPlace = new Set(those(({ locates }) => locates).flatMap((path) => [path, ...importersOf(path)]));
  const [explorers, pointers] = [those(({ explores }) => explores), those(({ pointsAtCode }) => pointsAtCode)];
  const exploring = new Set(spread(explorers, importersOf));
  return [
    ...those(({ path, loadsAnything, roams }) => loadsAnything || (roams && knowsPlace.has(path))),
    ...spread(pointers, importersOf).filter((path) => exploring.has(path)),
  ];
}
