import { defineFormat, type Format } from "../format.ts";
import { aider } from "./aider/index.ts";
import { atif } from "./atif/index.ts";
import { claudeCode } from "./claude/index.ts";
import { cline } from "./cline/index.ts";
import { codex } from "./codex/index.ts";
import { copilotCli } from "./copilot/index.ts";
import { cursor } from "./cursor/index.ts";
import { droid } from "./droid/index.ts";
import { geminiCli } from "./gemini/index.ts";
import { goose } from "./goose/index.ts";
import { openCode } from "./opencode/index.ts";
import { openHands } from "./openhands/index.ts";
import { pi } from "./pi/index.ts";
import { qwenCode } from "./qwen/index.ts";
import { vsCodeChat } from "./vscode/chat.ts";
import { vsCode } from "./vscode/index.ts";

/**
 * Formats that go by a record's structure come before those that go by text, which any transcript may quote. Of two
 * that look alike, the one with the stricter test comes first.
 */
export const builtInFormats: readonly Format[] = [
  ...[qwenCode, claudeCode, codex, vsCode, copilotCli, cursor, pi, droid],
  ...[goose, cline, openHands, vsCodeChat, atif, openCode, geminiCli, aider],
];

/** Plugins come first, and one that has a built-in format's name replaces that format. */
export function withBuiltIns(plugins: readonly Format[] = []): Format[] {
  const names = new Set(plugins.map((plugin) => defineFormat(plugin).name));
  return [...plugins, ...builtInFormats.filter(({ name }) => !names.has(name))];
}
