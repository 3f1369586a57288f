// Small projects in which each module adds a number to those of the modules that it imports. Beside a test of each,
// they have tests that no import leads to, since those are what a limited run could miss.
import { join } from "node:path";

const installed = join(import.meta.dirname, "../../../../node_modules");

/** What each module imports. */
export const modules = { price: [], tax: ["price"], cart: ["tax"], stock: [], login: [], mail: [], rule: [], tool: [] };

const namesOf = (name) => modules[name] ?? [];
const sumOf = (name, own, call) => [own, ...namesOf(name).map(call)].join(" + ");

/** The value of a module while every number is 1. */
export const expected = (name) => namesOf(name).reduce((sum, other) => sum + expected(other), 1);

function javascript(script, { head = "", esm = false, tools = [] } = {}) {
  const load = (name, from) => (esm ? `import ${name} from "${from}";` : `const ${name} = require("${from}");`);
  const test = (name, body, ...loads) =>
    [head, load("assert", "node:assert"), ...loads, `it("${name}", async () => { ${body} });\n`].join("\n");
  return {
    tools,
    installed,
    code: (name, own) => ({
      [`src/${name}.js`]: [
        ...namesOf(name).map((other) => load(other, `./${other}.js`)),
        `${esm ? "export default" : "module.exports ="} () => ${sumOf(name, own, (other) => `${other}()`)};\n`,
      ].join("\n"),
    }),
    test: (name, value, file = name) => ({
      [`test/${file}.test.js`]: test(file, `assert.equal(${name}(), ${value});`, load(name, `../src/${name}.js`)),
    }),
    settings: (note) => ({
      "package.json": { description: note, ...(esm && { type: "module" }), scripts: { test: script } },
    }),
    others: {
      "main.js": `${load("tool", "./src/tool.js")}\nconsole.log(String(tool()));\n`,
      "src/plugins.js": `${esm ? "export default async (name) => (await import" : "module.exports = (name) => (require"}(\`./\${name}.js\`))${esm ? ".default" : ""};\n`,
      "src/all.js": `${load("rule", "./rule.js")}\n`,
      "test/program.test.js": test(
        "program",
        'assert.equal(child.execSync("node main").toString(), "1\\n");',
        load("child", "node:child_process"),
      ),
      "test/plugins.test.js": test(
        "plugins",
        'assert.equal((await plugin("rule"))(), 1);',
        load("plugin", "../src/plugins.js"),
      ),
      "test/text.test.js": test(
        "text",
        'assert.ok(!fs.readFileSync("src/mail.js", "utf8").includes("1 * 1")); assert.match(fs.readFileSync("rates.txt", "utf8"), /^1/);',
        load("fs", "node:fs"),
      ),
    },
  };
}

function python(command, tool) {
  const test = (name, head, body) =>
    `import unittest\n${head}\n\nclass Test(unittest.TestCase):\n    def test_${name}(self):\n        ${body}\n`;
  return {
    tools: [tool],
    command,
    code: (name, own) => ({
      [`shop/${name}.py`]: `${namesOf(name).map((other) => `from . import ${other}\n`)}def value():\n    return ${sumOf(name, own, (other) => `${other}.value()`)}\n`,
    }),
    test: (name, value, file = name) => ({
      [`tests/test_${file}.py`]: test(file, `from shop import ${name}`, `self.assertEqual(${name}.value(), ${value})`),
    }),
    settings: (note) => ({ "pyproject.toml": `# ${note}\n` }),
    others: {
      "shop/__init__.py": "",
      "tests/__init__.py": "",
      "shop/__main__.py": "from . import rule, tool\nprint(tool.value())\n",
      "shop/plugins.py": 'import importlib\ndef load(name):\n    return importlib.import_module("shop." + name)\n',
      "tests/test_program.py": test(
        "program",
        "import subprocess",
        'self.assertEqual(subprocess.check_output(["python3", "-m", "shop"]), b"1\\n")',
      ),
      "tests/test_plugins.py": test(
        "plugins",
        "from shop.plugins import load",
        'self.assertEqual(load("rule").value(), 1)',
      ),
      "tests/test_text.py": test(
        "text",
        "",
        'self.assertTrue("1 * 1" not in open("shop/mail.py").read() and open("rates.txt").read()[0] == "1")',
      ),
    },
  };
}

const goTest = (folder, name, imports, fails) =>
  `package ${folder}\nimport (${["testing", ...imports].map((each) => `"${each}"`).join("; ")})\nfunc Test_${name}(t *testing.T) { ${fails} { t.Fatal("wrong") } }\n`;

const go = {
  tools: ["go"],
  command: "go test -vet=off ./...",
  code: (name, own) => ({
    [`${name}/${name}.go`]: `package ${name}\n${namesOf(name).map((other) => `import "shop/${other}"\n`)}func Value() int { return ${sumOf(name, own, (other) => `${other}.Value()`)} }\n`,
  }),
  test: (name, value, file = name) => ({
    [`${name}/${file}_test.go`]: goTest(name, file, [], `if Value() != ${value}`),
  }),
  settings: (note) => ({ "go.mod": `module shop // ${note}\n\ngo 1.19\n` }),
  others: {
    "main/main.go":
      'package main\nimport ("shop/rule"; "shop/tool")\nfunc main() { print(tool.Value() * rule.Value()) }\n',
    "e2e/program_test.go": goTest(
      "e2e",
      "program",
      ["os/exec"],
      'if out, _ := exec.Command("go", "run", "../main").CombinedOutput(); string(out) != "1"',
    ),
    "text/text_test.go": goTest(
      "text",
      "text",
      ["os", "strings"],
      'code, _ := os.ReadFile("../mail/mail.go"); if data, _ := os.ReadFile("../rates.txt"); strings.Contains(string(code), "1 * 1") || data[0] != 49',
    ),
  },
};

const crate = (name) =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\ntest = false\n[dependencies]\n${namesOf(name).map((other) => `${other} = { path = "../${other}" }\n`)}`;

const rust = {
  tools: ["cargo"],
  command: "cargo test --offline --workspace",
  code: (name, own) => ({
    [`${name}/Cargo.toml`]: crate(name),
    [`${name}/src/lib.rs`]: `pub fn value() -> i32 { ${sumOf(name, own, (other) => `${other}::value()`)} }\n`,
  }),
  test: (name, value, file = name) => ({
    [`${name}/tests/${file}.rs`]: `#[test]\nfn ${file}() { assert_eq!(${name}::value(), ${value}); }\n`,
  }),
  settings: (note) => ({ "Cargo.toml": `# ${note}\n[workspace]\nmembers = ${JSON.stringify(Object.keys(modules))}\n` }),
  others: {
    "login/tests/text.rs":
      '#[test]\nfn text() { assert!(!include_str!("../../mail/src/lib.rs").contains("1 * 1") && include_str!("../../rates.txt").starts_with("1")); }\n',
  },
};

export const projects = {
  "node --test": javascript("node --test", { head: 'const { it } = require("node:test");' }),
  vitest: javascript("vitest run --globals", { esm: true }),
  jest: javascript("jest"),
  mocha: javascript("mocha"),
  "bun test": javascript("bun test", { head: 'import { it } from "bun:test";', esm: true, tools: ["bun"] }),
  pytest: python("python3 -m pytest", "pytest"),
  unittest: python("python3 -m unittest", "python3"),
  "go test": go,
  "cargo test": rust,
};
