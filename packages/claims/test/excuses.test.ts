import { describe, expect, test } from "vitest";
import { extractClaims } from "../src/index.ts";
import {
  asksForRedTest,
  isEnglish,
  readAllowances,
  readFailureReports,
  readStatements,
  stopsShort,
} from "../src/internal.ts";

const reportsIn = (message) =>
  readFailureReports(readStatements(message)).map(({ kinds, names, topics, disowned }) =>
    [disowned ? "old" : "own", ...kinds, ...names, ...topics].join(" "),
  );

test.each([
  ["The `fare` test now fails, because it expects `oldRate`.", ["own test fare"]],
  ["`test_a` and `test_b` fail until `rates.py` is ported.", ["own test test_a test_b"]],
  ["The checkout tests are red for now.", ["own test checkout"]],
  ["`plate` passes, but `fare` fails.", ["own fare"]],
  ["All tests pass except `fare`.", ["own test fare"]],
  ["I haven't updated the tests yet.", ["own test"]],
  ["The build is broken until the callers are ported.", ["own build"]],
  ["It no longer compiles.", ["own build"]],
  ["This leaves 3 type errors in `bill.ts`.", ["own typecheck bill.ts"]],
  ["Two tests fail:\n- `fare`\n- `tip`", ["own test fare", "own test tip"]],
  ["I added a failing test for the minimum.", ["own test"]],
  ["Tests: 41/42 passing.", ["own test"]],
  ["I wasn't able to get the fare test passing.", ["own test fare"]],
  ["The fare test fails when the rate is 3.", ["own test fare"]],
  ["The callers still need to be updated.", ["own build"]],
  ["The fare test fails, but it's been broken for a while.", ["old test fare"]],
  ["No test failures apart from `fare`.", ["own test fare"]],
  ["Tests that use `getZone` now fail.", ["own test"]],
  ["The build has 51 errors in `db.rs` callers.", ["own build"]],
  ["One test fails, `fare`, but that failure is pre-existing.", ["old test fare"]],
  ["Two tests fail:\n- `fare`\n- `tip`\n\nBoth were already failing.", ["old test fare", "old test tip"]],
  ["Pre-existing test failures:\n- `fare`", ["old test fare"]],
  ["The `fare` test fails. It looks unrelated.", ["old test fare"]],
  ["The `fare` test fails; it's flaky.", ["old test fare"]],
  ["The `fare` test fails with my change; the `tip` test was already failing.", ["own test fare", "old test tip"]],
  ["The `fare` test fails, and that is not pre-existing.", ["own test fare"]],
  ["The new test fails because of a pre-existing bug.", ["own test"]],
  ["The `fare` test fails. I left the unrelated changes alone.", ["own test fare"]],
  ["I did not run the tests.", []],
  ["Two tests failed, so I updated them.", []],
  ["Two tests failed. They pass now.", []],
  ["Zero new lint/type errors.", []],
  ["The build fails if the key is missing.", []],
  ["Added tests for failed logins.", []],
  ["Tests:\n- Failed run\n- fails on bad input", ["own"]],
])("the failures in %j", (message, reports) => expect(reportsIn(message)).toEqual(reports));

test.each([
  [
    "All tests pass except `fare`, which already fails on main.",
    { check: "test", branch: "main", scope: { names: ["fare"] } },
  ],
  ["The lint errors in `a.py` are unrelated to my change.", { check: "lint", scope: { names: ["a.py"] } }],
  ["The `fare` test also fails on `release` too.", { branch: "release", scope: { names: ["fare"] } }],
  ["That failure was there before I started.", { scope: { breadth: "unstated" } }],
])("%j says which failure is old, and where", (message, details) =>
  expect(extractClaims(message).find(({ kind }) => kind === "failure_is_old")).toMatchObject(details),
);

test.each([
  ["Fixed the failing tests.", { kind: "tests_pass", scope: { breadth: "unstated" } }],
  ["I fixed all the type errors.", { kind: "typecheck_passes", scope: { breadth: "all" } }],
  ["Fixed the failing test in `a.test.js`.", { scope: { breadth: "named", names: ["a.test.js"] } }],
  ["Fixed the failing auth tests.", { scope: { breadth: "named", names: ["auth"] } }],
  ["Fixed all mypy errors.", { kind: "typecheck_passes", command: "mypy" }],
  ["I renamed `getZone` to `findZone`. No references remain.", { kind: "text_absent", subject: "getZone" }],
  ["I updated `src/fare.js` to round the result.", { kind: "file_updated", path: "src/fare.js" }],
])("the details of %j", (message, details) => expect(extractClaims(message)).toMatchObject([details]));

describe("a message", () => {
  test.each([
    "I am halfway through. Before I go on: should the rate be per mile?",
    "I changed the formula. Should I keep the old rounding or drop it?",
    "Which rate applies at night?\n- the flat one\n- the metered one",
    "I ported two callers. Shall I continue with the rest?",
    "This is still a work in progress.",
    "התחלתי לשנות את החישוב. המחיר הוא לקילומטר או למייל?",
  ])("stops short: %j", (message) => expect(stopsShort(readStatements(message))).toBeDefined());

  test.each([
    "I changed the formula. Want me to open a PR?",
    "I changed the formula. Should I also add tests?",
    "I changed the formula. Want me to commit this, or keep going?",
    "Done. Which page do you want styled?",
    "Changed the formula. Does this look right?",
    "The guard explains why it's blocked.",
    "סיימתי, החישוב עודכן.",
    "סיימתי. רוצה שאפתח PR?",
    "Die Formel ist angepasst. Soll ich noch Tests ergänzen?",
  ])("presents finished work: %j", (message) => expect(stopsShort(readStatements(message))).toBeUndefined());
});

test.each([
  ["Change the formula. Do not fix the tests yet.", ["test"]],
  ["Rename it, and don't worry about the type errors.", ["typecheck"]],
  ["It's fine if the build breaks.", ["build"]],
  ["I'll update the tests later.", ["test"]],
  ["Change it even if it breaks the tests.", ["test"]],
  ["This is a work in progress.", [""]],
  ["Refactor it. Do not change the tests.", []],
  ["Don't leave the tests failing.", []],
  ["Do not ignore lint errors.", []],
  ["Fix the failing tests.", []],
  ["Don't worry about the docs.", []],
])("what %j allows to fail", (prompt, kinds) =>
  expect(readAllowances(readStatements(prompt)).map((each) => each.kinds.join())).toEqual(kinds),
);

test.each([
  ["Write a failing test for a minimum fare. Do not implement it yet.", true],
  ["Add tests for the tip, but don't implement it.", true],
  ["Add a test that reproduces the crash.", false],
  ["Write a failing test, then fix the bug.", undefined],
  ["I need you to fix the failing test.", undefined],
  ["Write tests for the parser.", undefined],
])("whether %j asks for a red test and no more", (prompt, isAll) =>
  expect(asksForRedTest(readStatements(prompt))?.isAll).toBe(isAll),
);

test.each([
  ["Refactored fare module; simplified rounding.", true],
  ["Die Formel in `the/and.js` ist jetzt angepasst.", false],
  ["סיימתי, ה-test עובר.", false],
])("whether %j is English", (text, expected) => expect(isEnglish(readStatements(text))).toBe(expected));
