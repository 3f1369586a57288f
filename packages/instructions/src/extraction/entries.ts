import type { Passage, Token } from "../markdown/document.ts";
import { blanked } from "./modality.ts";

const longestLead = 200;
const otherNames = String.raw`(?:\x60_+\x60[\s,，、·+]*)*`;
const opensItemOrCell = new RegExp(String.raw`(?:^|\|)[^\p{L}|\x60]*${otherNames}$`, "u");
const followsLabel = new RegExp(String.raw`(?:^|\|)\s*(?:[^\s|]+ ){0,3}[^\s|]+ ?[:：(（] ?${otherNames}$`, "u");
const endsThere = /^\s*(?:$|[|:：,，、·+()（）—–→…]|-+ |\.$)/;

/** Whether a name opens an item or a cell, or is all that follows a label. After a label, a bare name is as often a sample. */
export function isEntry({ role, text }: Passage, token: Token, name: string): boolean {
  const start = token.type === "word" ? token.start + token.value.indexOf(name) : token.start;
  if (start > longestLead) return false;
  const before = blanked(text.slice(0, start));
  if ((role === "item" || role === "row") && opensItemOrCell.test(before)) return true;
  const after = text.slice(token.type === "word" ? start + name.length : token.end);
  return /\/./.test(name) && followsLabel.test(before) && endsThere.test(after);
}
