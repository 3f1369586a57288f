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

async function interfaceOf(texts: Texts, other: Texts, parse: Parser): Promise<Set<string>> {
  const offered = await offeredNames(texts, parse);
  const changed = [...texts]
    .filter(([path, text]) => isTestable(path) && !isTestPath(path) && other.get(path) !== text)
    .flatMap(([path, text]) => parse(path, text) ?? []);
  return new Set([...offered, ...changed.flatMap((file) => membersIn(file, offered))]);
}

/**
 * The public exports, methods and parameters that the head no longer has. A name counts as public only if the base
 * declares it so: in doubt it is a helper, whose loss proves nothing.
 */
export async function withdrawnNames(base: Texts, head: Texts, parse: Parser): Promise<string[]> {
  const kept = await interfaceOf(head, base, parse);
  const lost = [...(await interfaceOf(base, head, parse))].filter((entry) => !kept.has(entry));
  return [...new Set(lost.flatMap((entry) => entry.replace(/^[\w$]+\./, "").split(" ")))];
}
