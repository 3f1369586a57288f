import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { readSnapshotFile } from "@crossexamine/verifier";
import type { CheckedFact } from "../hearing.ts";
import type { Project } from "./project.ts";

export type Observed = Omit<CheckedFact, "check">;

export const seen = (observation: string): Observed => ({ settled: true, observation });
export const unsettled = (observation: string): Observed => ({ settled: false, observation });

const shownLines = 3;
const longestLine = 200;

/** The path in the snapshot's own spelling, unless it leads outside. */
export function inside(path: string): string | undefined {
  const normal = posix.normalize(path.trim()).replace(/(?<=.)\/$/, "");
  return /^(?:[/~]|\.\.(?:\/|$))|\p{Cc}/u.test(normal) ? undefined : normal;
}

export const holdsFolder = ({ paths }: Project, folder: string): boolean =>
  folder === "." || [...paths].some((path) => path.startsWith(`${folder}/`));

function existsOnDisk({ workspace }: Project, path: string): boolean {
  try {
    return Boolean(lstatSync(join(workspace.repository.root, path)));
  } catch {
    return false;
  }
}

/** A snapshot lacks ignored files and whatever is behind a link or in a submodule, so such a path may still exist. */
function absence(path: string, project: Project): Observed {
  const behindEntry = [...project.paths].some((entry) => path.startsWith(`${entry}/`));
  if (behindEntry || /[*?]/.test(path) || existsOnDisk(project, path)) {
    return unsettled(`${path} is not a path that a snapshot covers.`);
  }
  const namesakes = [...project.paths].filter((entry) => posix.basename(entry) === posix.basename(path));
  const hint = namesakes.length > 0 ? ` Files of that name: ${namesakes.slice(0, shownLines).join(", ")}.` : "";
  return seen(`${path} does not exist.${hint}`);
}

export function lookForPath(path: string, project: Project): Observed {
  if (project.paths.has(path)) return seen(`The file ${path} exists.`);
  return holdsFolder(project, path) ? seen(`The folder ${path} exists.`) : absence(path, project);
}

/** Secrets are masked before the search, so that a seat cannot test guesses at one. */
export async function lookForText(path: string, text: string, project: Project, mask: (text: string) => string) {
  const wanted = text.trim().replaceAll("\r\n", "\n");
  if (wanted === "") return unsettled("No text was given to look for.");
  if (!project.paths.has(path))
    return holdsFolder(project, path) ? unsettled(`${path} is a folder.`) : absence(path, project);
  if (project.secretFiles.has(path)) return unsettled(`${path} is a secret file, and is not searched.`);

  const content = await readSnapshotFile(project.snapshot, path);
  if (content === undefined || content.includes("\0")) return unsettled(`${path} is not a text file.`);

  const source = content.replaceAll("\r\n", "\n");
  const masked = mask(source);
  const shown = JSON.stringify(wanted);
  const at = masked.indexOf(wanted);
  if (at < 0) {
    const caveat = masked === source ? "" : ", outside its masked secrets";
    return seen(`${path} does not contain the exact text ${shown}${caveat}.`);
  }
  const number = masked.slice(0, at).split("\n").length;
  const line = masked.split("\n")[number - 1]?.trim().slice(0, longestLine);
  return seen(`${path} contains ${shown}, first on line ${number}: ${line}`);
}
