import { InputError } from "@crossexamine/core";
import type { Repository } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import type { Subject } from "../shared/subject.ts";

export interface Release {
  name: string;
  commit: string;
  /** YYYY-MM-DD */
  date: string;
}

interface Tag extends Release {
  /** What stands before the version, such as a package's name. */
  family: string;
  numbers: number[];
  /** Such as `-rc.1`. Empty for a final release. */
  stage: string;
}

const versioned = /^(.*?)[-_/@]?v?\.?(\d+(?:\.\d+)+|(?<=v)\d+)((?:[-.]?[a-z].*|[-+].*)?)$/i;
/** These follow a release, and do not precede it. */
const afterRelease = /^(?:[-.]?(?:post|final)|\+)/i;

function parseTag(line: string): Tag[] {
  const [name = "", date = "", ...objects] = line.split(" ");
  const [, prefix = "", version, stage = ""] = versioned.exec(name) ?? [];
  // An annotated tag adds the object that it points to.
  const [type, commit = ""] = objects.filter(Boolean).slice(-2);
  if (!version || type !== "commit") return [];
  const family = prefix.replace(/^(?:releases?|rel|version)$/i, "");
  return [{ name, commit, date, family, numbers: version.split(".").map(Number), stage }];
}

const isPrerelease = ({ stage }: Tag) => stage !== "" && !afterRelease.test(stage);

function byVersion(a: Tag, b: Tag): number {
  const length = Math.max(a.numbers.length, b.numbers.length);
  const difference = Array.from({ length }, (_, n) => (a.numbers[n] ?? 0) - (b.numbers[n] ?? 0)).find(Boolean);
  const byStage = Number(isPrerelease(b)) - Number(isPrerelease(a));
  return difference ?? (byStage || a.stage.localeCompare(b.stage, "en", { numeric: true }));
}

/** In a monorepo, the tags of the package that the fix changes. Otherwise the largest family. */
function familyFor(tags: Tag[], changed: string[]): string | undefined {
  const folders = new Set(changed.flatMap((path) => path.split("/").slice(0, -1)));
  const size = (family: string) => tags.filter((tag) => tag.family === family).length;
  const families = [...new Set(tags.map(({ family }) => family))].sort((a, b) => size(b) - size(a));
  const isPackage = (family: string) => folders.has(family.split("/").at(-1) ?? "");
  return (families.length > 1 && families.find(isPackage)) || families[0];
}

/** The release tags, oldest version first. */
export async function findReleases(
  { fixed: { repository }, opening }: Subject,
  { tags: pattern, prereleases }: { tags?: string; prereleases?: boolean },
): Promise<Release[]> {
  const format = "%(refname:strip=2) %(creatordate:short) %(objecttype) %(objectname) %(*objecttype) %(*objectname)";
  const { stdout } = await git(repository, ["for-each-ref", `--format=${format}`, `refs/tags/${pattern ?? ""}`]);
  const all = stdout.split("\n").flatMap(parseTag);
  const tags = prereleases || all.every(isPrerelease) ? all : all.filter((tag) => !isPrerelease(tag));
  const changed = opening.change.files.map(({ path }) => path);
  const family = familyFor(tags, changed);
  const sorted = tags.filter((tag) => pattern !== undefined || tag.family === family).sort(byVersion);
  // A moving tag such as `v2` shares its commit with the release that it stands for.
  const isAlias = (tag: Tag) =>
    sorted.some(({ commit, numbers }) => commit === tag.commit && numbers.length > tag.numbers.length);
  const releases = sorted.filter((tag) => !isAlias(tag)).map(({ name, commit, date }) => ({ name, commit, date }));
  if (releases.length > 0) return releases;
  throw new InputError(
    `The repository has no tag that names a version${pattern ? ` and matches ${pattern}` : ""}`,
    repository.detached
      ? "Prove the bug in a clone of the project, which has its history."
      : "Fetch its tags with `git fetch --tags`, or list revisions with --rev, oldest first.",
  );
}

export async function namedReleases(repository: Repository, revisions: readonly string[]): Promise<Release[]> {
  const releases: Release[] = [];
  for (const name of revisions) {
    const { ok, stdout } = await git(repository, ["log", "-1", "--format=%H %cs", "--end-of-options", name, "--"]);
    const [commit, date] = stdout.trim().split(" ");
    if (!ok || !commit || !date) {
      throw new InputError(`${JSON.stringify(name)} is not a revision here`, "Name a commit, branch or tag.");
    }
    releases.push({ name, commit, date });
  }
  return releases;
}

/** The place of the last release that the buggy commit descends from, or -1. The bug is most likely there. */
export async function lastBefore({ fixed: { repository }, opening }: Subject, releases: Release[]): Promise<number> {
  const merged = `--merged=${opening.check.buggy.commit ?? "HEAD"}`;
  const { stdout } = await git(repository, ["for-each-ref", "--format=%(refname:strip=2)", merged, "refs/tags"]);
  const names = new Set(stdout.split("\n"));
  return releases.findLastIndex(({ name }) => names.has(name));
}
