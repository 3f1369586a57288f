import { posix } from "node:path";
import { derived, gathered, joined } from "../catalogue.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { Source } from "../contract/source.ts";
import { lineComments } from "../general/comments.ts";
import { modulePath } from "./module-path.ts";

const extensionOf = (path: string) => posix.extname(path).slice(1);
const wholeName = (choices: string) => `(?:^|/)${choices}$`;

const byExtension = derived(
  (all) =>
    new Map(all.toReversed().flatMap((each) => each.source?.extensions.map((ending) => [ending, each] as const) ?? [])),
);

/** The ecosystem in whose language the whole file is written. */
export const ecosystemOf = (path: string): Ecosystem | undefined => byExtension().get(extensionOf(path));

/** The extensions of every file that holds code, without their dots. */
export const sourceExtensions = gathered(
  ({ source }) => source && [...source.extensions, ...(source.relatedExtensions ?? [])],
);

const sources = gathered(({ source }) => source);

/** What is known of the language that a file holds, alone or among others. */
export const sourceOf = (path: string): Source | undefined =>
  ecosystemOf(path)?.source ?? sources().find((each) => each.relatedExtensions?.includes(extensionOf(path)));

/** The same for a whole file of code, also in a language of which only the comments are known. */
export function languageOf(path: string): Source | undefined {
  const extension = extensionOf(path).toLowerCase();
  const lineComment = lineComments.get(extension);
  return ecosystemOf(path)?.source ?? (lineComment ? { extensions: [extension], lineComment } : undefined);
}

export const isSource = (path: string): boolean => sourceExtensions().includes(extensionOf(path));

/** Whether the file is in a language whose tests can be run one file at a time. */
export const isTestable = (path: string): boolean => ecosystemOf(path)?.tests !== undefined;

const testFolder =
  /(?:tests?|specs?|e2e|testdata|test[-_](?:data|utils|helpers)|__(?:tests|mocks|snapshots|fixtures)__)\//;
const testFile = joined(({ source }) => source?.testFiles, wholeName);
const productPath = joined(({ source }) => source?.productPaths);

/** Matches the paths that belong to the tests. Scripts in other languages read it too. */
export const testPaths = joined(
  ({ source }) => [source?.testFiles, source?.otherTestFiles, source?.testHelpers].flatMap((each) => each ?? []),
  (choices) => `(?:^|/)(?:${testFolder.source}|${choices}$)`,
);

/** Whether its name says that a file holds tests. */
export const isTestFile = (path: string): boolean => testFile().test(path);

/** Whether a file belongs to the tests: a test, or its helpers, fixtures and data. */
export const isTestPath = (path: string): boolean => testPaths().test(path) && !productPath().test(path);

/** The names of the files that make a folder a package. */
export const manifestNames = gathered(({ manifests }) => manifests?.names);
export const lockfileNames = gathered(({ manifests }) => manifests?.lockfiles);

const manifestExtensions = gathered(({ manifests }) => manifests?.extensions);

export const isManifest = (path: string): boolean =>
  manifestNames().includes(posix.basename(path)) || manifestExtensions().includes(extensionOf(path));

export const isLockfile = (path: string): boolean =>
  path.endsWith(".lock") || lockfileNames().includes(posix.basename(path));

const prose = /\.(?:md|rst|adoc)$|(?:^|\/)(?:CHANGE|NEWS|HISTORY|AUTHORS|CONTRIBUTORS|LICEN[CS]E|README)[^/]*$/;
/** Whether a file is written for people only. A test's fixture is not, whatever its name. */
export const isProse = (path: string): boolean => prose.test(path) && !isSource(path) && !isTestPath(path);

const hidden = /(?:^|\/)\.[^/]/;
const toolSettings = joined(({ manifests }) => manifests?.toolSettings, wholeName);

/** Prose, manifests and tools' settings. Runners read them, so reading one is no sign that the product ran. */
export const isInert = (path: string): boolean =>
  isManifest(path) || isLockfile(path) || [prose, hidden, toolSettings()].some((pattern) => pattern.test(path));

const environmentRead = joined(({ source }) => source?.readsEnvironment);

/** Whether a line of code, in any language, reads a variable from the environment. */
export const readsEnvironment = (line: string): boolean => environmentRead().test(line);

const missingName = gathered(({ source }) => source?.missingName);

/** The names that an error message says are missing. */
export const missingNames = (message: string): string[] =>
  missingName().flatMap((pattern) => [...message.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean)));

/** A path as an import would have it: without its extension, and as its folder if the file stands for that. */
export const moduleOf = (path: string): string => modulePath(path, sourceOf(path));

/** Whether a file is imported by the name of its folder. */
export const standsForFolder = (path: string): boolean =>
  sourceOf(path)?.folderModules?.includes(posix.parse(path).name) ?? false;
