import type { ProjectFiles } from "@crossexamine/ecosystems";
import type { Repository } from "@crossexamine/verifier";
import type { FileIndex } from "./file-index.ts";
import type { History } from "./history.ts";

export interface SourceLine {
  file: string;
  text: string;
}

/** Everything that a validator may ask. Paths are relative to `root`. */
export interface Project extends ProjectFiles {
  root: string;
  /** Undefined for a folder that git does not manage. */
  repository: Repository | undefined;
  index: FileIndex;
  history: History;
  /** The text of an instruction file. Throws an `InputError` for one that is too large or is not text. */
  readInstructions(path: string): Promise<string | undefined>;
  /** Where a path really is, links followed; absolute if that is outside. Undefined for a dead link or a loop. */
  realPath(path: string): string | undefined;
  /** Whether the path is there although the index lacks it: ignored, empty, or behind a link or a submodule. */
  hasUnlisted(path: string): boolean;
  isIgnored(path: string): boolean;
  /** The lines of code and settings that hold a word, in any letter case. Undefined if the search failed. */
  search(word: string): Promise<SourceLine[] | undefined>;
  /** The same for a whole name, in its exact letter case. */
  linesNaming(name: string): Promise<SourceLine[] | undefined>;
}
