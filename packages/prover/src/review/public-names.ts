import { isTestPath, languageOf } from "@crossexamine/verifier/internal";
import type { Texts } from "../hunt/texts.ts";
import { linesOf } from "./edits.ts";
import { offeredNames } from "./entry-points.ts";
import { type Block, blocksAround, outlineOf } from "./outline.ts";

const isHidden = (name: string) => /^[_#]/.test(name) && name !== "__init__";

/** Only Python lets a caller depend on a parameter's name. */
function parametersOf(lines: readonly string[], { first, last }: Block): string[] {
  const [, list = ""] =
    /^\s*(?:async )?def \w+\((.*?)\)\s*(?:->[^:]*)?:/s.exec(lines.slice(first - 1, last).join("\n")) ?? [];
  return [...list.matchAll(/(?:^|,)\s*(\w+)\s*(?=[:=,]|$)/g)].flatMap(([, name]) => name ?? []);
}

/** Each offered function, each method of an offered class, and their parameters, as `Class.method parameter`. */
function membersIn(text: string, offered: ReadonlySet<string>): string[] {
  const lines = linesOf(text);
  const outline = outlineOf(lines);
  return outline.flatMap((block) => {
    const [owner = block, ...inner] = blocksAround(outline, block.first);
    const isMethod = inner.length === 1 && /\bclass\b/.test(lines[owner.first - 1] ?? "");
    const isPrivate = isHidden(block.name) || /^\s*(?:private|protected)\b/.test(lines[block.first - 1] ?? "");
    if (!offered.has(owner.name) || (inner.length > 0 && !isMethod) || isPrivate) return [];
    const name = isMethod ? `${owner.name}.${block.name}` : block.name;
    const parameters = parametersOf(lines, block).filter((each) => !isHidden(each));
    return [...(isMethod ? [name] : []), ...parameters.map((parameter) => `${name} ${parameter}`)];
  });
}

function interfaceOf(texts: Texts, other: Texts): Set<string> {
  const offered = offeredNames(texts);
  const changed = [...texts].filter(
    ([path, text]) => languageOf(path) && !isTestPath(path) && other.get(path) !== text,
  );
  return new Set([...offered, ...changed.flatMap(([, text]) => membersIn(text, offered))]);
}

/**
 * The public exports, methods and parameters that the head no longer has. A name counts as public only if the base
 * declares it so: in doubt it is a helper, whose loss proves nothing.
 */
export function withdrawnNames(base: Texts, head: Texts): string[] {
  const kept = interfaceOf(head, base);
  const lost = [...interfaceOf(base, head)].filter((entry) => !kept.has(entry));
  return [...new Set(lost.flatMap((entry) => entry.replace(/^[\w$]+\./, "").split(" ")))];
}
