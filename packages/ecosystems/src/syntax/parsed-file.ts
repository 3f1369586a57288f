import { once } from "@crossexamine/core/internal";
import type { ParsedFile, Syntax, SyntaxNode } from "../contract/syntax.ts";
import { blankOut, nodesOf, spanOf } from "./nodes.ts";

export function parsedFile(path: string, text: string, root: SyntaxNode, syntax: Syntax): ParsedFile {
  const spans = {
    comments: once(() => nodesOf(root, syntax.comments).map(spanOf)),
    strings: once(() => nodesOf(root, syntax.strings).map(spanOf)),
    documentation: once(() => syntax.documentation?.(file).map(spanOf) ?? []),
  };
  const blanked = new Map<string, string>();
  const file: ParsedFile = {
    path,
    text,
    root,
    syntax,
    imports: once(() => syntax.imports(file)),
    declarations: once(() => syntax.declarations(file)),
    exports: once(() => syntax.lookup?.exports(file)),
    without(...parts) {
      const known = blanked.get(parts.join());
      const result =
        known ??
        blankOut(
          text,
          parts.flatMap((part) => spans[part]()),
        );
      blanked.set(parts.join(), result);
      return result;
    },
  };
  return file;
}
