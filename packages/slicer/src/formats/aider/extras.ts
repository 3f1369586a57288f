import type { Usage } from "../../model.ts";

const TOKENS = /(?<![\d.,])(\d[\d.,]{0,12})(k?) (sent|cache write|cache hit|received)/g;
const COST = /Cost: \$([\d.]+) (?:message|request)/;

/** Reads a `Tokens:` or `Cost:` notice. Aider rounds the numbers, and what it says it sent includes the cache's part. */
export function usageIn(notice: string): Usage {
  const counts = new Map<string | undefined, number>();
  for (const [, digits = "", thousands, name] of notice.matchAll(TOKENS)) {
    counts.set(name, Math.round(Number(digits.replaceAll(",", "")) * (thousands ? 1000 : 1)));
  }
  const [sent = 0, cacheWrite = 0, cacheRead = 0, output = 0] = ["sent", "cache write", "cache hit", "received"].map(
    (name) => counts.get(name),
  );
  return { input: sent - cacheWrite - cacheRead, cacheRead, cacheWrite, output, cost: Number(COST.exec(notice)?.[1]) };
}

/** The SEARCH/REPLACE blocks of a reply that are for this file. Each is for the file that was last named above one. */
export function replacementsIn(reply: string, path: string): { old: string; new: string }[] {
  const found: { old: string; new: string }[] = [];
  let block: { old: string; new: string } | undefined;
  let side: "old" | "new" = "old";
  let named = "";
  for (const line of reply.split("\n")) {
    if (/^<{5,9} SEARCH/.test(line)) [block, side] = [{ old: "", new: "" }, "old"];
    else if (!block) named = /^\s*(?:```|$)/.test(line) ? named : line.trim();
    else if (/^={5,9}\s*$/.test(line)) side = "new";
    else if (!/^>{5,9} REPLACE/.test(line)) block[side] += `${line}\n`;
    else {
      if (named === path) found.push(block);
      block = undefined;
    }
  }
  return found;
}
