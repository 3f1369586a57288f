import type { Project } from "./project.ts";
import type { Revision } from "./revisions.ts";

/** A file's text on both sides of one change. */
export interface Change extends Pick<Revision, "commit" | "age" | "path"> {
  before: string;
  after: string;
}

const revisionsPerRead = 4;

export async function readChange({ history, read }: Project, revision: Revision): Promise<Change> {
  const { commit, age, path } = revision;
  const textOf = (id: string | undefined) => (id === undefined ? "" : history.textOf(id));
  const [before, after = ""] = await Promise.all([
    textOf(revision.before),
    commit ? textOf(revision.after) : read(path),
  ]);
  return { commit, age, path, before, after };
}

/** The first of these revisions after which the file no longer held something. */
export async function firstLoss(project: Project, revisions: readonly Revision[], holds: (text: string) => boolean) {
  for (let start = 0, size = revisionsPerRead; start < revisions.length; start += size, size *= 2) {
    const changes = await Promise.all(revisions.slice(start, start + size).map((each) => readChange(project, each)));
    const loss = changes.find(({ before, after }) => !holds(after) && holds(before));
    if (loss) return loss;
  }
  return undefined;
}
