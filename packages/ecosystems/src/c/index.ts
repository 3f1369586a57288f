import { byPrefix } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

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
  commands: {
    tools: [byPrefix("ctest", { kinds: ["test"], filters: ["-R"], valued: ["--test-dir"] })],
    mentions: { test: ["ctest"] },
    choosesProgram: /CC|CXX/,
  },
  output: { lacks: { dependency: [/pkg-config|\.h: No such file/] } },
  vocabulary: { programs: { common: ["cmake", "ctest"] }, files: { code: ["cu", "cuh", "ino"], data: ["cmake"] } },
};
