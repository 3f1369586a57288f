import { isTestable, isTestPath, type ParsedFile, type Parser, sourceOf } from "@crossexamine/ecosystems";
import type { Texts } from "../hunt/texts.ts";
import { offeredNames } from "./entry-points.ts";
import { blocksAround, outlineOf } from "./outline.ts";

/** Each offered function, each method of an offered class, and their parameters, as `Class.method parameter`. */
function membersIn(file: ParsedFile, offered: ReadonlySet<string>): string[] {
  const isHidden = (name: string) => name.startsWith("_") && name !== sourceOf(file.path)?.constructorName;
  const outline = outlineOf(file);
  return outline.flatMap((block) => {
    const [owner = block, ...inner] = blocksAround(outline, block.first);
    const isMethod = inner.length === 1 && owner.kind === "class";
    if (!offered.has(owner.name) || (inner.length > 0 && !isMethod) || isHidden(block.name) || block.isClosed)
      return [];
    const name = isMethod ? `${owner.name}.${block.name}` : block.name;
    const parameters = block.namedParameters?.filter((each) => !isHidden(each)) ?? [];
    return [...(isMethod ? [name] : []), ...parameters.map((parameter) => `${name} ${parameter}`)];
  });
}

function interfaceOf(texts: Texts, offered: ReadonlySet<string>, other: Texts, parse: Parser): Set<string> {
  const changed = [...texts]
    .filter(([path, text]) => isTestable(path) && !isTestPath(path) && other.get(path) !== text)
    .flatMap(([path, text]) => parse(path, text) ?? []);
  return new Set([...offered, ...changed.flatMap((file) => membersIn(file, offered))]);
}

/**
 * The base's public exports, and the exports, methods and parameters that the head no longer has. A name counts as public
 * only if the base declares it so: in doubt it is a helper, whose loss proves nothing.
 */
export async function publicNames(base: Texts, head: Texts, parse: Parser) {
  const offered = await offeredNames(base, parse);
  const kept = interfaceOf(head, await offeredNames(head, parse), base, parse);
  const lost = [...interfaceOf(base, offered, head, parse)].filter((entry) => !kept.has(entry));
  const withdrawn = [...new Set(lost.flatMap((entry) => entry.replace(/^[\w$]+\./, "").split(" ")))];
  return { offered: [...offered], withdrawn };
}
