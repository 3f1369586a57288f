import { basename, dirname, extname, join } from "node:path";
import type { RunnerName } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import type { TestFile } from "@crossexamine/verifier";
import type { Clause } from "../words/clause.ts";
import { termsIn } from "../words/skeleton.ts";

/** A call and its result, as a sentence spells them out. Both are plain literals, so they can run no code of their own. */
export interface Example {
  name: string;
  call: string;
  /** The result as text, since a sentence does not tell 5 from "5". */
  result: string;
}

const string = String.raw`"[^"\\\n]*"|'[^'\\\n]*'`;
const constant = "true|false|null|True|False|None";
const argument = String.raw`(?:${string}|${constant}|[-\d.[\], ])`;
const forms = {
  request:
    /^(?:(?:make sure|ensure)(?: that)? (§\d+) returns|make (§\d+) return|(§\d+) (?:should|must|has to|needs to) (?:return|give)) (§\d+|-?\d+|true|false)$/,
  agent: /^(§\d+) (?:now )?(?:correctly )?(?:returns|gives) (§\d+|-?\d+|true|false)(?: now)?$/,
};

export function readExample(clause: Clause): Example | undefined {
  const [, ...parts] = forms[clause.voice].exec(clause.text) ?? [];
  const [call, value] = parts.filter(Boolean).map((part) => termsIn(part, clause.skeleton)[0]?.text ?? part);
  const name = new RegExp(String.raw`^([A-Za-z_]\w*)\((?=.{0,200}$)${argument}+?\)$`).exec(call ?? "")?.[1];
  if (!name || !call || value === undefined) return undefined;
  // A bare word may be a constant's name or a type, and a fraction may be rounded.
  const isQuoted = new RegExp(`["']${escapeRegExp(value)}["']`).test(clause.skeleton.source);
  return isQuoted || new RegExp(`^(?:-?\\d+|${constant})$`).test(value) ? { name, call, result: value } : undefined;
}

function inPython({ name, call, result }: Example, home: string): TestFile {
  const module = home
    .replace(/^(?:.*\/)?src\//, "")
    .replace(/(?:\/__init__)?\.py$/, "")
    .replaceAll("/", ".");
  const spellings = [
    result,
    ...(/^(?:true|false)$/.test(result) ? [result.replace(/^./, (first) => first.toUpperCase())] : []),
  ];
  const content = `from ${module} import ${name}


def test_example():
    actual = ${call}
    if isinstance(actual, (str, int, type(None))):
        assert str(actual) in ${JSON.stringify(result === "null" ? [result, "None"] : spellings)}
`;
  return { path: "test_cx_example.py", content };
}

function inJavaScript({ name, call, result }: Example, home: string, runner: RunnerName): TestFile {
  const usesModules = runner !== "jest";
  const load = (what: string, from: string) =>
    usesModules ? `import ${what} from "${from}";` : `const ${what.replace("* as ", "")} = require("${from}");`;
  const imports = [
    load("assert", "node:assert"),
    ...(runner === "vitest" || runner === "node:test" ? [load("{ it }", runner)] : []),
    load("* as loaded", `./${basename(home)}`),
  ];
  const content = `${imports.join("\n")}

it("example", async () => {
  const ${name} = loaded.${name} ?? loaded.default.${name};
  const actual = await ${call};
  if (actual !== Object(actual)) assert.strictEqual(String(actual), ${JSON.stringify(result)});
});
`;
  const ending = runner === "node:test" || runner === "mocha" ? ".mjs" : extname(home);
  return { path: join(dirname(home), `cx-example.test${ending}`), content };
}

/** A test of the example and of nothing else. An object is not compared, for the sentence may describe it loosely. */
export function testOf(example: Example, home: string, runner: RunnerName): TestFile | undefined {
  if (!/^[\w./-]+$/.test(home) || runner === "go" || runner === "cargo") return undefined;
  return runner === "pytest" ? inPython(example, home) : inJavaScript(example, home, runner);
}
