import { claimKindOfCheck } from "@crossexamine/core";
import { commandWords, ecosystems, recogniseCheck } from "@crossexamine/ecosystems";
import { expect, test } from "vitest";
import { extractClaims } from "../src/index.ts";

const commands = ecosystems().flatMap(({ commands }) => commands?.tools?.flatMap((tool) => tool.commands) ?? []);
const checks = commands.flatMap((command) => {
  const { kinds: [kind] = [], formatter } = recogniseCheck(command.split(" ")) ?? {};
  return kind && !formatter ? [[command, kind]] : [];
});

// A failure here means that the tool needs a stem in `@crossexamine/ecosystems/names`.
test.each(checks)("`%s` passes is a claim of its %s check", (command, kind) => {
  expect(extractClaims(`\`${command}\` passes.`)[0]).toMatchObject({ kind: claimKindOfCheck[kind], command });
});

test.each([...commandWords().mentions])("%s needs no backticks to name its %s check", (name, kind) => {
  expect(extractClaims(`${name} passes.`)).toMatchObject([{ kind: claimKindOfCheck[kind] }]);
});

test.each(["xcodebuild -scheme Shop test", "zig build test", "cd api && timeout 60 uv run pytest -q"])(
  "`%s` passes is a claim of tests",
  (command) => expect(extractClaims(`\`${command}\` passes.`)).toMatchObject([{ kind: "tests_pass" }]),
);
