import { byPrefix } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

import { findFile, foldersUp, readText } from "../files/project.ts";
import { readCtest } from "./ctest.ts";
import { toolchain } from "./toolchain.ts";

/** It is no manifest, since most folders of a project have one. */
const cmakeLists = "CMakeLists.txt";
const enablesTests = /^[ \t]*(?:enable_testing ?\(|include ?\( ?CTest\b)/im;

/** C and C++. */
export const c: Ecosystem = {
  name: "c",
  source: {
    extensions: ["c", "h", "cc", "cpp", "cxx", "hpp"],
    lineComment: "//",
    isLikeC: true,
    importLine: /^#\s*include\b/,
    testFiles: /(?:test_[^/]{0,255}|[^/]{0,255}_(?:unit)?test)\.(?:c|cc|cpp|cxx)/,
    readsEnvironment: /\b(?:secure_)?getenv\(/,
  },
  toolchain,
  commands: {
    tools: [byPrefix("ctest", { kinds: ["test"], prebuilt: true, filters: ["-R"], valued: ["--test-dir"] })],
    mentions: { test: ["ctest"] },
    choosesProgram: /CC|CXX/,
  },
  manifests: {
    names: [],
    isProject: (project, folder) =>
      foldersUp(folder).findLast((each) => findFile(project, each, cmakeLists)) === folder,
    async command(kind, project, folder) {
      const hasTests = kind === "test" && enablesTests.test((await readText(project, folder, cmakeLists)) ?? "");
      return hasTests ? ["ctest", "--test-dir", "build", "--output-on-failure"] : undefined;
    },
  },
  output: { readers: [readCtest], lacks: { dependency: [/pkg-config(?! v\d|-\d)|\.h: No such file/] } },
  vocabulary: { programs: { common: ["cmake", "ctest"] }, files: { code: ["cu", "cuh", "ino"], data: ["cmake"] } },
};
