import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const { paths } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8")).compilerOptions;

// Tests import workspace packages from source, through the same table as the type checker.
const alias = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace("*", "([^/]+)")}$`),
  replacement: fileURLToPath(new URL(target, import.meta.url)).replace("*", "$1"),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**", "test/install/**"],
    // Tests start real processes; these limits catch hangs and say nothing about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
  },
});
