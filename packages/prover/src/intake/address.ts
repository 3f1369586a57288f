import { InputError } from "@crossexamine/core";
import { workingTree } from "../states.ts";

const withScheme = /^[a-z][a-z0-9+.-]*:(?:\/\/|:)/i;
const scpStyle = /^[\w.-]+@[\w.-]+:/;
const commitId = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;

export const cloneIt = "Clone the repository yourself, and give --repo its folder.";

/** Whether the text is meant as an address, allowed or not, and not as a folder. */
export const isRemote = (repo: string | undefined): repo is string =>
  repo !== undefined && (withScheme.test(repo) || scpStyle.test(repo));

/** The address in its plain form. No message repeats it, since it may hold a secret. */
export function requireHttps(address: string): string {
  if (!/^https:\/\//i.test(address)) {
    throw new InputError("A remote repository is fetched only over HTTPS", `Give its https:// address. Or: ${cloneIt}`);
  }
  const url = /[\s\p{Cc}\\]/u.test(address) || !URL.canParse(address) ? undefined : new URL(address);
  if (!url) throw new InputError("The repository's address is not a valid URL", "Give it as https://HOST/PATH.");
  if (url.username || url.password) throw new InputError("The repository's address holds credentials", cloneIt);
  if (url.search || url.hash) {
    throw new InputError("The repository's address has a query or a fragment", "Give it as https://HOST/PATH.");
  }
  return `${url.origin}${url.pathname.replace(/(?<!\/)\/+$/, "")}`;
}

/** A branch or tag can move, and a short id can come to mean another commit. */
export function requireCommitIds(revisions: readonly (string | undefined)[]): string[] {
  const given = revisions.filter((name) => name !== undefined);
  const wrong = given.find((name) => !commitId.test(name) || name.length !== given[0]?.length);
  if (given.length > 0 && wrong === undefined) return [...new Set(given.map((id) => id.toLowerCase()))];
  throw new InputError(
    wrong === undefined || wrong === workingTree
      ? "A commit is missing: a remote repository has no working tree or branch to stand in"
      : `${JSON.stringify(wrong)} is not a full commit id`,
    "Name each state of a remote repository by its full commit id; `git ls-remote URL` shows those of branches and tags.",
  );
}
