import type { Repository } from "../git/repository.ts";
import { storeGit } from "./store.ts";

/** An examination speaks of few trees, and the listing of a large one takes many megabytes. */
const kept = 8;
const answers = new WeakMap<Repository, Map<string, Promise<string>>>();

/** Runs a git command whose answer never changes, since it names only trees. A recent answer is given again. */
export function askAboutTrees(repository: Repository, args: string[]): Promise<string> {
  const known = answers.get(repository) ?? new Map<string, Promise<string>>();
  answers.set(repository, known);
  const key = args.join(" ");
  const answer = known.get(key) ?? storeGit(repository, args);
  known.delete(key);
  known.set(key, answer);
  for (const oldest of [...known.keys()].slice(0, -kept)) known.delete(oldest);
  answer.catch(() => known.delete(key));
  return answer;
}
