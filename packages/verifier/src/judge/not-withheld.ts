import { basename, dirname, isAbsolute, relative } from "node:path";
import type { RunEvidence } from "@crossexamine/core";
import { isMissingOnDisk, type ProjectFiles, readsEnvironment } from "@crossexamine/ecosystems";
import type { Withheld } from "../run/provisions.ts";

const capitals = /\b[A-Z][A-Z\d_]{2,}\b/g;
/** A line that repeats an error without saying what it missed: its bare code, or its text cut short. */
const echo = /^code: '\w+',?$|\.\.\.$/;
const envFile = /(?<![\w.])\.env\b/;

/** The line names variables, and the user has none of them. */
function namesUnsetVariables(line: string, { variables }: Withheld): boolean {
  const names = line.match(capitals) ?? [];
  const isNamed = names.some((name) => readsEnvironment(line) || name.includes("_") || line.includes(`'${name}'`));
  return isNamed && !envFile.test(line) && !names.some((name) => variables.includes(name) || name in process.env);
}

/** The folders from which the run's tools and tests may have looked for a file. */
function foldersOf({ check, reading }: RunEvidence, { paths }: ProjectFiles, root: string): string[] {
  const files = [...new Set(reading.failures.flatMap(({ file }) => file ?? []))].slice(0, 50);
  const inProject = files.flatMap((file) =>
    isAbsolute(file) ? relative(root, file) : [...paths].filter((path) => `/${path}`.endsWith(`/${file}`)),
  );
  return [check.cwd, ...inProject.map(dirname)];
}

/** The lines of a run's obstacles that the user would meet too, since what they miss is not on this machine at all. */
export function notWithheldIn(
  run: RunEvidence,
  withheld: Withheld,
  project: ProjectFiles & { root: string },
): string[] {
  const { obstacles } = run.reading;
  const folders = obstacles.length > 0 ? foldersOf(run, project, project.root) : [];
  // A relative path may start in a folder that the output does not name, so no withheld file may even share its name.
  const stems = new Set(withheld.files.map((path) => basename(path).replace(/(?<=.)\..*/, "")));
  const mayBeWithheld = (line: string) =>
    line
      .replaceAll(project.root, "")
      .replace(/ imported from .*/, "")
      .match(/['"`][^'"`]*['"`]|(?<!\S)[^\s/]*\/\S*/g)
      ?.some((path) =>
        path.split(/['"`/]/).some((part) => stems.has(part) || part.split(".").some((word) => stems.has(word))),
      );
  const isUsersToo = ({ kind, line }: (typeof obstacles)[number]) =>
    kind === "variable"
      ? namesUnsetVariables(line, withheld)
      : (kind === "file" || kind === "dependency") &&
        !mayBeWithheld(line) &&
        isMissingOnDisk(line, project.root, folders);
  const [echoes, named] = [
    obstacles.filter(({ line }) => echo.test(line)),
    obstacles.filter(({ line }) => !echo.test(line)),
  ];
  const ruledOut = named.filter(isUsersToo);
  const isExplained = ({ kind }: (typeof obstacles)[number]) =>
    ruledOut.some((each) => each.kind === kind) && named.every((each) => each.kind !== kind || ruledOut.includes(each));
  return [...ruledOut, ...echoes.filter(isExplained)].map(({ line }) => line);
}
