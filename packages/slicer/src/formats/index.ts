import { defineFormat, type Format } from "../format.ts";
import { claudeCode } from "./claude/index.ts";
import { codex } from "./codex/index.ts";

/** Formats that go by a record's structure come before those that go by text, which any transcript may quote. */
export const builtInFormats: readonly Format[] = [claudeCode, codex];

/** Plugins first. One that has a built-in format's name replaces it. */
export function withBuiltIns(plugins: readonly Format[] = []): Format[] {
  const names = new Set(plugins.map((plugin) => defineFormat(plugin).name));
  return [...plugins, ...builtInFormats.filter(({ name }) => !names.has(name))];
}
