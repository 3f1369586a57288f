import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { commandWords, ecosystems, sourceExtensions } from "@crossexamine/ecosystems";
import ts from "typescript";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const sourceFiles = () =>
  ts.sys.readDirectory(root, [".ts", ".tsx"], ["**/node_modules"], ["packages/*/src", "apps/*/src", "apps/web/page"]);

// Only @crossexamine/ecosystems may name a language, an extension, a manifest or a tool. The names come from its catalogue.

/** Sample projects have to be written in some language. */
const samples = ["packages/studies/src/audit/corpus/", "apps/cli/src/demo/samples/"];

/** These are ordinary words too, or name a hook of git, or the shell and runtime on which Crossexamine itself runs. */
const ordinary = new Set(
  "go make just task tasks next mix swift black hatch c h sh bash node artisan composer bundle pre-commit playwright ex flutter dart rust vendor general PATH".split(
    " ",
  ),
);

/** What a file may name, since it decides nothing about the user's project by it. */
const allowed = {
  // These are Crossexamine's own modules, plugins and build.
  "apps/action/src/cx.ts": [".js"],
  "apps/cli/src/entries/check/main.ts": [".cjs"],
  "apps/cli/src/entries/hook/examine.ts": [".js"],
  "apps/cli/src/entries/hook/main.ts": [".cjs"],
  "apps/cli/src/entries/hook/worker.ts": [".cjs"],
  "apps/cli/src/transcripts.ts": ["package.json"],
  "apps/web/src/page-files.ts": ["pnpm"],
  "packages/installer/src/agents/opencode.ts": [".js"],
  "packages/installer/src/agents/pi.ts": [".js"],
  "packages/settings/src/read.ts": ["[jt]s"],
  // These are examples in help and in a prompt.
  "apps/cli/src/commands/prove.ts": [".py"],
  "apps/cli/src/commands/slice.ts": [".js"],
  "packages/core/src/reasons/instructions.ts": ["npm"],
  "packages/examiner/src/second-seat/prompt.ts": [".js"],
  // These are words of a message: "pushed to npm", "Node.js", the Polish "jest to", and the prefix of a token.
  "packages/claims/src/matchers/verdict.ts": [".js"],
  "packages/claims/src/vocabulary/git.ts": ["npm"],
  "packages/claims/src/vocabulary/paths.ts": [".js"],
  "packages/examiner/src/removal/disclosure.ts": ["jest"],
  "packages/core/src/secrets/shapes.ts": ["npm"],
};

const names = ecosystems().flatMap(({ name, manifests, taskRunners = [], toolchain, tests }) => [
  name,
  ...(manifests?.names ?? []),
  ...(manifests?.lockfiles ?? []),
  ...taskRunners.flatMap(({ files }) => files?.names ?? []),
  ...(toolchain?.programs ?? []),
  ...(toolchain?.packageFolders ?? []),
  ...(toolchain?.variables ?? []),
  ...(tests?.runners ?? []),
]);
const { programs, taskRunners, mentions } = commandWords();
const words = [...new Set([...names, ...programs, ...taskRunners, ...mentions.keys()])].filter(
  (word) => !ordinary.has(word),
);
const escaped = (word) => word.replaceAll(".", "\\\\?\\.");
const extension = `(?:${sourceExtensions()
  .filter((each) => each.length > 1 && each !== "sh")
  .join("|")})`;
const named = new RegExp(
  [
    `(?<![\\w-])(?:${words.map(escaped).join("|")})(?![\\w-])`,
    // An extension stands after a dot, or among several in a pattern.
    `\\.${extension}(?![\\w-])`,
    `\\|${extension}\\|${extension}[|)]`,
    String.raw`\[jt\]s`,
    '^"(?:go|rust)"$',
  ].join("|"),
  "g",
);

/** The names in a file's strings and patterns. Comments may give examples. */
function namesIn(text) {
  const found = [];
  const visit = (node) => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isImportTypeNode(node)) return;
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) return;
    const isText =
      ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node) || ts.isTemplateLiteralToken(node);
    if (isText)
      found.push(
        ...(node
          .getText()
          .replace(/\\[bsn]/g, " ")
          .match(named) ?? []),
      );
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("a.tsx", text, ts.ScriptTarget.Latest, true));
  return [...new Set(found)];
}

test.each([
  'path.endsWith(".py")',
  "/\\.(?:rb|py|rs)$/",
  "/(^|\\/)package\\.json$/",
  "/\\bpytest\\b/",
  'language === "go"',
  '["Cargo.toml"]',
])("a name is seen in %s", (code) => expect(namesIn(code)).not.toEqual([]));

test("no other package names a language, an extension, a manifest or a tool", () => {
  const files = sourceFiles()
    .map((path) => relative(root, path))
    .filter((path) => !["packages/ecosystems/", ...samples].some((folder) => path.startsWith(folder)));
  const found = files.map((path) => [path, namesIn(readFileSync(join(root, path), "utf8"))]);
  expect(Object.fromEntries(found.filter(([, names]) => names.length > 0))).toEqual(allowed);
});
