/**
 * By ecosystem, the tools whose output the readers were tested with. `real` output was recorded from the tool itself,
 * and `documented` output was written after its manual or its source.
 */
export const triedTools: Record<string, { real?: string; documented?: string }> = {
  javascript: {
    real: "node:test, Vitest, Jest, Mocha, AVA, Playwright, Bun, Deno, tsc, ESLint, Biome, Prettier, Vite, Next.js, webpack, npm, pnpm, Turborepo, Nx",
    documented: "Yarn's workspaces",
  },

  python: { real: "pytest, unittest, mypy, Pyright, Ruff" },

  go: { real: "go, gotestsum, golangci-lint" },

  rust: { real: "Cargo, nextest, Clippy" },

  jvm: { real: "Maven, Gradle" },

  ruby: { real: "RSpec, minitest, Rails' reporter, test-unit, Rake, RuboCop", documented: "Standard, Sorbet" },

  php: { real: "PHPUnit" },

  c: {
    real: "CMake, CTest, Meson, Ninja, GCC, GoogleTest, Catch2, doctest, Unity, clang-tidy, clang-format, cppcheck",
    documented: "Clang, cpplint",
  },

  elixir: {},

  dotnet: { real: "`dotnet build`", documented: "`dotnet test`" },

  swift: {},

  dart: {},

  zig: {},

  bazel: {},

  lua: { real: "Busted's JUnit report" },

  sh: { real: "ShellCheck, Bats' JUnit report" },

  tasks: { real: "make, just, mise", documented: "Docker Compose" },
};
