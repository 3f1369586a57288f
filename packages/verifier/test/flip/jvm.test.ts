import { isThorough, requireTools } from "@crossexamine/testkit";
import { beforeEach, describe, expect, test } from "vitest";
import { brokenCart, cartPath, programOf, shop, testPath } from "../jvm-shop.ts";
import { flip, states } from "./support.ts";

const timeout = 600_000;
const testClass = (body) => `package shop;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import org.junit.jupiter.api.*;

class CartTest {
${body}
}
`;

/** It would be a third flipped test, if a report that the run did not write were believed. */
const staleReport = (fault) =>
  `<testsuite><testcase classname="shop.CartTest" name="old">${fault}</testcase></testsuite>`;
const reportsOf = { maven: "app/target/surefire-reports", gradle: "app/build/test-results/test" };

describe.each(isThorough ? ["maven", "gradle"] : ["maven"])("%s", (tool) => {
  beforeEach((context) => requireTools(context, programOf[tool], "sandbox"));

  const fixedCart = shop(tool)[cartPath].replace(/}\s*$/, "  public static void fresh() {}\n}\n");
  const report = `${reportsOf[tool]}/TEST-shop.Old.xml`;
  const fault = '<failure type="java.lang.AssertionError">\tat shop.CartTest.old(CartTest.java:1)</failure>';
  const bug = { ...shop(tool), ...brokenCart, ".gitignore": "", [report]: staleReport(fault) };
  const fix = { [cartPath]: fixedCart, [report]: staleReport("") };
  const judge = async (body) => flip(await states(bug, fix), testPath, testClass(body), { deadlineMs: timeout });

  test("proves a fix in another module, by the one test that shows its behaviour", { timeout }, async () => {
    const result = await judge(`
      @Test void multiplies() { assertEquals(6, Cart.total(2, 3)); }
      @Test void staysRed() { fail("unrelated"); }
      @Test void readsSource() throws Exception {
        assertTrue(new String(Files.readAllBytes(Paths.get("../${cartPath}"))).contains("price * count"));
      }
      @Nested class Prepared {
        @BeforeEach void prepare() { assertEquals(6, Cart.total(2, 3)); }
        @Test void works() {}
      }`);
    expect(result.flipped, result.told).toEqual(["CartTest > multiplies"]);
    expect(result.failures).toMatchObject([{ file: testPath, cause: "assertion" }]);
    expect(result.gate("vacuity").status).toBe("not_observed");

    const survey = result.evidence.find(({ side, role }) => side === "buggy" && role === "survey");
    expect(Object.fromEntries(survey.tests.map(({ name, phase }) => [name, phase]))).toEqual({
      "CartTest > multiplies": "call",
      "CartTest > staysRed": "call",
      "CartTest > readsSource": "call",
      "CartTest > Prepared > works": "hook",
    });
  });

  test("refuses a test that needs a name which only the fix adds", { timeout }, async () => {
    const result = await judge("@Test void isFresh() { Cart.fresh(); }");
    expect(result.code, result.told).toBe("new_name");
  });
});
