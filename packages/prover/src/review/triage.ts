import {
  ecosystems,
  holdsOnlyTypes,
  isCompilerSettings,
  isGenerated,
  isInert,
  isInstalledPackage,
  isLockfile,
  isManifest,
  isTestable,
  isTestPath,
  listsDependencies,
  sourceOf,
} from "@crossexamine/ecosystems";
import { type FileDiff, holdsCode } from "./edits.ts";

/** Why a changed file is not shown to a seat. */
export type Exclusion =
  | "test"
  | "documentation"
  | "lockfile"
  | "settings"
  | "vendored"
  | "generated"
  | "binary"
  | "secret"
  | "unsupported"
  | "no_edit";

const lockEnding = /(?:\.lockb|-lock\.(?:json|yaml))$/;
const vendored = /(?:^|\/)(?:_?vendor(?:ed)?|third[_-]party)\//;
const built = /(?:^|\/)(?:dist|__generated__)\/|(?:\.min\.\w+|\.map|\.generated\.\w+)$/;
const documentation =
  /\.(?:mdx?|rst|adoc)$|^docs?\/|(?:^|\/)(?:CHANGE|NEWS|HISTORY|AUTHORS|LICEN[CS]E|README)[A-Z]*(?:\.txt)?$/;

const byPath: [Exclusion, (path: string) => boolean][] = [
  ["lockfile", (path) => isLockfile(path) || lockEnding.test(path)],
  ["vendored", (path) => isInstalledPackage(path) || vendored.test(path)],
  ["generated", (path) => isGenerated(path) || built.test(path)],
  ["documentation", (path) => documentation.test(path)],
  ["settings", (path) => listsDependencies(path) || isCompilerSettings(path)],
  ["unsupported", holdsOnlyTypes],
];

/** Whether the file holds a language whose tests can be run, alone or as a component does. */
const holdsTestable = (path: string) => ecosystems().some(({ source, tests }) => tests && source === sourceOf(path));

/** What code in a supported language may load. */
const dataFile = /\.(?:json[c5]?|ya?ml|toml|ini|cfg|xml|csv|tsv|txt|sql|graphql|html?|j2|jinja2?|hbs|ejs|tmpl)$/;
const generatedMark = /^[ \t]*(?:\/\/|#|\/?\*).{0,100}(?:@generated\b|[Gg]enerated\b.{0,100}DO NOT EDIT)/m;
const markWithin = 1000;

/** `texts` are the versions that exist; one that is no text is undefined. */
export function exclusionOf(path: string, texts: readonly (string | undefined)[]): Exclusion | undefined {
  const named = byPath.find(([, applies]) => applies(path))?.[0];
  if (named) return named;
  if (isTestPath(path)) return "test";
  if (isInert(path)) return "settings";
  if (texts.includes(undefined)) return "binary";
  // A change cannot hide an existing file by adding the mark.
  if (texts.every((text = "") => generatedMark.test(text.slice(0, markWithin)))) return "generated";
  return holdsTestable(path) || dataFile.test(path) ? undefined : "unsupported";
}

const decision = /\b(?:if|else|elif|for|while|return|raise|throw|catch|except|match|case|await)\b|[<>!=]=|&&|\|\||\?/;
const sideLine = /(?:^|\/)(?:examples?|demos?|bench(?:marks?)?|scripts?|tools?)\//;

/** Logic that was rewritten or removed can break its callers. What was only added seldom has any. */
export function riskOf({ path, status, edits }: FileDiff): number {
  const weigh = (lines: string[]) =>
    lines.filter(holdsCode).reduce((total, line) => total + (decision.test(line) ? 3 : 1), 0);
  const size = edits.reduce((total, { base, head }) => total + 2 * weigh(base.lines) + weigh(head.lines), 0);
  const byStatus = { modified: 1, deleted: 0.4, added: 0.15 }[status];
  const byKind = isTestable(path) && !sideLine.test(path) ? 1 : 0.2;
  return Math.log1p(size) * byStatus * byKind;
}

/** Which dependencies a state has depends on these. */
export const namesDependencies = (path: string): boolean =>
  exclusionOf(path, []) === "lockfile" || isManifest(path) || listsDependencies(path);
