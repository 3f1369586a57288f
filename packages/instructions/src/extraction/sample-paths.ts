import { isCodeFile } from "../known/files.ts";
import type { CodeBlock } from "../markdown/document.ts";
import type { PathMention } from "./mention.ts";
import { doubtFromAbove, doubtInComment, strongest } from "./modality.ts";
import { rightWayLinesOf } from "./right-way.ts";

/** Any project may have a file one folder down, so a sample can name that without meaning this one. */
const deepPath = /(?<![\w./@~$}>-])\w[\w.-]{0,80}(?:\/[\w.-]{1,80}){2,12}(?<=\w)(?![\w/*-])/g;

/** The full paths of source files in a code block: in its comments, strings and settings. */
export function pathsInSample(block: CodeBlock): PathMention[] {
  const common = { kind: "path_exists", form: "sample", faint: true } as const;
  return rightWayLinesOf(block).flatMap(({ text, line, comment }) =>
    (text.match(deepPath) ?? []).filter(isCodeFile).map((path) => {
      const doubt = strongest(doubtFromAbove(block), doubtInComment(comment));
      return { ...common, path, subject: path, line, doubt, hints: [], cwd: [] };
    }),
  );
}
