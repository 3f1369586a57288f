import { derived, ecosystems, isKnownProgram, sourceExtensions } from "@crossexamine/ecosystems";
import { anyOf, pattern } from "../pattern.ts";
import { oneOf } from "./commands.ts";

/** The files of documents, data and settings, which belong to no language. */
const otherExtension = anyOf`html?, s?css, mdx?, rst, txt, jsonl?, jsonc, ya?ml, toml, ini, cfg, conf, xml, csv, sql, ps1, bat,
  lock, proto, graphql, prisma, tf, svg, png, jpe?g, ipynb, snap, tmpl, example, bak`;
const wellKnown = /Dockerfile(?:\.\w+)?|LICENSE|CODEOWNERS|\.[a-z]+(?:ignore|rc)|\.env(?:\.\w+)?/;
const folders = /(?:~?\/)?(?:[\w.@À-ɏ-]+\/)*/;

/** Names that look like files and are not. */
const lookalike =
  /^(?:(?:node|next|nuxt|vue|react|express|three|chart|d3|moment|day|pdf|highlight|video|alpine|ember|backbone|angular|fuse|p5)\.js|(?:res|response|req|this|self)\.\w+)$/i;

/** The files that tools find by their whole names, such as manifests. */
const namedFiles = () =>
  ecosystems()
    .flatMap(({ manifests, taskRunners = [] }) => [
      ...(manifests?.names ?? []),
      ...taskRunners.flatMap(({ files }) => files?.names ?? []),
    ])
    .filter((name) => !isSourceOrData(name));

const isSourceOrData = (name: string) => otherExtension.test(name.split(".").slice(1).at(-1) ?? "");

export const pathPatterns = derived(() => {
  const extension = anyOf`${oneOf(sourceExtensions())}, ${otherExtension}`;
  const fileName = pattern`[\w.À-ɏ-]*[\wÀ-ɏ]\.${extension}|${wellKnown}|${oneOf(namedFiles())}(?:\.\w+)?`;
  // Between backticks a name may be in any script. In prose it could not be told from the words around it.
  const foreignName = pattern`[\w.À-\ud7ff-]*[À-\ud7ff]\w*\.${extension}`;
  return {
    whole: pattern`^(?:[^\s*{}<>$:|=()]*/)?(?:${fileName}|${foreignName})$`,
    spaced: pattern`^(?!.* [-.])[\w.À-ɏ -]+/[\w.À-ɏ /-]*\.${extension}$`,
    inProse: pattern`(?<![\w/.@:*~À-ɏ-])${folders}${fileName}(?![\w/(-]|\.\w)`,
  };
});

/** "A license", "the workspace" and "a makefile" name no file, although a file's name differs from each only in capitals. */
export const isPlainWord = (text: string): boolean =>
  /^[a-z]+$/.test(text) && pathPatterns().whole.test(text) && !namedFiles().includes(text);

const shellOrImportWord = /^(?:git|cat|rm|mv|cp|touch|source|import|from)$/i;

export function isFilePath(text: string): boolean {
  const { whole, spaced } = pathPatterns();
  const [first = ""] = text.split(" ", 1);
  const isCommand = shellOrImportWord.test(first) || isKnownProgram(first);
  const isExportedName = /\.[A-Z][a-z]+$|\.(?:JSON|HTML|XML|SQL)$/.test(text);
  return (whole.test(text) || (!isCommand && spaced.test(text))) && !lookalike.test(text) && !isExportedName;
}
