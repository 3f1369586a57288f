import type { Extra } from "@crossexamine/slicer";
import { InvalidArgumentError } from "commander";
import type { TranscriptOptions } from "../transcripts.ts";

export const extras: Extra[] = ["usage", "contents", "todos", "durations"];
export const includable: string[] = [...extras, "rewound", "inherited"];

export interface SliceOptions extends TranscriptOptions {
  last?: number;
  maxChars: number;
  with?: string[];
  markdown?: boolean;
  atif?: boolean;
  list?: boolean;
  everywhere?: boolean;
  json?: boolean;
}

export function parseIncluded(text: string, earlier: string[] = []): string[] {
  const names = text.split(",").flatMap((name) => (name.trim() === "all" ? includable : name.trim()));
  if (names.every((name) => includable.includes(name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`Choose from: ${includable.join(", ")}, all.`);
}
