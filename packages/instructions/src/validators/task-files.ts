import { foldersUp, justRecipeNames, make, readText } from "@crossexamine/verifier/internal";
import { folderOf, joinPath } from "../project/paths.ts";
import { unique } from "../text.ts";
import type { Context } from "./assessment.ts";

/** One manifest's scripts, targets or recipes. */
export interface TaskFile {
  path: string;
  names: ReadonlySet<string>;
  /** It may define more than can be read from its text. */
  open: boolean;
}

const fileNames: Record<string, string[]> = {
  make: ["GNUmakefile", "makefile", "Makefile"],
  just: ["justfile", "Justfile", "JUSTFILE", ".justfile"],
};
const namesFor = (program: string) => fileNames[program] ?? ["package.json"];

/** A catch-all rule, a generated rule or a target whose name is computed. */
const computedTargets = /^(?:%|\.DEFAULT)\s*:|\$\((?:eval|foreach)\b/m;

async function readMakefile({ project }: Context, path: string, name: string): Promise<TaskFile> {
  const folder = folderOf(path);
  const text = (await project.read(path)) ?? "";
  const includes = [...text.matchAll(/^[ \t]*[-s]?include +(\S.*)/gm)].flatMap(([, names = ""]) =>
    names.trim().split(/\s+/),
  );
  const included = await Promise.all(
    includes.filter((each) => !/\.env|\.d\)?$/.test(each)).map((each) => readText(project, folder, each)),
  );
  const names = new Set((await make.tasksIn(project, folder))?.keys());
  const whole = [text, ...included].join("\n");
  const patterns = [...whole.matchAll(/^([\w./-]*)(?:%|\$[({])[^:=\n]*:(?!=)/gm)].map(([, start = ""]) => start);
  const hasUnread = included.some((each) => each === undefined || /^-?include /m.test(each));
  const open =
    hasUnread || computedTargets.test(whole) || patterns.some((start) => start !== "" && name.startsWith(start));
  return {
    path,
    names,
    open: open || [...names].some((each) => each.startsWith("$")) || project.index.files.has(joinPath(folder, name)),
  };
}

async function readTaskFile(context: Context, program: string, path: string, name: string): Promise<TaskFile> {
  if (program === "make") return readMakefile(context, path, name);
  if (program === "just") {
    const text = (await context.project.read(path)) ?? "";
    const modules = [...text.matchAll(/^mod\??\s+([\w-]+)/gm)].map(([, module = ""]) => module);
    return {
      path,
      names: new Set([...justRecipeNames(text), ...modules]),
      open: /^(?:import|set fallback)\b/m.test(text),
    };
  }
  const manifest = await context.manifests.packageIn(folderOf(path));
  return { path, names: new Set(Object.keys(manifest?.scripts ?? {})), open: !manifest };
}

/** The manifests that a runner would read in each of these folders. Only make does not look further up. */
export function taskFilesFor(context: Context, program: string, folders: string[], name: string): Promise<TaskFile[]> {
  const nearest = folders.flatMap((start) => {
    const searched = program === "make" ? [start] : foldersUp(start);
    const paths = searched.flatMap((folder) => namesFor(program).map((file) => joinPath(folder, file)));
    return paths.find((path) => context.project.index.files.has(path)) ?? [];
  });
  return Promise.all(unique(nearest).map((path) => readTaskFile(context, program, path, name)));
}

export const foldersWithTasks = ({ project }: Context, program: string): string[] =>
  namesFor(program).flatMap((name) => project.index.endingIn(name).map(folderOf));
