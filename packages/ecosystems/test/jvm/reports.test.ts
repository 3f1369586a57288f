import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { readJUnitReport } from "../../src/junit.ts";
import { namesProbedBy } from "../../src/jvm/tests/reflection.ts";
import { readResults } from "../../src/jvm/tests/results.ts";
import { fixtures, sample } from "./samples.ts";

const cart = "src/main/java/shop/Cart.java";

function results(outputDir, { content = "package shop;", className = "CartTest", stdout = "" } = {}) {
  const test = { path: `src/test/java/shop/${className}.java`, content };
  const assignment = { project: { paths: new Set([cart]) }, test, outputDir };
  return readResults(assignment, { exitCode: 1, stdout, stderr: "" });
}

describe.each(["maven-junit4", "maven-junit5", "gradle-junit4", "gradle-junit5"])("the reports of %s", (name) => {
  function testsOf(className) {
    const content = readFileSync(join(fixtures, "reports", `${className}-${name.split("-")[1]}.java`), "utf8");
    const { complete, tests } = results(join(fixtures, "reports", name), { content, className });
    expect(complete).toBe(true);
    return (wanted) => tests.find((each) => wanted.test(each.name));
  }

  test("tell how and where each test's body failed", () => {
    const named = testsOf("CartTest");
    expect([named(/^CartTest > shares$/).status, named(/later/).status]).toEqual(["passed", "skipped"]);
    expect(named(/^CartTest > multiplies$/)).toMatchObject({
      phase: "call",
      error: { kind: "assertion", message: expect.stringMatching(/^expected: ?<6>/) },
    });
    expect(named(/nobody/i)).toMatchObject({
      phase: "call",
      error: {
        kind: "exception",
        name: "ArithmeticException",
        message: "/ by zero",
        location: { path: cart, line: 9 },
      },
    });
    expect(named(/waits/)).toMatchObject({ phase: "call", error: { kind: "timeout" } });
    expect(named(name.endsWith("4") ? /refuses$/ : /Empty > costsNothing$/).phase).toBe("call");
  });

  test("tell a failed set-up from a failed test", () => {
    const named = testsOf("SetUpTest");
    expect([named(/^SetUpTest > works$/).phase, named(/^SetUpAllTest/).phase]).toEqual(["hook", "hook"]);
  });
});

test("a stack that a message quotes is not the failure's own", () => {
  const folder = tempDir();
  const message =
    'Expecting no throwable but caught\n"java.lang.StackOverflowError\n\tat shop.Cart.total(Cart.java:5)\n"';
  const attribute = message.replaceAll("\n", "&#10;").replaceAll("\t", "&#9;");
  const stack = `java.lang.AssertionError: ${message}\n\tat shop.CartTest.ends(CartTest.java:7)`;
  const fault = `<failure type="java.lang.AssertionError" message='${attribute}'>${stack}</failure>`;
  writeFileSync(join(folder, "TEST-a.xml"), `<testsuite><testcase name="ends">${fault}</testcase></testsuite>`);
  expect(results(folder).tests[0].error.location).toEqual({ path: "src/test/java/shop/CartTest.java", line: 7 });
});

test("a run is incomplete if a report is cut short, or the tests' process died", () => {
  const folder = tempDir();
  writeFileSync(join(folder, "TEST-a.xml"), '<testsuite><testcase classname="A" name="a"/></testsuite>');
  expect(results(folder).complete).toBe(true);
  expect(results(folder, { stdout: sample("gradle-crash") }).complete).toBe(false);
  writeFileSync(join(folder, "TEST-b.xml"), '<testsuite><testcase classname="B" name="b"/>');
  expect(results(folder).complete).toBe(false);
});

describe("a JUnit report", () => {
  test("may nest its suites, and a test that needed another try has failed", () => {
    const xml = `<?xml version="1.0"?><testsuites><testsuite><testsuite>
      <testcase name="a &amp; b"><system-out><![CDATA[<failure/>]]></system-out></testcase>
      <testcase classname="C" name="c"><flakyFailure type="T" message="m">trace</flakyFailure></testcase>
    </testsuite></testsuite></testsuites>`;
    expect(readJUnitReport(xml)).toMatchObject([
      { className: "", name: "a & b", status: "passed" },
      {
        className: "C",
        name: "c",
        status: "failed",
        fault: { element: "flakyFailure", type: "T", message: "m", text: "trace" },
      },
    ]);
  });

  test.each([
    "",
    "Tests run: 1",
    "<html/>",
    '<!DOCTYPE t [<!ENTITY x SYSTEM "file:///nowhere">]><testsuite><testcase name="&x;"/></testsuite>',
  ])("is not %j", (text) => expect(readJUnitReport(text)).toBeUndefined());
});

test.each([
  ['Cart.class.getMethod("fresh", int.class)', ["fresh"]],
  ['Class.forName("shop.Cart$Line")', ["Line"]],
  ['for (Method m : Cart.class.getDeclaredMethods()) found |= m.getName().equals("fresh");', ["fresh"]],
  ['assertEquals("fresh", cart.state())', []],
])("`%s` looks for %j", (code, names) => expect(namesProbedBy(code)).toEqual(names));
