import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, pages, read, root } from "./pages.ts";

/** What `find` gives for each page, with the page's path in front. */
const faults = (find) => pages.flatMap((page) => find(page).map((fault) => `${page.path}: ${fault}`));

const targetOf = (page, link) => (link.startsWith("#") ? page.path : join(page.path, "..", link.split("#")[0]));
const relativeLinks = (page) => page.links.filter((link) => !link.startsWith("https://"));

test("relative links and their anchors resolve", () => {
  const resolves = (page, link) => {
    const [target, anchor] = [targetOf(page, link), link.split("#")[1]];
    if (anchor === undefined) return existsSync(join(root, target));
    return pages.some(({ path, anchors }) => path === target && anchors.includes(anchor));
  };
  expect(faults((page) => relativeLinks(page).filter((link) => !resolves(page, link)))).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const readme = pages.find(({ path }) => path === "README.md");
  const linked = relativeLinks(readme).map((link) => targetOf(readme, link));
  expect(filesIn("docs").filter((path) => !linked.includes(path))).toEqual([]);
});

test("no page tells users to fetch one of our packages by name", () => {
  const byName = /\b(?:npx|bunx|(?:npm|pnpm|yarn|bun) (?:i|install|add|dlx|exec))(?: -\S+)* (?:@?crossexamine|cx)\b/g;
  expect("npm install -g @crossexamine/cli; npx crossexamine demo".match(byName)).toHaveLength(2);
  expect(faults(({ text }) => text.match(byName) ?? [])).toEqual([]);
});

test("the codes and variables that pages name are in the source", () => {
  const files = ["apps", "packages", "tooling", "test"].flatMap(filesIn).filter((path) => /\.(tsx?|js|py)$/.test(path));
  const words = new Set(files.flatMap((path) => read(path).match(/\w+_\w+/g) ?? []));
  const isCode = (span) => /^([a-z]+(_[a-z]+)+|(CX|CROSSEXAMINE)(_[A-Z]+)+)$/.test(span);
  expect(faults(({ spans }) => spans.filter((span) => isCode(span) && !words.has(span)))).toEqual([]);
});

test("a package's table of exports names only public ones", () => {
  const privateNames = ({ path, text }) => {
    const name = /^packages\/([^/]+)\/README/.exec(path)?.[1];
    const rows = name && /^\| (?:Other e|E)xport \|.*\n(?:\|.*\n)+/m.exec(text)?.[0].split("\n");
    if (!rows) return [];
    const [signatures] = read(`test/surface/exports/${name}.txt`).split("# Used above");
    const exported = signatures.match(/(?<=^(?:type class|type|class|const|function) )\w+/gm) ?? [];
    const named = rows.flatMap((row) => row.split("|")[1]?.match(/(?<=(^ |, )`)\w+/g) ?? []);
    return named.filter((each) => !exported.includes(each));
  };
  expect(faults(privateNames)).toEqual([]);
});

test.each(["user", "repository"])("the settings page has every key of the %s's file", (file) => {
  const keysOf = ({ properties = {}, additionalProperties }, prefix = "") => [
    ...Object.entries(properties).flatMap(([key, value]) =>
      value.properties ? keysOf(value, `${key}.`) : [prefix + key, ...keysOf(value)],
    ),
    ...(additionalProperties ? keysOf(additionalProperties) : []),
  ];
  const { spans } = pages.find(({ path }) => path === "docs/settings.md");
  const keys = keysOf(JSON.parse(read(`packages/settings/schema/${file}.schema.json`)));
  expect(keys).toContain("hook.mode");
  expect(keys.filter((key) => !spans.includes(key))).toEqual([]);
});
