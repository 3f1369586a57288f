import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";

const root = join(import.meta.dirname, "../..");
const foldersIn = (parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}/src`);
const sources = [...foldersIn("apps"), ...foldersIn("packages"), "apps/web/page"]
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((file) => /(?<!\.d)\.(?:tsx?|[cm]?js)$/.test(file));

/** The text of a template, with a plain word for each value. */
function filledIn(argument) {
  const isRaw = ts.isTaggedTemplateExpression(argument);
  const template = isRaw ? argument.template : argument;
  if (!ts.isTemplateExpression(template)) return undefined;
  const parts = [template.head, ...template.templateSpans.map(({ literal }) => literal)];
  return parts.map(({ text, rawText }) => (isRaw ? rawText : text)).join("word");
}

/** Literals, and the templates from which functions build an expression around a name. */
function writtenIn(file) {
  const tree = ts.createSourceFile(file, readFileSync(join(root, file), "utf8"), ts.ScriptTarget.Latest);
  const found = [];
  const visit = (node, inFunction) => {
    if (inFunction && ts.isNewExpression(node) && node.expression.text === "RegExp") {
      const [template, flags] = node.arguments;
      const source = filledIn(template);
      if (source) found.push({ file, source, flags: flags && ts.isStringLiteral(flags) ? flags.text : "" });
    }
    if (ts.isRegularExpressionLiteral(node)) {
      const [, source, flags] = /^\/(.*)\/(\w*)$/.exec(node.text);
      found.push({ file, source, flags });
    }
    ts.forEachChild(node, (child) => visit(child, inFunction || ts.isFunctionLike(node)));
  };
  visit(tree, false);
  return found;
}

/** The module that is loading: the outermost of our own frames. */
function loadingModule() {
  const files = [...new Error().stack.matchAll(/(?:at |\()(\/[^()\n]+\.ts):\d+/g)].map(([, path]) =>
    relative(root, path),
  );
  return files.findLast((file) => sources.includes(file));
}

/** What the libraries build with `new RegExp` as they load. It must run before anything else imports them. */
async function composed() {
  const found = [];
  const Native = RegExp;
  globalThis.RegExp = new Proxy(Native, {
    construct(target, args, newTarget) {
      const made = Reflect.construct(target, args, newTarget);
      const file = loadingModule();
      if (file) found.push({ file, source: made.source, flags: made.flags });
      return made;
    },
  });
  try {
    for (const file of sources.filter((file) => /^packages.*\.ts$/.test(file))) await import(join(root, file));
    // These are built only on first use.
    (await import("../../packages/claims/src/vocabulary/cues.ts")).makeCues();
  } finally {
    globalThis.RegExp = Native;
  }
  return found;
}

/** The regular expressions of the source. A literal that is built into a larger one is marked as a part. */
export async function allExpressions() {
  const wholes = await composed();
  const isPart = ({ source }) => source.length > 8 && wholes.some((whole) => whole.source.includes(source));
  return [...wholes, ...sources.flatMap(writtenIn).map((literal) => ({ ...literal, isPart: isPart(literal) }))];
}
