import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Slugger from "github-slugger";
import { fromMarkdown } from "mdast-util-from-markdown";

export const root = resolve(import.meta.dirname, "../..");

const notOurs = /^(\..*|node_modules|dist|fixtures|tarballs|CHANGELOG\.md)$/;

/** The project's own files below a folder, relative to the root. */
export const filesIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !notOurs.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)]));

export const read = (path) => readFileSync(join(root, path), "utf8");

const withDescendants = (node) => [node, ...(node.children ?? []).flatMap(withDescendants)];
const textOf = (node) => node.value ?? node.children.map(textOf).join("");

function readPage(path) {
  const text = read(path);
  const nodes = withDescendants(fromMarkdown(text));
  const ofType = (...types) => nodes.filter(({ type }) => types.includes(type));
  const slugger = new Slugger();
  return {
    path,
    text,
    anchors: ofType("heading").map((heading) => slugger.slug(textOf(heading))),
    links: ofType("link", "image", "definition").map(({ url }) => url),
    spans: ofType("inlineCode").map(({ value }) => value),
    blocks: ofType("code").map(({ lang, value, position }) => ({
      page: path,
      place: `${path}:${position.start.line}`,
      lang,
      code: value,
      /** A comment on the first line says what the block is. */
      label: /^\/\/ (.+)/.exec(value)?.[1],
    })),
  };
}

export const pages = filesIn(".")
  .filter((path) => path.endsWith(".md"))
  .map(readPage);

export const blocks = pages.flatMap((page) => page.blocks);

/** What a doc shows as output, in which `…` stands for any text. */
export const patternOf = (shown) => shown.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("…", "[^]*");
