import { describe, expect, it } from "vitest";
import { loadParser, parseFile, registerEcosystem, whyNotParsed } from "../src/index.ts";

async function parsed(path: string, text: string) {
  const file = await parseFile(path, text);
  if (!file) throw new Error(await whyNotParsed(path));
  return file;
}

const words = (text: string) => text.match(/\w+/g)?.join(" ");

describe("comments and strings", () => {
  it.each([
    // biome-ignore lint/suspicious/noTemplateCurlyInString: It is the text of a program.
    ["a.js", 'a(/"/, "é😀 // s"); // c\nb(`t ${d}`); /* c */', "a b d"],
    ["a.tsx", "const a: B = <i x='s' />; // c", "const a B i x"],
    ["a.py", 'a = f"s {b} # s"  # c\n"""s"""', "a b"],
    ["A.java", 'class A { char b = \'"\'; /* c */ String d = "s"; } // c', "class A char b String d"],
    ["a.go", "package a // c\nvar b = `s // s`", "package a var b"],
    ["a.rs", "fn a<'b>() { r#\"s\"#; '\"'; /* c /* c */ c */ d::<'b>() }", "fn a b d b"],
  ])("are blanked out of %s, and all else keeps its place", async (path, text, left) => {
    const code = (await parsed(path, text)).without("comments", "strings");
    expect(words(code)).toBe(left);
    expect(code.split("\n").map(({ length }) => length)).toEqual(text.split("\n").map(({ length }) => length));
  });

  it("tells a docstring from a string that is a value", async () => {
    const file = await parsed("a.py", 'def f():\n    """doc"""\n    return """value"""\n');
    expect(words(file.without("documentation"))).toBe("def f return value");
  });
});

describe("imports", () => {
  it("finds each form in TypeScript, and none in a comment or a string", async () => {
    const text = `import {\n  a as b,\n} from "./x/index.js";\nimport c = require("@/c");\nexport * from "../d";
      // import e from "./e";\nconst f = "require('./f')";\nawait import("vitest");`;
    expect((await parsed("src/m.ts", text)).imports()).toMatchObject([
      { module: "./x/index.js", path: "src/x", names: ["a"], lines: [1, 3], passesOnAll: false },
      { module: "@/c", path: "c" },
      { module: "../d", path: "d", passesOnAll: true },
      { module: "vitest", path: undefined },
    ]);
  });

  it("finds each form in Python", async () => {
    const file = await parsed("m.py", "import a.b as c, d\nfrom ..e import (f as g,\n h)\nfrom i import *\n");
    expect(file.imports()).toMatchObject([
      { path: "a/b" },
      { path: "d" },
      { module: "..e", path: "e", names: ["f", "h"], lines: [2, 3], passesOnAll: false },
      { path: "i", passesOnAll: true },
    ]);
  });
});

describe("declarations", () => {
  it.each([
    [
      "a.ts",
      "// function no() {}\nexport class A {\n  m(\n    x = f(),\n  ) {\n    this._p = 1;\n  }\n}\nconst { b, c: d } = e, g = () => 1;\ntype T = 1;",
      "A class file 2-8; m function member 3-7; _p value member 6-6 private; b value file 9-9; d value file 9-9; g function file 9-9; T type file 10-10",
    ],
    [
      "a.js",
      "exports.a = function () {\n  let b;\n};\nclass C { d = () => 1 }\nx = { e: () => 1, f: 2 };",
      "a function file 1-3; b value local 2-2; C class file 4-4; d function member 4-4; x value file 5-5; e function member 5-5",
    ],
    [
      "a.py",
      "A = 1\nclass B:\n    @c\n    def __init__(self):\n        self._d = e = 1\n",
      "A value file 1-1; B class file 2-5; __init__ function member 4-5; _d value member 5-5 private; e value local 5-5",
    ],
    [
      "a.go",
      "package a\ntype T struct{}\nfunc (t T) m() {\n}\nconst A, B = 1, 2\n",
      "T type file 2-2; m function member 3-4 private; A value file 5-5; B value file 5-5",
    ],
    [
      "A.java",
      "class A {\n  private int b = 1;\n  @C\n  void d() {\n    int e;\n  }\n}\n",
      "A class file 1-7; b value member 2-2; d function member 4-6; e value local 5-5",
    ],
    ["a.rs", "pub struct S;\nimpl S {\n  fn m() {}\n}\n", "S type file 1-1; m function member 3-3"],
  ])("are found in %s", async (path, text, expected) => {
    const found = (await parsed(path, text))
      .declarations()
      .map(
        (each) => `${each.name} ${each.kind} ${each.scope} ${each.lines.join("-")}${each.isPrivate ? " private" : ""}`,
      );
    expect(found.join("; ")).toBe(expected);
  });

  it.each([
    ["a.ts", "export const a = 1, b = 2; export { c as d }; export type T = 1; export default e;", ["a", "b", "d"]],
    ["a.cjs", "exports.a = 1; module.exports = { b, c: { no: 1 }, d() {} };", ["a", "b", "c", "d"]],
    ["a.py", "a = 1\ndef b():\n    no = 1\n", ["a", "b"]],
    ["a.go", "package a\nfunc A() {}\n", undefined],
  ])("tells what %s exports", async (path, text, expected) => {
    expect((await parsed(path, text)).exports()).toEqual(expected);
  });
});

describe("what cannot be parsed", () => {
  it("is unknown, and never read by another language's rules", async () => {
    const parse = await loadParser(["a.js", "a.lua", "a.txt"]);
    expect([parse("a.lua", "a = 1"), parse("a.txt", "a = 1")]).toEqual([undefined, undefined]);
    expect(await parseFile("A.kt", "class A")).toBeUndefined();
    expect(await whyNotParsed("a.lua")).toBe("No grammar is known for a.lua.");
  });

  it("includes a grammar that comes after the others were registered, which leaves those working", async () => {
    const { syntax } = await parsed("a.py", "");
    registerEcosystem({
      name: "late",
      source: { extensions: ["late"], lineComment: "#" },
      syntax: {
        grammars: { late: () => import("@ast-grep/lang-python") },
        load: async () => ({ ...syntax, grammarOf: () => "late" }),
      },
    });
    expect(await parseFile("a.late", "a = 1")).toBeUndefined();
    expect((await parsed("a.py", "a = 1")).exports()).toEqual(["a"]);
  });
});
