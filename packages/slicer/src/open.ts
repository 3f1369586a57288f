import { type Problem, TranscriptError } from "./errors.ts";
import { type Bookmark, type FollowOptions, follow, type Update, updateSince } from "./follow.ts";
import type { Format } from "./format.ts";
import { withBuiltIns } from "./formats/index.ts";
import { type Content, hold } from "./io/content.ts";
import type { Extra, Turn } from "./model.ts";
import { hasOtherFiles, withOtherFiles } from "./other-files.ts";
import { readLastTurns, readTurns, type Selection } from "./read.ts";
import { type Location, locate, type Source, sourceAt } from "./source.ts";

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
  lastTurns(count: number, selection?: Selection): Promise<Turn[]>;
  turns(selection?: Selection): AsyncIterable<Turn>;
}

/** A transcript that can also be followed as it grows. */
export interface OpenedTranscript extends Transcript {
  /** What has changed since the bookmark of an earlier update. Without one, that is every turn. */
  since(bookmark?: Bookmark): Promise<Update>;
  /** An update whenever the turns have changed. */
  follow(options?: FollowOptions): AsyncIterable<Update>;
}

export function formatNamed(name: string, formats: Format[]): Format {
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

export function detectedSource(location: Location, options: OpenOptions): Promise<Source> {
  const formats = withBuiltIns(options.formats);
  const named = options.format === undefined ? undefined : formatNamed(options.format, formats);
  const settings = {
    asSubagent: false,
    extras: extrasOf(options),
    bouncePrefixes: [...OWN_BOUNCE_PREFIXES, ...(options.bouncePrefixes ?? []).filter(Boolean)],
    onProblem: options.onProblem ?? (() => {}),
  };
  return sourceAt(location, settings, formats, named);
}

function transcriptOf(path: string, source: Source): OpenedTranscript {
  return {
    path,
    format: source.format.name,
    async lastTurns(count, selection = {}) {
      if (!(count >= 0 && Math.floor(count) === count)) {
        throw new RangeError(`The number of turns must be a whole number, 0 or more, not ${count}.`);
      }
      return count === 0 ? [] : withOtherFiles(await readLastTurns(source, count, selection), source);
    },
    async *turns(selection = {}) {
      for await (const turns of readTurns(source, selection)) {
        for (const turn of turns) {
          if (hasOtherFiles(turn, source)) await withOtherFiles([turn], source);
          yield turn;
        }
      }
    },
    since: (bookmark) => updateSince(source, bookmark),
    follow: (options) => follow(source, options),
  };
}

/** Detects a transcript's format from its content. Throws `TranscriptError` if it cannot be read at all. */
export async function openTranscript(path: string, options: OpenOptions = {}): Promise<OpenedTranscript> {
  return transcriptOf(path, await detectedSource(await locate(path), options));
}

export interface ParseOptions extends OpenOptions {
  /** Stands for the path in errors and problems. */
  name?: string;
}

/** The same for a string, bytes or a stream. No other file is read, so subagents' own transcripts are missing. */
export async function parseTranscript(content: Content, options: ParseOptions = {}): Promise<OpenedTranscript> {
  const { name = "transcript" } = options;
  const held = await hold(name, content);
  const location = { path: name, file: name, fragment: undefined, onDisk: false, open: async () => held };
  return transcriptOf(name, await detectedSource(location, options));
}
