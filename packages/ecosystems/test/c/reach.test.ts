import { expect, test } from "vitest";
import { limiterFor } from "../../src/reach.ts";
import { projectOf } from "../../src/testing.ts";
import { shop } from "./samples.ts";

async function reached(path, files = {}, lines = "") {
  const project = projectOf({ ...shop, ...files, "CMakeLists.txt": shop["CMakeLists.txt"] + lines });
  const check = { type: "command", kind: "test", argv: ["ctest"], cwd: ".", foundIn: "ci" };
  const limits = await limiterFor(project, [{ path, status: "modified" }])({ check, definedBy: [], reachedBy: [path] });
  return limits.reached?.check.argv.join(" ") ?? "whole";
}

test.each([
  ["price.c", "ctest -E ^(login)$"],
  ["price.h", "ctest -E ^(login)$"],
  ["login_test.c", "ctest -E ^(cart)$"],
  ["CMakeLists.txt", "whole"],
])("a change to %s runs %s", async (path, expected) => expect(await reached(path)).toBe(expected));

test.each([
  ["links the library", {}, "target_link_libraries(login_test price)"],
  [
    "links it through an alias",
    {},
    "add_library(shop::price ALIAS price)\ntarget_link_libraries(login_test shop::price)",
  ],
  ["links what a variable names", {}, "target_link_libraries(login_test $" + "{LIBRARIES})"],
  ["is given libraries in a loop", {}, "foreach(each a)\ntarget_link_libraries($" + "{each} price)\nendforeach()"],
  ["is given libraries with all targets", {}, "link_libraries(price)"],
  ["follows another test", {}, "set_tests_properties(login PROPERTIES DEPENDS cart)"],
  ["includes the source", { "login_test.c": '#include "price.c"' }, ""],
  ["starts a program", { "login_test.c": 'int main(void) { return system("./cart_test"); }' }, ""],
])("a test that %s is not left out", async (_, files, lines) =>
  expect(await reached("price.c", files, lines)).toBe("whole"),
);
