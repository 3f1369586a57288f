import type { Evidence, Failure, KnownRuling, ReasonFor } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import type { InstructionFile } from "../discovery/discover.ts";
import { conventionOf, personalFiles } from "../discovery/names.ts";
import type { Doubt, Mention } from "../extraction/mention.ts";
import type { FileIndex } from "../project/file-index.ts";
import { joinPath } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { unique } from "../text.ts";
import type { ManifestIndex } from "./manifests.ts";

/** A sign that the text means this repository as it is now. */
export type Sign =
  | "link"
  | "reference"
  | "script_call"
  | "successor"
  | "argument"
  | "located"
  | "holds_code"
  | "real_folder"
  | "true_neighbours"
  | "true_file";

export interface Assessment extends KnownRuling {
  /** The files that the verdict rests on. */
  files?: string[];
  commit?: string;
  /** What the repository shows should stand in the subject's place. */
  replacement?: string;
  /** Set if only the thing's absence refutes it: the signs that the mention itself shows. */
  absence?: Sign[];
  /** For a warning: the refutation that it becomes if an earlier state shows that the statement was true. */
  ifOnceTrue?: Assessment;
  runs?: Evidence[];
  failures?: Failure[];
}

export interface CheckedMention {
  file: InstructionFile;
  mention: Mention;
  outcome: Assessment;
}

export interface Context {
  project: Project;
  manifests: ManifestIndex;
  file: InstructionFile;
}

export const proven = (code: ReasonFor<"proven">, message: string, files: string[]): Assessment => ({
  ...ruling("proven", code, message),
  files: files.slice(0, 3),
});

export const unchecked = (code: ReasonFor<"insufficient_evidence">, message: string): Assessment =>
  ruling("insufficient_evidence", code, message);

export const refuted = (
  code: ReasonFor<"refuted">,
  message: string,
  details: Partial<Assessment> = {},
): Assessment => ({
  ...ruling("refuted", code, message),
  ...details,
});

const doubts: Record<Doubt, string> = {
  negated: "the text speaks against it",
  historical: "the text speaks of the past",
  dated: "the text may speak of the past",
  optional: "the text does not say that it must be there",
  elsewhere: "the text may mean another place than this repository",
  other_repository: "the text speaks of another repository",
  to_be_created: "it may be something to create",
  example: "it may be an example",
  planned: "it may be a plan",
};

export const doubted = (subject: string, doubt: Doubt): Assessment =>
  unchecked(doubt === "other_repository" ? "elsewhere" : doubt, `${subject} was not found, but ${doubts[doubt]}.`);

/** A true statement that could as well have been found absent. Names in code and links within the file seldom are. */
export const isTelling = ({ mention, outcome }: CheckedMention): boolean =>
  outcome.verdict === "proven" && mention.kind !== "symbol_exists" && !mention.subject.startsWith("#");

/** What a finding is about, without the line number or the `./` with which a path is written. */
export const nameIn = ({ mention }: CheckedMention): string =>
  mention.kind === "path_exists" && !mention.anchor ? joinPath(mention.path) : mention.subject;

export const lineOf = ({ document }: InstructionFile, { line }: Mention): string => document.lines[line - 1] ?? "";

const mostFormerFiles = 40;
const removedInstructions = new WeakMap<FileIndex, string[]>();

/** A formatter changes the spaces, the bullets and the emphasis of a line, and not what it says. */
const withoutLayout = (text: string) =>
  text
    .replace(/^[ \t]{0,40}(?:[-+]|\d{1,3}\.) |\*+/gm, "")
    .replace(/[ \t]+/g, " ")
    .trim();

/** The files that an instruction file's text may have come from. */
async function formerFilesOf({ project, file }: Context): Promise<string[]> {
  const { index } = await project.history.removals();
  const removed = removedInstructions.get(index) ?? [...index.files].filter((path) => conventionOf(path));
  removedInstructions.set(index, removed);
  return unique([...personalFiles.map((name) => joinPath(file.scope, name)), ...removed.slice(0, mostFormerFiles)]);
}

/** Whether the instructions already held this text when a commit took its subject away. */
export async function predates(context: Context, text: string, commit: string | undefined) {
  const textOf = (path: string) => context.project.history.textBefore(commit, path);
  const own = await textOf(context.file.path);
  // Projects often move their instructions from one agent's file to another's.
  const others = own === "" ? (await formerFilesOf(context)).map(textOf) : [];
  const wanted = withoutLayout(text);
  return [own, ...(await Promise.all(others))].some((earlier) => withoutLayout(earlier).includes(wanted));
}
