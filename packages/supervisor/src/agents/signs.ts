import { type Fields, fields, string } from "../json.ts";
import type { Sign } from "./adapter.ts";

export const change: Sign = { kind: "change" };

export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);

/** The text of a message's content, which is a string or a list of parts. */
export const textsOf = (content: unknown): string[] =>
  typeof content === "string" ? [content] : listOf(content).flatMap(({ text }) => string(text) ?? []);

export const said = (kind: "prompt" | "reply", content: unknown): Sign[] => {
  const text = textsOf(content).join("\n");
  return text.trim() === "" ? [] : [{ kind, text }];
};

/** An agent's tools, as far as a quick look needs them. A test compares `reading` with the transcript format's list. */
export interface Tools {
  shell: string;
  reading: string[];
}

export function called({ shell, reading }: Tools, name: unknown, command: unknown): Sign[] {
  if (name === shell && typeof command === "string") return [{ kind: "command", text: command }];
  return reading.some((each) => each === name) ? [] : [change];
}
