import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { familyOf, findSeats, independentSeats, seatNamed, strongestSeat, withModel } from "../src/index.ts";

const local = "http://127.0.0.1:11434/v1";
const seatOf = (config, env = {}) => findSeats({ mine: config }, env)[0];

test.each([
  ["claude-opus-5-6", "anthropic"],
  ["us.anthropic.claude-sonnet-4-6-v1:0", "anthropic"],
  ["claude-code", "anthropic"],
  ["gpt-6.2-sol", "openai"],
  ["o4-mini", "openai"],
  ["gpt-oss:20b", "openai"],
  ["models/gemini-3-pro-preview", "google"],
  ["gemma3:12b", "google"],
  ["Qwen/Qwen2.5-Coder-7B-Instruct-GGUF", "qwen"],
  ["openai/deepseek-r1-distill-llama-70b", "deepseek"],
  ["meta-llama/Llama-4-Scout", "meta"],
  ["dolphin", undefined],
  ["copilot", undefined],
])("%s is of the family %s", (model, family) => {
  expect(familyOf(model)).toBe(family);
});

test("finds CLIs and keys without running anything, after the configured seats", () => {
  const marker = join(tempDir(), "ran");
  const program = `#!/bin/sh\n: > ${marker}\n`;
  const env = {
    PATH: tempDir({ claude: program, codex: program, gemini: "no program" }),
    GEMINI_API_KEY: "secret-value",
    OPENAI_API_KEY: " ",
  };
  const seats = findSeats({ codex: { transport: "codex-cli", model: "gpt-5.5" } }, env);

  expect(seats.map(({ name, family, foundIn }) => [name, family, foundIn])).toEqual([
    ["codex", "openai", "settings"],
    ["claude", "anthropic", "path"],
    ["google", "google", "environment"],
  ]);
  expect(JSON.stringify(seats)).not.toContain("secret-value");
  expect(existsSync(marker)).toBe(false);
});

test("ignores a program that only a relative entry of PATH leads to", () => {
  expect(findSeats({}, { PATH: relative(".", tempDir({ claude: "#!/bin/sh\n" })) })).toEqual([]);
});

test("lends a vendor's key only to that vendor's address", () => {
  expect(seatOf({ transport: "openai", model: "gpt-5.5" }, { OPENAI_BASE_URL: local })).toMatchObject({
    apiKeyEnv: "OPENAI_API_KEY",
    baseUrl: local,
  });
  expect(seatOf({ transport: "openai", baseUrl: local }).apiKeyEnv).toBeUndefined();
  expect(seatOf({ transport: "anthropic", baseUrl: local }).apiKeyEnv).toBeUndefined();
});

test("a family comes from the settings, then the model, then the transport", () => {
  expect(seatOf({ transport: "openai", model: "qwen3", family: " Claude" }).family).toBe("anthropic");
  expect(seatOf({ transport: "codex-cli", model: "qwen3", localProvider: "ollama" }).family).toBe("qwen");
  expect(seatOf({ transport: "claude-cli" }, { ANTHROPIC_MODEL: "glm-5" }).family).toBe("zhipu");
  expect(seatOf({ transport: "openai", model: "house-model", baseUrl: local }).family).toBeUndefined();
  expect(withModel(seatOf({ transport: "codex-cli" }), "kimi-k2").family).toBe("moonshot");
});

test("an independent seat is of a known, other family than a known author", () => {
  const seats = findSeats(
    {
      proxy: { transport: "openai", model: "anthropic/claude-opus-5-6", baseUrl: local },
      unknown: { transport: "openai", model: "house-model", baseUrl: local },
      codex: { transport: "codex-cli" },
    },
    {},
  );
  expect(independentSeats(seats, "claude-sonnet-5-6").map(({ name }) => name)).toEqual(["codex"]);
  expect(independentSeats(seats, "opencode")).toEqual([]);
});

test.each([
  ["claude-haiku-5-5", "gpt-6.2-sol"],
  ["claude-sonnet-5-6", "gemini-3.1-pro-preview"],
  ["qwen3:8b", "gemini-3.5-flash"],
  ["gpt-oss:20b", "deepseek-v4"],
])("%s is weaker than %s", (...models) => {
  const [weak, strong] = models.map((model) => seatOf({ transport: "openai", model, baseUrl: local }));
  expect(strongestSeat(weak, strong)).toBe(strong);
  expect(strongestSeat(strong, weak)).toBe(strong);
});

test("tells a seat that is absent from one that is misspelt", () => {
  const seats = findSeats({ mine: { transport: "claude-cli" } }, {});
  expect(() => seatNamed(seats, "codex")).toThrow(expect.objectContaining({ name: "SeatError" }));
  expect(() => seatNamed(seats, "mien")).toThrow(
    expect.objectContaining({ name: "InputError", remedy: "Choose from: mine." }),
  );
});
