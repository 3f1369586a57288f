import { basename, dirname, extname, join } from "node:path";
import type { Example, ExampleTests, TestFile, TestSupport } from "../../contract/tests.ts";

function testOf({ name, call, result }: Example, home: string, runner: string): TestFile {
  const load = (what: string, from: string) =>
    runner === "jest" ? `const ${what.replace("* as ", "")} = require("${from}");` : `import ${what} from "${from}";`;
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

export const exampleTests = (detect: NonNullable<TestSupport["detect"]>): ExampleTests => ({
  async write(project, example, home) {
    const beside = { path: join(dirname(home), `example.test${extname(home)}`), content: "" };
    const runner = (await detect(project, beside)) ?? (/\.[cm]?js$/.test(home) ? "node:test" : undefined);
    return runner === undefined ? undefined : testOf(example, home, runner);
  },
  dependsOnMore:
    /^(?:export )?(?:let|var) |^\S.*= (?:\{\}|\[\]|new (?:Map|Set))|\b(?:global\w*|require|import(?! type\b)|Intl|fs)\b/m,
});
