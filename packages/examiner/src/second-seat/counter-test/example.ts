import { escapeRegExp } from "@crossexamine/core/internal";
import type { Example } from "@crossexamine/ecosystems";
import type { Clause } from "../words/clause.ts";
import { termsIn } from "../words/skeleton.ts";

const string = String.raw`"[^"\\\n]*"|'[^'\\\n]*'`;
const constant = "true|false|null|True|False|None";
const argument = String.raw`(?:${string}|${constant}|[-\d.[\], ])`;
const forms = {
  request:
    /^(?:(?:make sure|ensure)(?: that)? (§\d+) returns|make (§\d+) return|(§\d+) (?:should|must|has to|needs to) (?:return|give)) (§\d+|-?\d+|true|false)$/,
  agent: /^(§\d+) (?:now )?(?:correctly )?(?:returns|gives) (§\d+|-?\d+|true|false)(?: now)?$/,
};

export function readExample(clause: Clause): Example | undefined {
  const [, ...parts] = forms[clause.voice].exec(clause.text) ?? [];
  const [call, value] = parts.filter(Boolean).map((part) => termsIn(part, clause.skeleton)[0]?.text ?? part);
  const name = new RegExp(String.raw`^([A-Za-z_]\w*)\((?=.{0,200}$)${argument}+?\)$`).exec(call ?? "")?.[1];
  if (!name || !call || value === undefined) return undefined;
  // A bare word may be a constant's name or a type, and a fraction may be rounded.
  const isQuoted = new RegExp(`["']${escapeRegExp(value)}["']`).test(clause.skeleton.source);
  return isQuoted || new RegExp(`^(?:-?\\d+|${constant})$`).test(value) ? { name, call, result: value } : undefined;
}
