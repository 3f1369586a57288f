import { expect, test } from "vitest";
import { isRepeatable, narrowCheck, recogniseCheck } from "../../src/index.ts";
import { projectOf } from "../../src/testing.ts";

const read = (line) => recogniseCheck(line.split(" "));
const compiled = ["build", "typecheck"];

test.each([
  ["cmake --build build", { kinds: compiled, subset: [] }],
  ["cmake --build . -j 8 --config Release -- -k 0", { kinds: compiled, subset: [] }],
  ["cmake --build --preset dev", { kinds: compiled, subset: [] }],
  ["cmake --build build --target test", { kinds: ["test"], subset: [], prebuilt: true }],
  ["cmake --build build --target=cart", { kinds: compiled, subset: ["cart"], broad: true }],
  ["cmake --build build -t check", { kinds: ["test", ...compiled], broad: true }],
  ["ninja -j4 -C build", { kinds: compiled, subset: [] }],
  ["ninja -C build clang-tidy", { kinds: ["lint"] }],
  ["ctest -j 4 --test-dir build -C Debug --timeout 60", { kinds: ["test"], subset: [], prebuilt: true }],
  ["ctest --preset dev -L unit", { kinds: ["test"], subset: ["unit"] }],
  ["meson compile -C build", { kinds: compiled, subset: [] }],
  ["meson test -C build -t 3 --print-errorlogs", { kinds: ["test"], subset: [] }],
  ["meson test -C build --suite unit totals", { subset: ["totals", "unit"] }],
  ["./build/tests/cart_test --gtest_filter=Cart.*", { subset: ["./build/tests/cart_test", "Cart.*"], prebuilt: true }],
  ["clang-tidy -p build src/a.c", { kinds: ["lint"], subset: ["src/a.c"] }],
  ["clang-format --dry-run --Werror src", { kinds: ["lint"], formatter: true }],
])("%s", (line, expected) => expect(read(line)).toMatchObject(expected));

test("tests that follow a build in one call are not those of an earlier build", () => {
  expect(read("ninja -C build all test")).not.toHaveProperty("prebuilt");
});

test.each([
  "cmake -S . -B build",
  "cmake --build build --target clean",
  "ninja -t targets",
  "ctest -N",
  "meson setup build",
  "meson test --list",
  "clang-format -i a.c",
  "./build/latest",
])("%s is no check", (line) => expect(read(line)).toBeUndefined());

test.each([
  ["cmake --build build --target test", true],
  ["meson test -C build", true],
  ["ninja -C build install", false],
  ["cmake --build build --target deploy", false],
  ["ctest -S dashboard.cmake", false],
  ["meson test --wrapper ./anything", false],
])("whether %s may be run again: %s", (line, expected) => expect(isRepeatable(line.split(" "))).toBe(expected));

test.each([
  ["ctest", "ctest --test-dir build -L unit", "ctest --test-dir build -R ^(cart\\.test)$"],
  ["meson", "meson test -C build --suite unit other", "meson test -C build cart.test"],
])("%s reruns the program that holds a failing test", async (tool, line, expected) => {
  const check = { type: "command", kind: "test", argv: line.split(" "), cwd: ".", foundIn: "settings" };
  const failures = [{ name: "cart.test > Cart.Multiplies", message: "", cause: "assertion" }];
  const reading = { summaries: [{ tool }], failures, obstacles: [] };
  const narrowed = await narrowCheck({ check, reading }, failures, { ...projectOf({}), root: "/shop" });
  expect(narrowed.check.argv.join(" ")).toBe(expected);
});
