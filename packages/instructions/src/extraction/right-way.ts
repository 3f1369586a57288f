import type { CodeBlock } from "../markdown/document.ts";
import * as cues from "./cues.ts";

const remark = /(?:^|\s)(?:#|\/\/|--) (.*)/;

/** The lines of a sample, without those that it shows as the wrong or the former way. */
export function rightWayLinesOf(block: CodeBlock): { text: string; line: number; comment: string }[] {
  let isWrongWay = false;
  return block.lines.flatMap((text, index) => {
    const comment = remark.exec(text)?.[1] ?? "";
    if (cues.forbiddingSection.test(comment) || cues.formerWay.test(comment)) isWrongWay = true;
    else if (cues.rightWay.test(comment)) isWrongWay = false;
    const isRejected = isWrongWay || (block.language === "diff" && text.startsWith("-"));
    return isRejected ? [] : { text, line: block.line + index, comment };
  });
}
