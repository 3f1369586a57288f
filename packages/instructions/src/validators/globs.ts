import { escapeRegExp } from "@crossexamine/core/internal";

const mostAlternatives = 32;

/** `a/{b,c}.ts` as `a/b.ts` and `a/c.ts`. */
export function expandBraces(path: string): string[] {
  let expanded = [path];
  for (const [group, options = ""] of path.matchAll(/\{([^{},]*,[^{}]*)\}/g)) {
    expanded = expanded.flatMap((each) => options.split(",").map((option) => each.replace(group, () => option)));
    expanded.length = Math.min(expanded.length, mostAlternatives);
  }
  return expanded;
}

/** More wildcards than this could make matching take very long. */
const mostWildcards = 4;

/** Matches the paths that end in a glob, from the start of a segment. */
export function globPattern(glob: string): RegExp {
  const parts = glob.replace(/^(?:\*\*\/)+/, "").split(/(\*\*\/?|\*)/);
  const source = parts.slice(0, 2 * mostWildcards + 1).map((part) => {
    if (part.startsWith("**")) return ".*";
    return part === "*" ? "[^/]*" : escapeRegExp(part);
  });
  return new RegExp(`(?:^|/)${source.join("")}${parts.length > source.length ? "" : "$"}`);
}
