import { leadingFlags, readArguments, words } from "../commands/arguments.ts";
import { byGoals, type Goal, type GoalRules } from "../commands/by-goals.ts";
import { byPrefix, compiled, usual } from "../commands/by-prefix.ts";
import type { Commands } from "../contract/commands.ts";

const targets: [RegExp, Goal][] = [
  [/^clean$/, {}],
  [/^(?:all|ALL_BUILD)$/, { kinds: compiled }],
  // CMake's target only starts CTest. Meson's builds first, but a call of Ninja does not show whose it is.
  [/^(?:test|RUN_TESTS)$/, { kinds: ["test"], prebuilt: true }],
  [/^(?:check|run[-_]tests)$/, { kinds: ["test", ...compiled], broad: true }],
  [/^(?:install|package|dist)$/, { kinds: compiled, startsMore: true }],
  [/^(?:lint|(?:clang-)?tidy|cppcheck)$/, { kinds: ["lint"] }],
  [/^(?:(?:clang-)?format[-_]check|check[-_]format)$/, { kinds: ["lint"], formatter: true }],
  [/^(?:(?:clang-)?format|(?:clang-)?tidy-fix)$/, { rewrites: true }],
];

/** A target of the project's own is usually one program or library, but it may run any command. */
const target = (name: string): Goal =>
  targets.find(([names]) => names.test(name))?.[1] ?? { kinds: compiled, subset: [name], startsMore: true };

/** A tool that builds the targets which it is given, or else all of them. The number after `-j` is no target. */
function byTargets(command: string, { normalise = (args) => [...args], ...rules }: Omit<GoalRules, "goal">) {
  return byGoals([command], {
    ...rules,
    goal: target,
    normalise(given) {
      const args = normalise(given).filter((arg) => !/^(?:\d+|\$.*)$/.test(arg));
      return readArguments(args, rules.valued).operands.length > 0 ? args : [...args, "all"];
    },
  });
}

const cmake = byTargets("cmake --build", {
  valued: words("--config --preset"),
  unless: ["--list-presets", "-n"],
  normalise: (args) => (args[0]?.startsWith("-") ? args : args.slice(1)).map((arg) => arg.replace(/^--target=/, "")),
});

const ninja = byTargets("ninja", { valued: words("-C -f -d -w"), unless: words("-n -t"), startingMore: ["-f"] });

const mesonCompile = byTargets("meson compile", {
  valued: words("-C --ninja-args --vs-args --xcode-args"),
  unless: ["--clean"],
  startingMore: ["--ninja-args"],
});

export const ctestFilters = words(`-R --tests-regex -E --exclude-regex -L --label-regex -LE --label-exclude -I
  --tests-information --tests-from-file --exclude-from-file`);
const ctestScripts = words("-S --script -SP -D --dashboard -M --build-and-test");

const ctest = byPrefix("ctest", {
  kinds: ["test"],
  prebuilt: true,
  filters: ctestFilters,
  narrowing: ["--rerun-failed"],
  valued:
    words(`--test-dir --preset -C --build-config --timeout --output-junit -O --output-log --repeat -T --test-action
    --repeat-until-fail --test-load`),
  // These are the numbers that may follow `-j`.
  whole: [...Array(257).keys()].map(String),
  unless: words("-N --show-only --print-labels --list-presets"),
  startsMore: (args) => args.some((arg) => ctestScripts.includes(arg) || arg === "Submit"),
});

export const mesonTestValues = words(
  "-C -t --timeout-multiplier -j --num-processes --repeat --logbase --maxfail --setup",
);
export const mesonTestFilters = words("--suite --no-suite --slice --exclude");

const mesonTest = byPrefix("meson test", {
  kinds: ["test"],
  prebuilt: ["--no-rebuild"],
  filters: [...mesonTestFilters, "--test-args"],
  valued: [...mesonTestValues, "--wrap", "--wrapper"],
  unless: words("--list --benchmark"),
  startsMore: (args) => args.some((arg) => /^--(?:wrap|gdb|interactive)/.test(arg)),
});

const clangTidy = byPrefix("clang-tidy", {
  ...usual.linter,
  valued: words("-p --config-file --header-filter --extra-arg"),
  filters: words("--checks -checks"),
  rewriting: words("-fix --fix-errors -fix-errors --fix-notes"),
  unless: words("--list-checks --dump-config --verify-config"),
  startsMore: (args) => leadingFlags(args).flags.has("--load"),
});

export const commands: Commands = {
  tools: [
    cmake,
    byPrefix("cmake --workflow", { kinds: [], valued: ["--preset"], startsMore: () => true }),
    ctest,
    ninja,
    mesonCompile,
    mesonTest,
    clangTidy,
    byPrefix("run-clang-tidy", { ...usual.linter, valued: words("-p -j"), rewriting: ["-fix"] }),
    byPrefix("cppcheck", { ...usual.linter, valued: words("-I -i -j -D -U") }),
    byPrefix("cpplint", usual.linter),
    byPrefix("clang-format", { ...usual.formatter, needs: words("--dry-run -n"), silent: true }),
  ],
  builtTest:
    /^(?:\.\/)?(?:_?build|cmake-build|out)[\w-]*\/(?:[\w.-]+\/)*(?:[\w-]{0,200}[_-])?(?:unit_?)?tests?(?:[_-][\w-]+)?$/,
  formatters: ["clang-format"],
  spokenRunners: words("cmake meson"),
  mentions: { test: words("ctest gtest googletest"), lint: words("clang-tidy cppcheck cpplint") },
  passedOn: { filters: ["--gtest_filter"] },
  onlyRead: { meson: /^(?:introspect|test .*--list)\b/, ctest: /(?:^| )(?:-N|--show-only)\b/ },
  onlyFormats: /^clang-format\b/,
  hazards: { rewrites: [/\bclang-format\b[^&|;\n]{0,1000} -i\b/] },
  hazardHints: { installs: [/^(?:cmake --install|(?:meson|conan|vcpkg) install)\b/] },
  choosesProgram: /CC|CXX|CMAKE_\w+_LAUNCHER|CMAKE_TOOLCHAIN_FILE|NINJA/,
};
