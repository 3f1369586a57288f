import type { ProjectFiles } from "../contract/project.ts";
import { isTestFile, isTestPath } from "../files/kinds.ts";
import { parseFile } from "../syntax/load.ts";
import { type Context, fromAll } from "./context.ts";
import { isSample } from "./packages.ts";
import { lineOf } from "./part.ts";
import { locate, runnable, withoutAbsentLauncher } from "./programs.ts";
import type { ProjectCheck } from "./types.ts";

/** Data for tests and templates need not parse, and some files say so in their names. */
const mayBeBroken = (path: string, text: string) =>
  isSample(path) ||
  (isTestPath(path) && !isTestFile(path)) ||
  /invalid|broken|malformed|corrupt|\bbad\b|bad_|syntax[-_]?err|template|\.(?:tmpl|tpl|j2|in)\./i.test(path) ||
  /<%|\{%|\{\{[- ]*(?:\.|cookiecutter|if |range |end\b|#)/.test(text) ||
  text.includes("\0");

/**
 * The tool's own words are indented, so that only the first line is read as the failure.
 * A tool that could not start, or that was killed, says nothing of the file.
 */
function eachFile(command: readonly string[], paths: readonly string[]): string {
  return `status=0
for file in ${lineOf(paths)}; do
  [ -f "$file" ] || continue
  said=$(${lineOf(command)} "./$file" 2>&1 >/dev/null) && continue
  case $? in 12[6-9] | 1[3-9]?) printf '%s\\n' "$said"; exit 127 ;; esac
  printf '%s: does not parse\\n' "$file"; printf '%s\\n' "$said" | sed -n '1,12s/^/  : /p'; status=1
done
exit $status`;
}

/** Checks that the files still parse, and the files that are known to without a run. */
export async function parseChecks(context: Context, paths: readonly string[], after: ProjectFiles) {
  const parsers = fromAll(context, (support) => support.parsers);
  const groups = new Map<string, { language: string; command: string[]; files: string[] }>();
  const sound: string[] = [];
  for (const path of paths) {
    const parser = parsers.find(({ files }) => files.test(path));
    const text = parser && after.paths.has(path) ? await after.read(path) : undefined;
    if (!parser || text === undefined || mayBeBroken(path, text)) continue;
    const given = await parser.commandFor(path, text, after, parseFile);
    if (given === "sound") sound.push(path);
    if (given === "sound" || given === undefined) continue;
    const command = withoutAbsentLauncher(context, given, ".");
    if (!locate(context, command[0] ?? "", ".")) continue;
    const group = groups.get(lineOf(command)) ?? { language: parser.language, command, files: [] };
    groups.set(lineOf(command), { ...group, files: [...group.files, path] });
  }
  const checks = [...groups.values()].map(({ language, command, files }): ProjectCheck => {
    const run = runnable(context, { script: eachFile(command, files), cwd: ".", env: {} });
    const check = { type: "command", kind: "syntax", ...run, foundIn: "language" } as const;
    return { name: `${language} syntax`, check, declaredIn: [], rewrites: false, definedBy: [], reachedBy: files };
  });
  return { checks, sound };
}
