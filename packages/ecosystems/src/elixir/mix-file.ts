// Reads the literal parts of a mix.exs. The hook does so at every turn, and the parser is too slow to load for that.
import type { ProjectFiles } from "../contract/project.ts";
import { foldersUp, readText } from "../files/project.ts";

export const mixFile = "mix.exs";

const stringOrComment = /"(?:[^"\\]|\\.){0,9999}"|#.*/g;
const withoutComments = (text: string) => text.replace(stringOrComment, (token) => (token[0] === "#" ? "" : token));

export const readMixFile = async (project: ProjectFiles, folder: string): Promise<string | undefined> => {
  const text = await readText(project, folder, mixFile);
  return text && withoutComments(text);
};

/** The items of the list that `text` starts with, and what follows it. */
function listAt(text: string): { items: string[]; rest: string } | undefined {
  if (!text.startsWith("[")) return undefined;
  const items: string[] = [];
  let [depth, start] = [0, 1];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.){0,9999}"|[[\](){},]/g)) {
    if ("[({".includes(token)) depth++;
    if ("])}".includes(token)) depth--;
    if (depth > 1 || (depth === 1 && token !== ",")) continue;
    items.push(text.slice(start, index).trim());
    start = index + 1;
    if (depth === 0) return { items: items.filter(Boolean), rest: text.slice(start) };
  }
  return undefined;
}

/** One item of a keyword list. */
export function entryOf(item: string): [name: string, value: string] | undefined {
  const [key, quoted, bare] = /^(?:"([^"#]+)"|(\w+)):\s/.exec(item) ?? [];
  return key === undefined ? undefined : [quoted ?? bare ?? "", item.slice(key.length).trim()];
}

/** A keyword list among the project's settings, given in place or by a function. It is whole if none of it is computed. */
export function keywordsOf(text: string, key: string): { entries: Map<string, string>; isWhole: boolean } {
  const setting = new RegExp(`\\b${key}:\\s+(?=(@?\\w*)(?:\\(\\))?([^\\n]{0,40}))`).exec(text);
  if (!setting) return { entries: new Map(), isWhole: true };
  const [, name = "", after = ""] = setting;
  const head = name.startsWith("@") ? `^\\s{0,40}${name}\\s+` : `\\bdefp? ${name}(?:\\(\\))?(?:, do:| do)\\s+`;
  const start = name ? new RegExp(head, "m").exec(text) : setting;
  const list = start ? listAt(text.slice(start.index + start[0].length)) : undefined;
  const entries = (list?.items ?? []).map(entryOf);
  const isJoined = [list?.rest ?? "", name ? after : ""].some((rest) => /^(?:\+\+|\|>)/.test(rest.trimStart()));
  const isWhole = list !== undefined && !isJoined && !entries.includes(undefined);
  return { entries: new Map(entries.filter((entry) => entry !== undefined)), isWhole };
}

/** The tasks that an alias runs. Undefined if one of them is a function, or is computed. */
export function stepsOf(value: string): string[] | undefined {
  const list = listAt(value);
  const items = list?.rest === "" ? list.items : [value];
  const isPlain = items.every((item) => /^"(?:[^"\\#]|\\")*"$/.test(item));
  return isPlain ? items.map((item) => item.slice(1, -1).replaceAll('\\"', '"')) : undefined;
}

const dependency = /\{:([a-z]\w{0,99}),\s{1,40}(?:"([~>=<\d][^"]{0,99})"|(?:git|github|path|in_umbrella|only):)/g;

export const dependenciesIn = (text: string): { name: string; requirement?: string }[] =>
  [...withoutComments(text).matchAll(dependency)].map(([, name = "", requirement]) => ({ name, requirement }));

export const isUmbrella = async (project: ProjectFiles, folder: string): Promise<boolean> =>
  /\bapps_path:/.test((await readMixFile(project, folder)) ?? "");

/** The folder that holds `_build` and `deps` for the project in `folder`. An umbrella's applications share theirs. */
export async function topOf(project: ProjectFiles, folder: string): Promise<string> {
  const above = foldersUp(folder)[2];
  return above !== undefined && (await isUmbrella(project, above)) ? above : folder;
}
