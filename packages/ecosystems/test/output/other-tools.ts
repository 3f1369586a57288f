import { readFileSync } from "node:fs";

/** `recorded` holds what the real tools printed. `documented` was written in the form that their manuals and sources give. */
export const otherOutput = (name: string): string =>
  readFileSync(new URL(`../fixtures/${name}.txt`, import.meta.url), "utf8");

const failed = (name: string, kind: string, ...failures: string[]) => ({
  text: otherOutput(name),
  kind,
  outcome: "failed",
  failures,
});
const ended = (name: string, kind: string, outcome = "passed") => ({ text: otherOutput(name), kind, outcome });
const diagnosed = (name: string, ...failures: string[]) => ({ text: otherOutput(name), kind: "lint", failures });

/** By ecosystem, samples for the conformance kit. */
export const otherOutputs = {
  dotnet: [
    ended("output/dotnet-build-pass", "build"),
    failed("output/dotnet-build-fail", "build", "/demo/A.cs CS0029"),
    ended("recorded/dotnet-test-pass", "test"),
    ended("recorded/dotnet-test-empty", "test", "empty"),
    failed("recorded/dotnet-test-fail", "test", "Shop.Tests.CartTests.AddsTwoPrices"),
    failed("recorded/dotnet-test-verbose-fail", "test", "Shop.Tests.CartTests.AddsTwoPrices"),
    failed("documented/dotnet-platform-fail", "test", "AddsTwoPrices"),
    diagnosed("recorded/dotnet-test-error", "/demo/Shop/Cart.cs CS0103"),
    diagnosed("recorded/dotnet-format", "/demo/Shop/Cart.cs unformatted"),
  ],
  swift: [
    failed("documented/swift-xctest-fail", "test", "CartTests > testAddsTwoPrices"),
    failed("documented/swift-testing-fail", "test", "adds two prices"),
    ended("documented/swift-testing-pass", "test"),
    failed("documented/xcodebuild-fail", "test", "CartTests > testAddsTwoPrices", "TaxTests > testRounds"),
    ended("documented/xcodebuild-pass", "test"),
    failed("documented/swiftlint-fail", "lint", "/demo/Sources/Shop/Cart.swift force_cast"),
    diagnosed("documented/swift-error", "/demo/Sources/Shop/Cart.swift"),
  ],
  dart: [
    ended("recorded/dart-analyze-pass", "lint"),
    failed("recorded/dart-analyze-fail", "typecheck", "lib/cart.dart return_of_invalid_type"),
    failed("recorded/dart-analyze-warn", "lint", "lib/cart.dart unused_import"),
    diagnosed("recorded/dart-format", "lib/cart.dart unformatted"),
    diagnosed("recorded/dart-compile", "lib/cart.dart"),
    ended("documented/dart-test-pass", "test"),
    failed("documented/dart-test-fail", "test", "cart adds two prices"),
    failed("documented/dart-test-error", "test", "lib/cart.dart"),
    failed("documented/flutter-test-fail", "test", "shows the total"),
    failed("documented/flutter-analyze-fail", "lint", "lib/cart.dart avoid_print"),
  ],
  zig: [
    ended("recorded/zig-pass", "test"),
    ended("recorded/zig-test-pass", "test"),
    failed("recorded/zig-fail", "test", "cart.test.adds two prices", "cart.test.is positive"),
    failed("recorded/zig-test-fail", "test", "cart.test.adds two prices", "cart.test.is positive"),
    failed("recorded/zig-error", "build", "src/cart.zig"),
    diagnosed("recorded/zig-panic", "cart.test.adds two prices"),
  ],
  bazel: [
    ended("recorded/bazel-pass", "test"),
    ended("recorded/bazel-cached-pass", "test"),
    ended("recorded/bazel-empty", "test", "empty"),
    ended("recorded/bazel-build-pass", "build"),
    failed("recorded/bazel-fail", "test", "//:cart_test"),
    failed("recorded/bazel-error", "test", "Executing genrule //:checked"),
    failed("recorded/bazel-build-fail", "build", "Executing genrule //:checked"),
  ],
  jvm: [
    ended("recorded/sbt-pass", "test"),
    ended("recorded/sbt-empty", "test", "empty"),
    failed("recorded/sbt-fail", "test", "CartSuite > adds two prices", "CartSpec > should add two prices"),
    failed("recorded/sbt-error", "build", "/demo/src/main/scala/shop/Cart.scala"),
    failed("recorded/sbt3-error", "build", "/demo/src/main/scala/shop/Cart.scala E006"),
    failed("recorded/ktlint", "lint", "/demo/src/Cart.kt standard:no-wildcard-imports"),
    failed("recorded/detekt", "lint", "/demo/src/Cart.kt MagicNumber"),
    diagnosed("recorded/kotlinc", "src/Cart.kt"),
  ],
  javascript: [
    failed("recorded/deno-check-fail", "typecheck", "/demo/cart.ts TS2322"),
    failed("recorded/deno-lint-fail", "lint", "/demo/cart.ts no-var"),
    diagnosed("recorded/deno-fmt-fail", "/demo/cart.ts unformatted"),
    failed("recorded/nx-two-fail", "test", "adds"),
  ],
  python: [
    ...["tox", "nox", "hatch"].flatMap((tool) => [
      ended(`recorded/${tool}-pass`, "test"),
      failed(`recorded/${tool}-fail`, "test", "tests/test_cart.py::test_adds"),
    ]),
    ...["tox", "nox"].flatMap((tool) => [failed(`recorded/${tool}-lint-fail`, "lint", "shop/__init__.py F401")]),
  ],
  general: [failed("recorded/pre-commit-fail", "lint")],
};
