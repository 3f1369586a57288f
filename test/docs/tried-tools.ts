/**
 * By ecosystem, the tools whose output the readers were tested with. `real` output was recorded from the tool itself,
 * and `documented` output was written after its manual or its source.
 */
export const triedTools: Record<string, { real?: string; documented?: string }> = {
  javascript: {
    real: "node:test, Vitest, Jest, Mocha, AVA, Playwright, Bun, Deno, tsc, ESLint, Biome, Prettier, Vite, Next.js, webpack, npm, pnpm, Turborepo, Nx",
    documented: "Yarn's workspaces",
  },

  python: { real: "pytest, unittest, mypy, Pyright, Ruff, tox, nox, Hatch" },

  go: { real: "go, gotestsum, golangci-lint" },

  rust: { real: "Cargo, nextest, Clippy" },

  jvm: { real: "Maven, Gradle, sbt with ScalaTest and MUnit, kotlinc, ktlint, detekt" },

  ruby: { real: "RSpec, minitest, Rails' reporter, test-unit, Rake, RuboCop", documented: "Standard, Sorbet" },

  php: { real: "PHPUnit, Pest, Composer, PHP_CodeSniffer", documented: "PHPStan, Psalm" },

  c: {
    real: "CMake, CTest, Meson, Ninja, GCC, GoogleTest, Catch2, doctest, Unity, clang-tidy, clang-format, cppcheck",
    documented: "Clang, cpplint",
  },

  elixir: { real: "Mix, ExUnit and the formatter of Elixir 1.14 and 1.19, Credo", documented: "Dialyxir, ExUnit 1.20" },

  dotnet: {
    real: "`dotnet build`, `dotnet format`, VSTest with a minimal adapter",
    documented: "The messages of xUnit and MSTest, Microsoft.Testing.Platform",
  },

  swift: { documented: "XCTest, Swift Testing, xcodebuild, SwiftLint" },

  dart: { real: "`dart analyze`, `dart format`, `dart compile`", documented: "`dart test`, Flutter" },

  zig: { real: "Zig" },

  bazel: { real: "Bazel" },

  general: { real: "pre-commit" },

  lua: { real: "Busted's JUnit report" },

  sh: { real: "ShellCheck, Bats' JUnit report" },

  tasks: { real: "make, just, mise", documented: "Docker Compose" },
};
