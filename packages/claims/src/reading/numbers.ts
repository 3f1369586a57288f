import type { Claim } from "@crossexamine/core";
import { anyOf, pattern } from "../pattern.ts";

const spelled = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const digits = /(?<![\w#.,-])\d{1,3}(?:,\d{3}){1,2}|(?<![\w#.,-])\d{1,9}/;
const roughly = pattern`~|${anyOf`about, around, roughly, approximately, over, nearly, almost, more than, at least`} `;

export const number = pattern`${digits}(?![\w%-]|\.\d)|${new RegExp(`\\b(?:${spelled.join("|")})(?![\\w-])`)}`;

/** "12", "twelve", "about 200", "200+", "87/87" or "87 of 87". */
export const quantity = pattern`${roughly}?${number}\+?(?:(?: ?/ ?| of | out of )${number})?`;
const parts = pattern`(${roughly})?(${number})(\+)?`;
const ratio = pattern`(${number})(?: ?/ ?| (?:out )?of (?:the )?)(${number})`;

export function countOf(text: string | undefined): Pick<Claim, "count" | "approximate"> {
  const [, rough, value, plus] = parts.exec(text ?? "") ?? [];
  return value ? { count: toNumber(value), ...((rough || plus) && { approximate: true }) } : {};
}

/** Whether the text holds a ratio such as "17/20". */
export function fallsShort(text: string): boolean {
  const [, part, whole] = ratio.exec(text) ?? [];
  return part !== undefined && whole !== undefined && toNumber(part) !== toNumber(whole);
}

function toNumber(text: string): number {
  return spelled.indexOf(text.toLowerCase()) + 1 || Number(text.replaceAll(",", ""));
}
