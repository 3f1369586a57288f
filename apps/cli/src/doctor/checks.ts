import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { checkKinds, InputError } from "@crossexamine/core";
import { instructionPaths } from "@crossexamine/core/internal";
import type { ProjectFiles } from "@crossexamine/ecosystems";
import type { LeftOut, ProjectCheck } from "@crossexamine/ecosystems/checks";
import { commandLine } from "@crossexamine/report";
import { repositorySettingsFile, type Settings } from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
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

const noTestCommand = warning({
  message: "No test command was found, so only tests that the agent ran itself can be rerun.",
  remedy: `Name one in ${repositorySettingsFile}: { "checks": { "test": "…" } }.`,
});

const noCommandFor = (kinds: string[]) =>
  warning({
    message: `No command was found for: ${kinds.join(", ")}.`,
    remedy: `Name one under "checks" in ${repositorySettingsFile}, or say there that the project has none: { "checks": { "${kinds[0]}": false } }.`,
  });

async function instructionsIn({ paths, read }: ProjectFiles) {
  const names = new Set(instructionPaths.map((path) => basename(path)));
  const found = [...paths].filter(
    (path) => path.split("/").some((part) => names.has(part)) && /\.mdc?$|rules$/.test(path),
  );
  return Promise.all(found.map(async (path) => ({ path, text: (await read(path)) ?? "" })));
}

function foundLine({ name, check, declaredIn }: ProjectCheck): StatusLine {
  if (check.foundIn === "settings") return ok(`${name}: ${commandLine(check)} (from ${repositorySettingsFile})`);
  return ok(`${check.kind}: ${name} (from ${declaredIn.join(", ")})`);
}

/** One line for each reason and file, since a workflow may have dozens of steps that install. */
function leftOutLines(leftOut: LeftOut[]): StatusLine[] {
  const groups = new Map<string, LeftOut[]>();
  for (const each of leftOut) {
    const reason =
      each.command === each.declaredIn ? `Left out, as ${each.why}` : `Left out of ${each.declaredIn}, as ${each.why}`;
    groups.set(reason, [...(groups.get(reason) ?? []), each]);
  }
  return [...groups].map(([reason, members]) => {
    const message = `${reason}: ${members.map(({ command }) => command).join("; ")}`;
    const remedy = `Install it, or drop the check in ${repositorySettingsFile}: { "checks": { ${JSON.stringify(members[0]?.command)}: false } }.`;
    return members.some(({ isMissed }) => isMissed) ? warning({ message, remedy }) : ok(message);
  });
}

export async function checkChecks({ folder, repository }: Place, settings: Settings): Promise<StatusLine[]> {
  if (!repository) {
    const message = `${folder} is not in a git repository, so the hook examines nothing here.`;
    return [warning({ message, remedy: "Run cx inside one, or name one with --repo." })];
  }
  const files = await workingFiles(repository);
  const { findProjectChecks, installedIn } = await import("@crossexamine/ecosystems/checks");
  const { checks, leftOut } = await findProjectChecks(files, {
    installed: installedIn(repository.root),
    configured: settings.checks,
    dropped: settings.droppedChecks,
    instructions: await instructionsIn(files),
  });
  const missing = checkKinds.filter(
    (kind) => !settings.droppedChecks.includes(kind) && !checks.some(({ check }) => check.kind === kind),
  );
  const others = missing.filter((kind) => kind !== "test");
  const lines = [
    ...checks.map(foundLine),
    ...(missing.includes("test") ? [noTestCommand] : []),
    ...(others.length > 0 ? [noCommandFor(others)] : []),
    ...leftOutLines(leftOut),
  ];

  return lines;
}
