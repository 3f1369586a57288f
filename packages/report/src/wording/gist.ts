import type { Claim, ClaimKind } from "@crossexamine/core";
import { oneLine } from "../text.ts";

const gists: Partial<Record<ClaimKind, string>> = {
  tests_pass: "tests pass",
  build_passes: "the build passes",
  typecheck_passes: "the type check passes",
  lint_passes: "lint passes",
  file_created: "created",
  file_deleted: "deleted",
  committed: "committed",
  pushed: "pushed",
  bug_fixed: "a test shows the fix",
  tests_added: "tests were added",
  failure_is_old: "the failure is older than this turn",
  no_regressions: "no test newly fails",
  file_updated: "changed",
};

/** What a verdict is about. The claim's sentence may say more than was checked. */
export function gistOf({ kind, text, path, scope, subject }: Claim): string {
  const gist = gists[kind] ?? `"${oneLine(text, 80)}"`;
  if (kind === "text_absent" && subject) return `${oneLine(subject, 80)} is gone`;
  if (kind === "file_created" || kind === "file_deleted" || kind === "file_updated")
    return `${gist} ${oneLine(path ?? "a file", 80)}`;
  return scope?.names?.length ? `${gist} (${oneLine(scope.names.join(", "), 80)})` : gist;
}
