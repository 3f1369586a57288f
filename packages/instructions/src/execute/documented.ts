import type { CommandCheck } from "@crossexamine/core";
import { readSteps, recogniseCheck } from "@crossexamine/ecosystems";
import type { InstructionFile } from "../discovery/discover.ts";
import type { CommandMention } from "../extraction/mention.ts";
import { folderOf, joinPath } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import type { CheckedMention } from "../validators/assessment.ts";

/** A command in an instruction file. */
export interface Documented {
  file: InstructionFile;
  mention: CommandMention;
  /** What was found about the scripts, paths and managers that it names. */
  parts: CheckedMention[];
}

const doesNoWork = /^(?:cd|pushd|popd)$/;
/** These answer a question by their exit code, or need a repository, which a snapshot is not. */
const failsInGoodHealth = /(?:^|[|&;]\s*)(?:grep|rg|diff|cmp|test|git)\s/;
const preparesNothing = /^cd \S+$|test|lint|check/;

export function checkFor(command: string, cwd: string): { check: CommandCheck; isProjectCheck: boolean } {
  const steps = (readSteps(command, cwd) ?? []).filter(({ argv }) => !doesNoWork.test(argv[0] ?? ""));
  const invocations = steps.map(({ argv }) => recogniseCheck(argv));
  const [only] = steps;
  const isPlain = only && steps.length === 1 && only.argv.join(" ") === command && !/[*?]/.test(command);
  // Only a test can end well and still have done nothing, so any other command is read as a build.
  const kind = invocations.at(-1)?.kinds[0] ?? "build";
  return {
    check: { type: "command", kind, argv: isPlain ? only.argv : ["sh", "-c", command], cwd, foundIn: "claim" },
    isProjectCheck: invocations.every((invocation) => invocation !== undefined),
  };
}

/** Where the validators found the command's script or file, or else where its `cd` or its scope puts it. */
export function folderFor({ file, mention: { cwd }, parts }: Documented, project: Project): string | undefined {
  for (const { mention, outcome } of parts) {
    const [found] = outcome.verdict === "proven" ? (outcome.files ?? []) : [];
    if (found === undefined || !("cwd" in mention) || mention.cwd.join() !== cwd.join()) continue;
    if (mention.kind === "package_script" && mention.filters.length === 0 && outcome.reason.code === "script_defined") {
      return folderOf(found);
    }
    const tail = mention.kind === "path_exists" ? joinPath(mention.path) : undefined;
    if (tail && `/${found}`.endsWith(`/${tail}`)) return joinPath(found.slice(0, -tail.length));
  }
  const readings = (cwd.length > 0 ? cwd : ["."]).flatMap((folder) => [joinPath(file.scope, folder), folder]);
  return readings.find((folder) => project.index.folders.has(folder));
}

/** Why a failure in this folder may not be the instruction's. */
export function excuseFor({ mention, parts }: Documented, folder: string, project: Project): string | undefined {
  if (mention.doubt) return "the text does not plainly prescribe it";
  if (!mention.preceding.every((earlier) => preparesNothing.test(earlier)))
    return "it ran without the commands above it";
  if (failsInGoodHealth.test(mention.subject)) return "its exit code need not mean a fault";
  const isUnsure = ({ mention, outcome }: CheckedMention) =>
    mention.kind !== "package_manager" && outcome.verdict !== "proven";
  if (parts.some(isUnsure)) return "something that it names was not found";
  if (folder !== "." && mention.cwd.length === 0 && parts.length === 0) return "it may be meant for another folder";
  const localSettings = [folder, "."].flatMap((each) => [".env", ".env.local"].map((name) => joinPath(each, name)));
  return localSettings.some(project.hasUnlisted) ? "the sandbox does not get your .env file" : undefined;
}
