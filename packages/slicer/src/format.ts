import { TranscriptError } from "./errors.ts";
import type { Fields } from "./json.ts";
import type { Extra, SessionDetails, Turn } from "./model.ts";
import type { TurnWriter } from "./writer.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Search {
  /** The folder whose sessions are wanted, as an absolute path. */
  folder: string;
  /** The sessions of all folders are wanted. `folder` is then the root, and `contains` is always true. */
  everywhere: boolean;
  /** The ways an agent may have spelled it: with and without symbolic links, and in both Unicode forms. */
  spellings: string[];
  /** Whether a session begun in `cwd` belongs to the folder. */
  contains(cwd: string | undefined): boolean;
  env: Environment;
  home: string;
  /** Says that a store of sessions could not be read. */
  report(path: string, message: string): void;
}

/** Give the details that finding the session has shown anyway, such as those of a database's row. */
export interface FoundSession extends SessionDetails {
  path: string;
  /** Defaults to the file's time. */
  modifiedAt?: Date;
}

/** The two ends of a session's file. */
export interface Glimpse {
  path: string;
  /** The first 64 kB as text. */
  head: string;
  /** The JSON lines at the start of the file and at its end, in order. */
  records: Fields[];
}

/** Why a turn is not part of the session's own conversation. */
export type Marks = Pick<Turn, "rewound" | "inherited">;

export interface Links {
  id: string;
  parent: string;
  /** Whether this record shows a rewind if its parent is not the record before it. By default, any does. */
  goesBack?(record: Fields): boolean;
  /** Matches lines whose text alone shows that they are no rewind, so that they need not be parsed to find out. */
  goesOn?: RegExp;
}

export interface ReadContext {
  path: string;
  /** The transcript is being read on behalf of its parent's turn. */
  asSubagent: boolean;
}

export interface LineContext<Entry> extends ReadContext {
  /** The first record that `detect` accepted. It is there even when reading starts near the end. */
  header: Entry | undefined;
}

export interface DocumentContext extends ReadContext {
  /** `path` without its `#fragment`, which names one session in a file that holds many. */
  file: string;
  fragment: string | undefined;
  /** Says that a record was skipped. */
  report(offset: number, message: string): void;
}

interface FormatBase {
  /** Lower-case words joined by dashes. */
  name: string;
  /** The exact names of the agent's tools that change no file of the project. Any other tool counts as writing. */
  readOnlyTools?: readonly string[];
  /** The folder's main sessions. */
  discover?(search: Search): Promise<FoundSession[]>;
  /** A session's details for a list. For a line format, those that are missing are taken from its first turn. */
  summarise?(glimpse: Glimpse): SessionDetails | Promise<SessionDetails>;
  /** For rewound and inherited turns that their own records do not show to be so. Returns the test for each turn. */
  marker?(glimpse: Glimpse): ((turn: Turn) => Marks) | Promise<(turn: Turn) => Marks>;
  /** The folder that belongs to this session alone. A call's `outputFile` is read only if it lies there. */
  sessionFolder?(path: string): string;
  /** Where a subagent's transcript may be. Paths outside the parent's folder tree and its `sessionFolder` are ignored. */
  subagentPaths?(id: string, parentPath: string): string[] | Promise<string[]>;
  /** For an id that stands for a group of subagents: the transcripts of them all. */
  subagentGroup?(id: string, parentPath: string): string[] | Promise<string[]>;
}

interface LineFormat<Entry> extends FormatBase {
  /** Whether this record, one of the file's first, shows that the file is in this format. */
  detect(record: Entry): boolean;
  /**
   * Whether a new reader that starts at this record gives the same turns from here on as one that read everything.
   * It is usually true of a prompt. Without this method the last turn costs a read of the whole file.
   */
  isBoundary?(record: Entry, header: Entry | undefined): boolean;
  /** Text that is in every line at which the reader calls `rewind`. A file without it is read only once. */
  rewindMark?: string;
  /** Returns the function that is given each record in order. */
  reader(writer: TurnWriter, context: LineContext<Entry>): (record: Entry) => void;
}

/** An append-only file with one JSON object on each line. */
export interface JsonLinesFormat extends LineFormat<Fields> {
  kind: "json-lines";
  /**
   * For records that form a tree: the names of the fields that hold a record's id and its parent's. A turn is rewound
   * if the way from a later record to its parent leads around it.
   */
  links?: Links;
  /**
   * Given what the caller wants, a pattern for the openings of lines that the reader has no use for. Such a line is not
   * parsed, unless it is cut short or holds `recordOpening` again, as it does when a write was torn.
   */
  unused?: { pattern(wants: (extra: Extra) => boolean): RegExp | undefined; recordOpening: string };
}

/** An append-only text file. Each line is a record, blank ones included. */
export interface TextLinesFormat extends LineFormat<string> {
  kind: "text-lines";
}

/** A file that must be read whole. */
export interface DocumentFormat extends FormatBase {
  kind: "document";
  /** `head` is the file's first 64 kB. `file` is its path, which is only a name where a string or stream is read. */
  detect(head: string, file: string): boolean;
  read(writer: TurnWriter, context: DocumentContext): void | Promise<void>;
}

export type Format = JsonLinesFormat | TextLinesFormat | DocumentFormat;

const KINDS = ["json-lines", "text-lines", "document"];

function faultOf(format: Format): string | undefined {
  if (typeof format !== "object" || format === null) return "it is not an object";
  if (typeof format.name !== "string" || !/^[a-z][a-z0-9-]*$/.test(format.name)) {
    return `its name must be lower-case words joined by dashes, not ${JSON.stringify(format.name)}`;
  }
  if (!KINDS.includes(format.kind)) return `the kind of "${format.name}" must be one of ${KINDS.join(", ")}`;
  const { readOnlyTools = [] } = format;
  if (!Array.isArray(readOnlyTools) || readOnlyTools.some((name) => typeof name !== "string")) {
    return `the readOnlyTools of "${format.name}" must be a list of names`;
  }
  const reading = format.kind === "document" ? { read: format.read } : { reader: format.reader };
  const missing = Object.entries({ detect: format.detect, ...reading }).find(
    ([, value]) => typeof value !== "function",
  );
  return missing && `"${format.name}" has no ${missing[0]} method`;
}

/** Checks a format's shape and returns it. Nothing is registered: pass it in the `formats` option. */
export function defineFormat(format: Format): Format {
  const fault = faultOf(format);
  if (!fault) return format;
  throw new TranscriptError(
    "invalid_format",
    `A format plugin is invalid: ${fault}.`,
    "A format needs a name, a kind, detect() and either reader() or read().",
  );
}
