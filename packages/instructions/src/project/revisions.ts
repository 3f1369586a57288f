/** A commit's id, or undefined for a change that is not committed yet. */
export type Commit = string | undefined;

/** What one commit did to one file. */
export interface Revision {
  commit: Commit;
  /** How many commits are newer. It is 0 for a change that is not committed. */
  age: number;
  path: string;
  /** Git's letter for the change. */
  status: string;
  /** The ids of the file's content. Git gives none for a file that is absent, or that is read from the working tree. */
  before: string | undefined;
  after: string | undefined;
}

export const markedFormat = "--format=%x01%H";

/** Splits a log into commits. What stands before the first mark is the uncommitted change. */
export function byCommit(output: string): { commit: Commit; body: string }[] {
  return output.split("\u0001").map((part, position) => {
    const commit = position === 0 ? undefined : /^[0-9a-f]*/.exec(part)?.[0];
    return { commit, body: part.slice(commit?.length ?? 0) };
  });
}

const rawRecord = /:\d{6} \d{6} (\w{40,64}) (\w{40,64}) (\w)\0([^\0]+)\0/g;
const idOf = (id = "") => (/^0+$/.test(id) ? undefined : id);

/** Reads the format of `--raw -z`. */
export const parseRevisions = (output: string): Revision[] =>
  byCommit(output).flatMap(({ commit, body }, age) =>
    [...body.matchAll(rawRecord)].map(([, before, after, status = "", path = ""]) => ({
      commit,
      age,
      path,
      status,
      before: idOf(before),
      after: idOf(after),
    })),
  );

/** Reads the answers of `cat-file --batch`, which are given as one character for each byte. What is missing is empty. */
export function parseObjects(output: string, names: readonly string[]): Map<string, string> {
  let position = 0;
  return new Map(
    names.map((name) => {
      const start = output.indexOf("\n", position) + 1 || output.length;
      const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.slice(position, start)) ?? [];
      position = size === undefined ? start : start + Number(size) + 1;
      return [name, type === "blob" ? output.slice(start, position - 1) : ""];
    }),
  );
}
