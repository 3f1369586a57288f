import { resolve } from "node:path";
import { detect } from "./detect.ts";
import { type Problem, TranscriptError } from "./errors.ts";
import type { Format } from "./format.ts";
import { withBuiltIns } from "./formats/index.ts";
import { splitFragment, withFile } from "./io/files.ts";
import type { Extra, Turn } from "./model.ts";
import { attachOutputFiles } from "./output-files.ts";
import { readLastTurns, readTurns, type Source } from "./read.ts";
import { attachSubagents } from "./subagents.ts";

const OWN_BOUNCE_PREFIXES = ["[crossexamine]", "Crossexamine:"];

const EXTRAS: readonly Extra[] = ["usage", "contents", "todos", "durations"];

export interface OpenOptions {
  /** Further facts to read. Those that are left out cost nothing. */
  include?: readonly Extra[] | "all";
  /** A format's name, to skip detection. */
  format?: string;
  /** Plugins, tried before the built-in formats. */
  formats?: readonly Format[];
  /** How other hooks' bounces begin. Some agents record a bounce just as they do a prompt. */
  bouncePrefixes?: readonly string[];
  /** Called for each record that is skipped in the part of the file that is read. */
  onProblem?: (problem: Problem) => void;
}

/** A transcript keeps no file open. Each call reads the file as it is at that moment. */
export interface Transcript {
  path: string;
  format: string;
  /** Oldest first. */
  lastTurns(count: number): Promise<Turn[]>;
  turns(): AsyncIterable<Turn>;
}

function formatNamed(name: string, formats: Format[]): Format {
  const format = formats.find((candidate) => candidate.name === name);
  if (format) return format;
  const remedy = `Choose from: ${formats.map((candidate) => candidate.name).join(", ")}.`;
  throw new TranscriptError("unknown_format_name", `No transcript format is named "${name}".`, remedy);
}

function extrasOf({ include = [] }: OpenOptions): Set<Extra> {
  if (include === "all") return new Set(EXTRAS);
  if (Array.isArray(include) && include.every((name) => EXTRAS.includes(name))) return new Set(include);
  throw new RangeError(`"include" must be "all" or a list of ${EXTRAS.join(", ")}, not ${JSON.stringify(include)}.`);
}

/** Detects a transcript's format from its content. Throws `TranscriptError` if it cannot be read at all. */
export async function openTranscript(path: string, options: OpenOptions = {}): Promise<Transcript> {
  const formats = withBuiltIns(options.formats);
  const named = options.format === undefined ? undefined : formatNamed(options.format, formats);
  const { file, fragment } = await splitFragment(path);
  const source: Source = {
    ...(await withFile(file, (opened) => detect(path, opened, formats, named))),
    path: resolve(path),
    file: resolve(file),
    fragment,
    asSubagent: false,
    extras: extrasOf(options),
    bouncePrefixes: [...OWN_BOUNCE_PREFIXES, ...(options.bouncePrefixes ?? []).filter(Boolean)],
    onProblem: options.onProblem ?? (() => {}),
  };
  const complete = async (turn: Turn) => attachOutputFiles(await attachSubagents(turn, source), source);

  return {
    path,
    format: source.format.name,
    async lastTurns(count) {
      if (!(count >= 0 && Math.floor(count) === count)) {
        throw new RangeError(`The number of turns must be a whole number, 0 or more, not ${count}.`);
      }
      const turns = count === 0 ? [] : await readLastTurns(source, count);
      for (const turn of turns) await complete(turn);
      return turns;
    },
    async *turns() {
      for await (const turn of readTurns(source)) yield complete(turn);
    },
  };
}
