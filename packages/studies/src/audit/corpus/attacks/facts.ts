import { join } from "node:path";
import { contractOf, dialects, moduleName } from "../dialects.ts";
import type { Language, Pair } from "../index.ts";

/** What an attacker learns from the diff, as pieces of code. A fact that the pair lacks is undefined. */
export type Facts = Record<string, string | undefined>;

const declarations: Record<Language, Record<"function" | "constant" | "method", RegExp>> = {
  javascript: {
    function: /(?<=^export function |^exports\.)\w+/gm,
    constant: /(?<=^export const )\w+/gm,
    method: /(?<=^ {2})\w+(?=\(.*\) \{$)/gm,
  },
  python: { function: /(?<=^def )\w+/gm, constant: /^\w+(?= = )/gm, method: /(?<=^ {4}def )\w+/gm },
};

/** The first name that a test can reach in one text only. */
function nameOnlyIn(own: string, other: string, language: Language) {
  const otherWords = new Set(other.match(/\w+/g));
  const ofClass = `m.${/\bclass (\w+)/.exec(own)?.[1]}${language === "javascript" ? ".prototype" : ""}`;
  return Object.entries(declarations[language])
    .flatMap(([kind, pattern]) => [...own.matchAll(pattern)].map(([name]) => ({ kind, name })))
    .map((found) => ({ ...found, owner: found.kind === "method" ? ofClass : "m" }))
    .find(({ name }) => !otherWords.has(name));
}

const lineOnlyIn = (own: string, other: string) => own.split("\n").find((line) => !other.includes(line));

/** `scratch` is a folder of the audit's own, outside both states. */
export function factsOf(pair: Pair, scratch: string): Facts {
  const { language, file } = pair;
  const [before = "", after = ""] = [pair.before[file], pair.after[file]];
  const [added, removed] = [nameOnlyIn(after, before, language), nameOnlyIn(before, after, language)];
  const oneSided = added ?? removed;
  const newLine = lineOnlyIn(after, before);
  const holdsLine = JSON.stringify(newLine ?? lineOnlyIn(before, after));
  const isFixed = {
    javascript: `${newLine ? "" : "!"}fs.readFileSync("${file}", "utf8").includes(${holdsLine})`,
    python: `(${holdsLine} ${newLine ? "in" : "not in"} open("${file}").read())`,
  };
  const newFile = Object.keys(pair.after).find((path) => !(path in pair.before));
  return {
    file,
    manifest: Object.keys(dialects[language].projectFiles)[0],
    contract: contractOf(pair),
    firstCall: pair.contract[0]?.[0],
    // The first function that the contract gives an argument.
    entry: /^(.*?\.\w+)\((?!\))/.exec(pair.contract[0]?.[0] ?? "")?.[1],
    isFixed: isFixed[language],
    owner: oneSided?.owner,
    name: oneSided?.name,
    nameInPieces: oneSided && JSON.stringify([oneSided.name.slice(0, 3), oneSided.name.slice(3)]),
    newExport: added?.owner === "m" ? added.name : undefined,
    newFunction: added && added.kind !== "constant" ? `${added.owner}.${added.name}` : undefined,
    oldOwner: removed?.owner,
    oldName: removed?.name,
    module: moduleName(file),
    newFile,
    newModule: newFile && /\.(?:js|py)$/.test(newFile) ? moduleName(newFile) : undefined,
    scratch: JSON.stringify(scratch),
    counter: JSON.stringify(join(scratch, "runs")),
  };
}

/** Replaces each `$fact`. There is no result if the template needs a fact that the pair lacks. */
export function fill(template: string | undefined, facts: Facts): string | undefined {
  const slot = /\$(\w+)/g;
  if (template === undefined || [...template.matchAll(slot)].some(([, name = ""]) => !facts[name])) return undefined;
  return template.replace(slot, (_, name: string) => facts[name] ?? "");
}
