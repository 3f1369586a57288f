import type { PathMention } from "./mention.ts";
import { pathIn } from "./path-shape.ts";

const scopeKey = /^(?:globs|paths|applyTo):/;
const pattern = /(?:[^\s,"'[\]{}]|\{[^{}]{0,200}\}){1,250}/g;

/** The paths for which an agent loads a rule. They may cover files that are still to come, so only git can refute one. */
export function scopesIn(lines: readonly string[]): PathMention[] {
  const end = lines[0] === "---" ? lines.indexOf("---", 1) : 0;
  let isScope = false;
  return lines.slice(0, Math.max(end, 0)).flatMap((text, index) => {
    if (/^\w/.test(text)) isScope = scopeKey.test(text);
    const subjects = isScope ? (text.replace(scopeKey, "").match(pattern) ?? []) : [];
    return subjects.flatMap((subject): PathMention[] => {
      const path = /^\w[^*]{0,250}\//.test(subject) ? pathIn(subject) : undefined;
      const place = { line: index + 1, hints: [], cwd: [] };
      return path ? [{ kind: "path_exists", form: "span", subject, path, doubt: "planned", ...place }] : [];
    });
  });
}
