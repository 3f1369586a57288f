import { expect, test } from "vitest";
import { builds } from "../../src/c/builds/index.ts";
import { inFull } from "../../src/coverage.ts";
import { discoverCheck } from "../../src/index.ts";
import { find, projectOf, workflow } from "../checks/find.ts";
import { shop } from "./samples.ts";

const meson = { "meson.build": "project('shop', 'c')\nsubdir('tests')\n", "tests/meson.build": "test('a', a)\n" };

test.each([
  ["CMake", shop, ["ctest --test-dir build --output-on-failure", "cmake --build build"]],
  ["CMake without tests", { "CMakeLists.txt": "# enable_testing()\n" }, ["cmake --build build"]],
  ["Meson", meson, ["meson test -C build --print-errorlogs", "meson compile -C build"]],
])("the usual checks of %s", async (_, files, commands) => expect((await find(files)).commands).toEqual(commands));

test("the user's own build folder takes the place of the one that CI names", async () => {
  const ci = workflow(["cmake -B out", "cmake --build out", "ctest --test-dir out --stop-on-failure"]);
  const { commands } = await find({ ...shop, ...ci }, { present: ["cmake-build-debug/CMakeCache.txt"] });
  expect(commands).toEqual([
    "ctest --output-on-failure --test-dir cmake-build-debug",
    "cmake --build cmake-build-debug",
  ]);
});

test.each([
  ["CMake", shop, "make -j4\nmake test", ["ctest --output-on-failure --test-dir build", "cmake --build build"]],
  ["Meson", meson, "ninja\nninja test", ["meson test --print-errorlogs -C build", "ninja -C build"]],
])("what CI runs inside the build folder of %s is run once, from the sources", async (_, files, steps, commands) => {
  expect((await find({ ...files, ...workflow([`mkdir build\ncd build\n${steps}`]) })).commands).toEqual(commands);
});

test.each([
  ["a target", "test: runner\n\t./runner\nrunner: a.c\n\t$(CC) -o runner a.c\n", ["make test"]],
  ["an earlier step", "test:\n\tcc -o out/runner a.c\n\tout/runner\n", ["make test"]],
  ["a built-in rule", "test: a\n\t./a\n", ["make test"]],
  ["a rule, and all builds more", "all: b\nb: b.c\n\t$(CC) -o b b.c\ntest: a\n\t./a\n", ["make test", "make all"]],
  ["nothing", "test:\n\t.venv/bin/runner\n", []],
])("make's tests start a program that is made by %s", async (_, Makefile, commands) => {
  expect((await find({ Makefile, "a.c": "" })).commands).toEqual(commands);
});

test.each([
  ["builds by itself", "test:\n\t$(CC) -o demo demo.c\n\t./demo\n", "ctest --test-dir build --output-on-failure"],
  ["calls CMake", "test:\n\tcmake --build out\n\tctest --test-dir out\n", "make test"],
])("beside a Makefile that %s, all tests are run by its own command", async (_, Makefile, command) => {
  const files = { ...shop, Makefile, "demo.c": "" };
  expect((await discoverCheck("test", projectOf(files), ".")).argv.join(" ")).toBe(command);
  expect((await find(files)).commands.join("\n")).toContain("ctest");
});

test("what CI does before CTest is not repeated", async () => {
  const { checks } = await find({
    ...shop,
    ...workflow(["mkdir build", "cmake --build build", "ctest --test-dir build"]),
  });
  expect(checks.map(({ prepared }) => prepared)).toEqual([undefined, undefined]);
});

test("a formatter that CI runs only reports", async () => {
  const { commands } = await find({ "a.c": "", ...workflow(["clang-format --dry-run a.c"]) });
  expect(commands).toEqual(["clang-format --Werror --dry-run a.c"]);
});

const buildFor = async (files, line, cwd = ".") =>
  (await builds({ project: projectOf(files), root: "/shop", argv: line.split(" "), cwd, buildFolders: [] }))[0];

test("a preset's folder is configured by that preset", async () => {
  const presets = {
    configurePresets: [
      { name: "base", hidden: true, binaryDir: "$" + "{sourceDir}/out/$" + "{presetName}" },
      { name: "dev", inherits: "base" },
    ],
    testPresets: [{ name: "quick", configurePreset: "dev" }],
  };
  const build = await buildFor({ ...shop, "CMakePresets.json": presets }, "ctest --preset quick");
  expect(build).toMatchObject({ makes: ["out/dev"], need: "certain" });
  expect(build.argv[2]).toContain("cmake -S . -B out/dev --preset dev");
});

test.each([
  ["make test", "build", ["build"]],
  ["ninja -C out/debug", ".", ["out/debug"]],
  ["make test", ".", undefined],
  ["ctest --test-dir ../elsewhere", ".", undefined],
])("%s in %s needs the folder %j", async (line, cwd, makes) => {
  expect((await buildFor(shop, line, cwd))?.makes).toEqual(makes);
});

test("a build folder that git does not ignore is built anew", async () => {
  const command = { argv: ["ctest", "--test-dir", "build"], cwd: "." };
  const { argv } = await inFull(command, projectOf({ ...shop, "build/CMakeCache.txt": "" }));
  expect(argv.at(-1)).toMatch(/cmake -S \. -B build .*cmake --build build .*&& ctest --test-dir build$/);
  expect(await inFull(command, projectOf(shop))).toBe(command);
});
