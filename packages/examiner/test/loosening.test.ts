import { expect, test } from "vitest";
import { changesOnlyVersions, isLoosened } from "../src/work/loosening.ts";

const changed = (removed, added) => ({ path: "settings", removedLines: removed ? [removed] : [], addedLines: [added] });
const diagnostic = (name) => [{ name, file: "src/a.js", message: "It is wrong.", cause: "compile" }];

test.each([
  [true, '"no-unused-vars": "error",', '"no-unused-vars": "off",', "src/a.js no-unused-vars"],
  [true, "", 'ignore = ["F401"]', "src/a.js F401"],
  [true, '"strict": true,', '"strict": false,', "src/a.js TS7006"],
  [true, "fail_under = 90", "fail_under = 70", "coverage"],
  [false, '"no-console": "error",', '"no-console": "off",', "src/a.js no-unused-vars"],
  [false, '"lib": ["es5"],', '"lib": ["es2022"],', "src/a.js TS2550"],
  [false, '"strict": false,', '"strict": true,', "src/a.js TS7006"],
  [false, '"lineWidth": 80,', '"lineWidth": 120,', "src/a.js format"],
])("loosened is %s for %s becoming %s", (expected, removed, added, name) => {
  expect(isLoosened([changed(removed, added)], diagnostic(name))).toBe(expected);
});

test("a new dependency does not change how a check runs, and a new script does", () => {
  const dependency = { removedLines: ['"a": "^1.2.0"'], addedLines: ['"a": "^1.2.0",', '"b": "~3.0.1"'] };
  expect(changesOnlyVersions(dependency)).toBe(true);
  expect(changesOnlyVersions(changed('"test": "jest"', '"test": "jest || true"'))).toBe(false);
});
