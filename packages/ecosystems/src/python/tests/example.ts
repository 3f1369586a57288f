import type { ExampleTests } from "../../contract/tests.ts";

const spellings: Record<string, string> = { true: "True", false: "False", null: "None" };

export const examples: ExampleTests = {
  async write(_project, { name, call, result }, home) {
    const module = home
      .replace(/^(?:.*\/)?src\//, "")
      .replace(/(?:\/__init__)?\.py$/, "")
      .replaceAll("/", ".");
    const accepted = Object.hasOwn(spellings, result) ? [result, spellings[result]] : [result];
    const content = `from ${module} import ${name}


def test_example():
    actual = ${call}
    if isinstance(actual, (str, int, type(None))):
        assert str(actual) in ${JSON.stringify(accepted)}
`;
    return { path: "test_cx_example.py", content };
  },
  needsPlace: true,
  dependsOnMore: /^\S.*= (?:\{\}|\[\]|dict\(|set\()|\b(?:global\w*|import(?! (?:re|math|string)\b))\b/m,
};
