import { readFileSync, statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { join, relative } from "node:path";
import { InputError } from "@crossexamine/core";
import { checkKinds } from "@crossexamine/core/internal";
import { commandLine } from "@crossexamine/report/internal";
import { repositorySettingsFile, type Settings } from "@crossexamine/settings";
import { listSlowChecks, type SlowCheck } from "@crossexamine/supervisor";
import type { Repository } from "@crossexamine/verifier";
import { discoverCheck, git, type ProjectFiles } from "@crossexamine/verifier/internal";
import type { Place } from "../place.ts";
import { ok, type StatusLine, warning } from "./status.ts";

/** The files that a snapshot would hold, without the cost of taking one. */
async function workingFiles(repository: Repository): Promise<ProjectFiles> {
  const listing = await git(repository, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  if (!listing.ok) throw new InputError(listing.stderr, "Check that `git status` works.");
  const isFile = (path: string) => statSync(join(repository.root, path), { throwIfNoEntry: false })?.isFile();
  const deleted = await git(repository, ["ls-files", "-z", "--deleted"]);
  const paths = new Set(listing.stdout.split("\0"));
  for (const path of deleted.stdout.split("\0")) paths.delete(path);
  return {
    paths,
    read: async (path) =>
      paths.has(path) && isFile(path) ? readFileSync(join(repository.root, path), "utf8") : undefined,
  };
}

const tooSlow = ({ command, budgetSeconds }: SlowCheck): StatusLine =>
  warning({
    message: `${command} did not finish within ${budgetSeconds} s, so the hook skips it for a day.`,
    remedy: "Raise hook.budgetSeconds, or name a quicker command under checks.",
  });

const noTestCommand = warning({
  message: "No test command was found, so only tests that the agent ran itself can be rerun.",
  remedy: `Name one in ${repositorySettingsFile}: { "checks": { "test": "…" } }.`,
});

export async function checkChecks({ folder, repository }: Place, settings: Settings): Promise<StatusLine[]> {
  if (!repository) {
    const message = `${folder} is not in a git repository, so the hook examines nothing here.`;
    return [warning({ message, remedy: "Run cx inside one, or name one with --repo." })];
  }
  const files = await workingFiles(repository);
  const start = relative(repository.root, await realpath(folder)) || ".";
  const findings: StatusLine[] = [];
  const missing: string[] = [];
  for (const kind of checkKinds) {
    const configured = settings.checks[kind];
    const detected = configured ? undefined : await discoverCheck(kind, files, start);
    if (configured) findings.push(ok(`${kind}: ${configured} (from ${repositorySettingsFile})`));
    else if (detected) findings.push(ok(`${kind}: ${commandLine(detected)}`));
    else if (kind === "test") findings.push(noTestCommand);
    else missing.push(kind);
  }
  if (missing.length > 0)
    findings.push(ok(`${missing.join(", ")}: no command found; the setting "checks" can name one`));
  const skipped = listSlowChecks(repository.stateDir).filter(
    ({ budgetSeconds }) => budgetSeconds >= settings.hook.budgetSeconds,
  );
  return [...findings, ...skipped.map(tooSlow)];
}
