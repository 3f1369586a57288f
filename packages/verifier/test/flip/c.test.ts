import { execFileSync } from "node:child_process";
import { isThorough, requireTools } from "@crossexamine/testkit";
import { beforeEach, describe, expect, test } from "vitest";
import { built, cart, program, shop, toolsOf } from "../c-shop.ts";
import { flip, sandboxOf, states } from "./support.ts";

const timeout = 300_000;
const testPath = "tests/cart_test.c";
const fresh = "int fresh(void) { return 1; }\n";
const fix = { "cart.c": cart("*", fresh), "cart.h": "int total(int price, int count);\nint fresh(void);\n" };
const statesOf = (system, files) => states({ ...shop(system), "cart.c": cart("+"), ...files }, fix);

describe.each(["cmake", "make", ...(isThorough ? ["meson"] : [])])("%s", (system) => {
  beforeEach((context) => requireTools(context, ...toolsOf[system], "sandbox"));

  test("proves a fix by a test that no target lists, from the user's own build", { timeout }, async () => {
    const both = await statesOf(system);
    execFileSync("sh", ["-c", built[system]], { cwd: both.repo.root, stdio: "pipe" });
    // The test finds a file only if it starts in the folder that the build gives it.
    const body = 'assert(fopen(".gitignore", "r")); assert(total(2, 3) == 6);';
    const result = await flip(both, "tests/total_test.c", program(body));
    expect(result.flipped, result.told).toEqual(["main"]);
    expect(result.failures).toMatchObject([{ cause: "assertion", message: expect.stringContaining("total(2, 3)") }]);
    expect(result.gate("vacuity").status).toBe("not_observed");
  });

  test("refuses a test that needs a name which only the fix adds", { timeout }, async () => {
    const result = await flip(await statesOf(system), testPath, program("assert(fresh());"));
    expect(result.code, result.told).toBe("new_name");
  });
});

describe("a program without a framework", () => {
  beforeEach((context) => requireTools(context, ...toolsOf.make, "sandbox"));
  const crash = "if (total(2, 3) != 6) *(volatile int *)0 = 1;";
  const reading = `char text[9999] = ""; fread(text, 1, 9998, fopen("cart.c", "r")); assert(strstr(text, "price * count"));`;

  test.each([
    ["a crash in its body", program(crash), "test_flipped"],
    ["a crash in its set-up", program("set_up();", `static void set_up(void) { ${crash} }`), "hook_failed"],
    [
      "a crash before it starts",
      program("", `__attribute__((constructor)) static void early(void) { ${crash} }`),
      "hook_failed",
    ],
    ["a test that reads the source", program(reading), "depends_on_text"],
    [
      "a test that looks for a name",
      program("assert(fresh);", "int fresh(void) __attribute__((weak));"),
      "probes_names",
    ],
  ])("%s", { timeout }, async (_, content, code) => {
    const result = await flip(await statesOf("make"), testPath, content);
    expect(result.code, result.told).toBe(code);
  });

  test("is proven in a copy that lies elsewhere", { timeout }, async (context) => {
    requireTools(context, ...toolsOf.cmake);
    const both = await statesOf("cmake");
    execFileSync("sh", ["-c", built.cmake], { cwd: both.repo.root, stdio: "pipe" });
    const result = await flip(both, testPath, shop("cmake")[testPath], { sandbox: await sandboxOf("copy") });
    expect(result.flipped, result.told).toEqual(["main"]);
  });
});

test("GoogleTest: only the tests whose own bodies show the behaviour make the proof", { timeout }, async (context) => {
  requireTools(context, ...toolsOf.cmake, "c++", "googletest", "sandbox");
  const content = `#include <gtest/gtest.h>
extern "C" {
#include "../cart.h"
}
TEST(Cart, StaysRed) { FAIL(); }
TEST(Cart, IsSkipped) { if (total(2, 3) != 6) FAIL(); GTEST_SKIP(); }
struct Prepared : testing::Test { void SetUp() override { ASSERT_EQ(total(2, 3), 6); } };
TEST_F(Prepared, Works) {}
struct Sizes : testing::TestWithParam<int> {};
TEST_P(Sizes, Double) { EXPECT_EQ(total(2, GetParam()), 2 * GetParam()); }
INSTANTIATE_TEST_SUITE_P(Small, Sizes, testing::Values(2, 3));
`;
  const lists = `cmake_minimum_required(VERSION 3.20)
project(shop C CXX)
find_package(GTest REQUIRED)
enable_testing()
add_executable(all_tests tests/cart_test.cc cart.c)
target_link_libraries(all_tests GTest::gtest_main)
gtest_discover_tests(all_tests)
`;
  const both = await statesOf("cmake", { "CMakeLists.txt": lists, "tests/cart_test.cc": content });
  const result = await flip(both, "tests/cart_test.cc", content);
  expect(result.flipped, result.told).toEqual(["Sizes.Double"]);
  expect(result.failures).toMatchObject([{ file: "tests/cart_test.cc", cause: "assertion" }]);
  const survey = result.evidence.find(({ side, role }) => side === "buggy" && role === "survey");
  expect(survey.tests.map(({ name, phase }) => `${name} ${phase}`)).toEqual([
    "Cart.StaysRed call",
    "Cart.IsSkipped call",
    "Prepared.Works hook",
    "Sizes.Double call",
  ]);
});
