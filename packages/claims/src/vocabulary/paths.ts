import { anyOf, pattern } from "../pattern.ts";

const extension = anyOf`[cm]?[jt]sx?, pyi?, go, rs, rb, java, kts?, swift, c, h, cc, cpp, hpp, cs, php, exs?, dart, scala,
  lua, zig, vue, svelte, astro, html?, s?css, mdx?, rst, txt, jsonl?, jsonc, ya?ml, toml, ini, cfg, conf, xml, csv, sql,
  sh, bash, ps1, bat, lock, proto, graphql, prisma, tf, svg, png, jpe?g, ipynb, gradle, snap, tmpl, example, bak`;
const wellKnown = /(?:Dockerfile|Makefile)(?:\.\w+)?|LICENSE|CODEOWNERS|\.[a-z]+(?:ignore|rc)|\.env(?:\.\w+)?/;
const folders = /(?:~?\/)?(?:[\w.@À-ɏ-]+\/)*/;
const fileName = pattern`[\w.À-ɏ-]*[\wÀ-ɏ]\.${extension}|${wellKnown}`;

/** Names that look like files and are not. */
const lookalike =
  /^(?:(?:node|next|nuxt|vue|react|express|three|chart|d3|moment|day|pdf|highlight|video|alpine|ember|backbone|angular|fuse|p5)\.js|(?:res|response|req|this|self)\.\w+)$/i;
/** Between backticks a name may be in any script. In prose it could not be told from the words around it. */
const foreignName = pattern`[\w.À-\ud7ff-]*[À-\ud7ff]\w*\.${extension}`;
const wholePath = pattern`^(?:[^\s*{}<>$:|=()]*/)?(?:${fileName}|${foreignName})$`;
const program = anyOf`git, cat, rm, mv, cp, touch, node, python3?, go, sh, bash, source, import, from, npx, uv`;
const spacedPath = pattern`^(?!${program} )(?!.* [-.])[\w.À-ɏ -]+/[\w.À-ɏ /-]*\.${extension}$`;

export const prosePath = pattern`(?<![\w/.@:*~À-ɏ-])${folders}${fileName}(?![\w/(-]|\.\w)`;

export function isFilePath(text: string): boolean {
  const isExportedName = /\.[A-Z][a-z]+$|\.(?:JSON|HTML|XML|SQL)$/.test(text);
  return (wholePath.test(text) || spacedPath.test(text)) && !lookalike.test(text) && !isExportedName;
}

export function isTestFile(path: string): boolean {
  return /[._](?:test|spec)\.(?!json|ya?ml|toml)\w+$|(?:^|\/)test_\w+\.py$|Tests?\.(?:java|kt|cs|swift|php)$/.test(
    path,
  );
}
