import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

export const vocabulary: Vocabulary = {
  programs: { common: words("cmake ctest meson ninja clang-format clang-tidy cppcheck") },
  files: {
    code: words("cu cuh ino"),
    data: ["cmake"],
    names: ["meson.build"],
    conventional: words("compile_commands.json CMakeUserPresets.json CMakeCache.txt"),
    localFolders: words("builddir _deps cmake-build-debug cmake-build-release"),
  },
  packages: {
    wellKnown: words("googletest catch2 cmocka spdlog"),
    installedAs: { googletest: "gtest" },
    rivals: [words("googletest catch2 cmocka")],
  },
};
