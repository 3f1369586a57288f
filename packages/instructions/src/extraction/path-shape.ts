import { anyOf } from "@crossexamine/core/internal";
import { isFileName, isHandWritten } from "../known/files.ts";

const pathCharacters = /^[\p{L}\p{N}_.@+*/{},()[\]$-]+$/u;
const notInRepository = anyOf(
  /^[~$@-]|\$\{|\$[A-Z\d]|\/\//,
  /^(?:[\w-]+\.)+(?:com|org|net|io|dev|ai|app|co|in|me|sh|cloud|local|test)\//,
  /^\/(?:usr|etc|var|tmp|opt|home|Users|root|dev|proc|sys|mnt|bin|sbin|run|srv|Library|Applications|Volumes)\//,
  /^[\d./x*-]+$|\w\([^/]*\)$|^[./*]+$/,
);

const standInWord =
  /foo|bar|baz|qux|acme|xyz|abc|x{3,}|y{3,}|my|your|some|something|whatever|example|placeholder|name|specific/;
const placeholder = anyOf(
  /\.\.\.|\{[^,{}]*\}|[[\]]|(?:^|\/)path\/to\b|YYYY|NNN|(?:^|\/)N+[-_.]/,
  new RegExp(`(?:^|[/_.-])(?:${standInWord.source})(?![a-z])(?!$)`),
  /(?:^|\/)(?:test_)?(?:file(?:name)?|folder|dir|thing|script(?=\.)|feature|module|new[-_]\w+|[xyz])(?:\.[\w.]+|\/)$/,
  /(?:kebab|snake|camel|pascal|lower|upper)[-_]?case|^\w+_(?:dir|root|path|home)\//,
  /(?:^|\/)(?:foo|bar|baz|x{3,})$|[a-z][-_]0*[123]\.\w+$/,
);
const camelPlaceholder =
  /(?:^|\/|use|test_?)(?:[Mm]y|[Yy]our|[Nn]ew|[Ss]ome|Foo|Xxx|Example)[A-Z]|[a-z](?:Name\b|[NX]\.)|_NAME\b/;

/** It may be a stand-in. If a file of that very name is there, it is not. */
export const mayBePlaceholder = (path: string): boolean => placeholder.test(path) || camelPlaceholder.test(path);

const suffix = /(?:#[^/]{0,250}|::.{0,250}|:\d+(?:[-–:,]\d+){0,99}|:(?<=\.\w+:)[A-Za-z_][\w.]*(?:\(\))?)$/;

/** The path in a piece of text that has the shape of one, without its anchor, line number or test id. */
export function pathIn(text: string): string | undefined {
  const path = text.trim().replace(suffix, "");
  if (path.length > 250 || !pathCharacters.test(path) || notInRepository.test(path)) return undefined;
  if (/,/.test(path.replace(/\{[^}]{0,250}\}/g, ""))) return undefined;
  if (path.includes("/")) return path;
  // Text that starts with a dot, a dash or one underscore is usually the ending that many names share.
  const isEnding = /^[_-](?!_)|^\*/.test(path) || (/^\.(?!\w+rc\.)/.test(path) && isHandWritten(path));
  return isFileName(path) && !isEnding ? path : undefined;
}

/** Text that could be a file's name, with an extension that is not known, and could as well be `object.member`. */
export const mayBeFileName = (text: string): boolean =>
  /^\.?\w[\w.-]+\.[a-z][a-z\d]{1,9}$|^\.[a-z][\w-]{3,}$/.test(text);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The heading that a link or a path leads to. Lines, and the top of a page, are no headings. */
export function anchorIn(target: string): string | undefined {
  const anchor = /#(?!L\d|top$|readme$)([^\s#/<>{}=]+)$/.exec(target)?.[1];
  return anchor && decoded(anchor);
}

/** The target of a link, if it is a file of the repository. */
export function pathInLink(url: string): string | undefined {
  const target = url.replace(/^mdc:/, "").replace(/[?#].*/, "");
  if (target === "" || /^(?:[a-z][\w+.-]*:|\/\/|~|\$|www\.)|[<>{}]/i.test(target)) return undefined;
  return decoded(target).replace(/:\d+$/, "");
}
