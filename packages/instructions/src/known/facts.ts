import { derived, type Facts, readsEnvironment, sourceOf, type VersionFiles } from "@crossexamine/ecosystems";
import { remembered } from "../project/batch.ts";
import { splitLines } from "../text.ts";
import { isForeign, namePattern } from "./files.ts";

/** What all ecosystems together can tell from a line of a file. */
export interface KnownFacts {
  /** Whether the file is the project's own, and of a kind in which definitions can be told. */
  canDefine(path: string): boolean;
  /** Whether the line defines the name, or reads it from the environment. */
  defines(path: string, line: string, name: string): boolean;
  /** Whether a type that this text defines may have members from elsewhere. So it may wherever that cannot be told. */
  mayInherit(path: string, text: string): boolean;
  /** Whether this text offers the names of another file without spelling them. */
  mayPassOn(path: string, text: string): boolean;
  /** The text from the value onwards, if the line gives the name a default or sets it in a settings file. */
  valueOf(path: string, line: string, name: string): string | undefined;
  isToolVariable(name: string): boolean;
  /** Whether the file's language has this name without any definition in the project. */
  isOfLanguage(path: string, name: string): boolean;
  lineLengthKeys: string[];
  versionReadersOf(path: string): VersionFiles[];
}

const longestLine = 400;
const setting = /^\s*["']?(?<name>[\w.-]+)["']? ?[:=] ?(?<value>\S.*)/;

export const isSettingsFile = (path: string): boolean =>
  /\.(?:jsonc?|toml|ya?ml|ini|cfg|properties|editorconfig)$|(?:^|\/)\.\w+rc$/.test(path);

export const isVariableName = (name: string): boolean => /^[A-Z][A-Z\d]*(?:_+[A-Z\d]+)+$/.test(name);

export const loadFacts = derived(async (all): Promise<KnownFacts> => {
  const loading = all.map(async ({ source, facts }) => ({ source, ...((await facts?.()) as Facts | undefined) }));
  const loaded = await Promise.all(loading);
  const factsOf = remembered((path) => {
    const own = sourceOf(path);
    return loaded.filter(({ source, otherFiles }) => (own && source === own) || otherFiles?.test(path));
  });
  const matchOn = (line: string, patterns: RegExp[], name: string) =>
    line.length > longestLine
      ? undefined
      : patterns.map((pattern) => pattern.exec(line.trimEnd())?.groups).find((groups) => groups?.name === name);
  const definitionsFor = remembered((path) => factsOf(path).flatMap(({ definitions = [] }) => definitions));
  const versionFiles = loaded.flatMap(({ versions }) =>
    versions ? { versions, pattern: namePattern(versions.names) } : [],
  );
  const isVersionFile = namePattern(versionFiles.flatMap(({ versions }) => versions.names));
  const toolVariables = loaded.flatMap((each) =>
    each.toolVariables ? new RegExp(`^(?:${each.toolVariables.source})$`) : [],
  );

  return {
    canDefine: (path) => factsOf(path).length > 0 && !isForeign(path),
    defines(path, line, name) {
      return (
        matchOn(line, definitionsFor(path), name) !== undefined || (isVariableName(name) && readsEnvironment(line))
      );
    },
    mayInherit(path, text) {
      const patterns = factsOf(path).flatMap(({ inheritance }) => inheritance ?? []);
      const inherits = (line: string) => patterns.some((pattern) => pattern.test(line.slice(0, longestLine)));
      return patterns.length === 0 || splitLines(text).some(inherits);
    },
    mayPassOn: (path, text) =>
      factsOf(path).some(({ passesOn }) => splitLines(text).some((line) => passesOn?.test(line.slice(0, longestLine)))),
    valueOf(path, line, name) {
      const patterns = isSettingsFile(path) ? [setting] : factsOf(path).flatMap(({ defaults = [] }) => defaults);
      return matchOn(line, patterns, name)?.value;
    },
    lineLengthKeys: loaded.flatMap(({ lineLengthKeys = [] }) => lineLengthKeys),
    isToolVariable: (name) => toolVariables.some((pattern) => pattern.test(name)),
    isOfLanguage: (path, name) =>
      factsOf(path).some(
        ({ languageNames }) => languageNames && new RegExp(`^(?:${languageNames.source})$`).test(name),
      ),
    versionReadersOf: (path) =>
      isVersionFile.test(path)
        ? versionFiles.flatMap(({ versions, pattern }) => (pattern.test(path) ? versions : []))
        : [],
  };
});
