import type { Syntax } from "../../contract/syntax.ts";
import { declarations, namingLines } from "./declarations.ts";
import { offeredNames } from "./entry-points.ts";
import { imports } from "./imports.ts";
import { lookup } from "./lookup.ts";

export const syntax: Syntax = {
  grammarOf(path) {
    if (path.endsWith(".tsx")) return "Tsx";
    return /\.[cm]?ts$/.test(path) ? "TypeScript" : "JavaScript";
  },
  comments: ["comment"],
  // Of a template, only the text between its substitutions is a string.
  strings: ["string", "string_fragment"],
  imports,
  declarations,
  namingLines,
  lookup,
  offeredNames,
};
