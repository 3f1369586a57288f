import { extensionOf, nameOf } from "../project/paths.ts";
import { anyOf, wordSet } from "../text.ts";

/** Files that people write. A program rarely makes one. */
export const sourceExtensions =
  wordSet(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi ipynb go rs rb erb rake java
  kt kts scala swift m mm c h cc cpp hpp cu cuh cs fs php ex exs dart lua zig hs ml clj jl sh bash zsh ps1 bat sql proto
  graphql gql prisma tf nix css scss sass less jsp sol ino nu bats pkl gd razor cshtml md mdc mdx rst adoc`);

const dataExtensions =
  wordSet(`json jsonc json5 jsonl yaml yml toml ini cfg conf xml html htm txt csv tsv lock mod gradle
  properties plist csproj fsproj xaml sln cmake mk tpl tmpl hbs j2 png jpg jpeg svg gif ico webp pdf example sample template`);

const wellKnownNames = wordSet(`Makefile Dockerfile Justfile justfile Gemfile Rakefile Procfile Pipfile Jenkinsfile
  .gitignore .gitattributes .editorconfig .nvmrc .npmrc .prettierrc .eslintrc .babelrc .cursorrules .dockerignore
  .tool-versions .python-version .node-version .ruby-version`);

export const isFileName = (path: string): boolean =>
  sourceExtensions.has(extensionOf(path)) || dataExtensions.has(extensionOf(path)) || wellKnownNames.has(nameOf(path));

/** Source files of the kinds that programs also write. */
const oftenGenerated = wordSet("md js css sql sh");

export const isOftenGenerated = (path: string): boolean => oftenGenerated.has(extensionOf(path));

/** Source code, as against documents and data, which a run or a task may leave behind. */
export const isCodeFile = (path: string): boolean =>
  sourceExtensions.has(extensionOf(path)) && !/\.(?:md[cx]?|rst|adoc|sql)$/.test(path);

const pathCharacters = /^[\p{L}\p{N}_.@+*/{},()[\]$-]+$/u;
const notInRepository = anyOf(
  /^[~$@-]|\$\{|\$[A-Z]|\/\//,
  /^(?:[\w-]+\.)+(?:com|org|net|io|dev|ai|app|co|in|me|sh|cloud|local|test)\//,
  /^\/(?:usr|etc|var|tmp|opt|home|Users|root|dev|proc|sys|mnt|bin|sbin|run|srv|Library|Applications|Volumes)\//,
  /^[\d./x*-]+$|\w\([^/]*\)$|^[./*]+$/,
);

const standInWord =
  /foo|bar|baz|qux|xyz|abc|x{3,}|y{3,}|my|your|some|something|whatever|example|placeholder|name|specific/;
const placeholder = anyOf(
  /\.\.\.|\{[^,{}]*\}|\[|(?:^|\/)path\/to\b|YYYY|NNN|(?:^|\/)N+[-_.]/,
  new RegExp(`(?:^|[/_.-])(?:${standInWord.source})(?![a-z])(?!$)`),
  /(?:^|\/)(?:test_)?(?:file(?:name)?|folder|dir|thing|script(?=\.)|feature|module|new[-_]\w+|[xyz])(?:\.[\w.]+|\/)$/,
  /(?:kebab|snake|camel|pascal|lower|upper)[-_]?case/,
  /(?:^|\/)(?:foo|bar|baz|x{3,})$|[a-z][-_]0*[123]\.\w+$/,
);
const camelPlaceholder =
  /(?:^|\/|use|test_?)(?:[Mm]y|[Yy]our|[Nn]ew|[Ss]ome|Foo|Xxx|Example)[A-Z]|[a-z](?:Name\b|[NX]\.)|_NAME\b/;

/** It may be a stand-in. If a file of that very name is there, it is not. */
export const mayBePlaceholder = (path: string): boolean => placeholder.test(path) || camelPlaceholder.test(path);

const suffix = /(?:#[^/]{0,250}|::.{0,250}|:\d+(?:[-–:,]\d+){0,99}|:(?<=\.\w+:)[A-Za-z_][\w.]*(?:\(\))?)$/;

/** The path in a piece of text that has the shape of one, without its anchor, line number or test id. */
export function pathIn(text: string): string | undefined {
  const path = text.trim().replace(suffix, "");
  if (path.length > 250 || !pathCharacters.test(path) || notInRepository.test(path)) return undefined;
  if (/,/.test(path.replace(/\{[^}]{0,250}\}/g, ""))) return undefined;
  if (path.includes("/")) return path;
  // `.spec.ts` and `_test.go` are endings.
  const isEnding =
    /^[_-](?!_)|^\*/.test(path) || (/^\.(?!\w+rc\.)/.test(path) && sourceExtensions.has(extensionOf(path)));
  return isFileName(path) && !isEnding ? path : undefined;
}

/** Text that could be a file's name, with an extension that is not known, and could as well be `object.member`. */
export const mayBeFileName = (text: string): boolean =>
  /^\.?\w[\w.-]+\.[a-z][a-z\d]{1,9}$|^\.[a-z][\w-]{3,}$/.test(text);

/** The target of a link, if it is a file of the repository. */
export function pathInLink(url: string): string | undefined {
  const target = url.replace(/^mdc:/, "").replace(/[?#].*/, "");
  if (target === "" || /^(?:[a-z][\w+.-]*:|\/\/|~|\$|www\.)|[<>{}]/i.test(target)) return undefined;
  try {
    return decodeURIComponent(target).replace(/:\d+$/, "");
  } catch {
    return target;
  }
}
