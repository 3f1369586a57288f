import { isAbsolute } from "node:path";
import type { ReasonFor } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import { isShippedSkill, isTemplate } from "../discovery/names.ts";
import type { Mention } from "../extraction/mention.ts";
import { isCodeFile } from "../known/files.ts";
import { joinPath } from "../project/paths.ts";
import { type Assessment, type CheckedMention, type Context, nameIn, unchecked } from "./assessment.ts";
import { validateBuildTask } from "./build-task.ts";
import { weighAbsence } from "./corroboration.ts";
import { validateDefault } from "./default.ts";
import { validateDependency } from "./dependency.ts";
import { validateFlag } from "./flag.ts";
import { isAboutElsewhere } from "./grounding.ts";
import { validateManager } from "./manager.ts";
import { validateModule } from "./module.ts";
import { validatePath } from "./path.ts";
import { usualFolders } from "./path-search.ts";
import { validateRoute } from "./route.ts";
import { validateScript } from "./script.ts";
import { validateSymbol } from "./symbol.ts";
import { validateVersion } from "./version.ts";

export const notExecuted = unchecked("not_executed", "Commands are run only with --execute.");

async function validate(context: Context, mention: Mention): Promise<Assessment | undefined> {
  switch (mention.kind) {
    case "path_exists":
      return validatePath(context, mention);
    case "package_manager":
      return validateManager(context, mention);
    case "package_script":
      return mention.tasks ? validateBuildTask(context, mention) : validateScript(context, mention);
    case "dependency_present":
      return validateDependency(context, mention);
    case "symbol_exists":
      if (mention.isRoute) return validateRoute(context, mention);
      return mention.command ? validateFlag(context, mention) : validateSymbol(context, mention);
    case "version_matches":
      return validateVersion(context, mention);
    case "module_exists":
      return validateModule(context, mention);
    case "default_matches":
      return validateDefault(context, mention);
    case "command_runs":
      return mention.doubt === "negated" || mention.doubt === "historical" ? undefined : notExecuted;
    case "advisory":
      return ruling("advisory", "not_checkable", "This is advice, which no check can settle.");
  }
}

/** Output that was once committed and then cleared away will be made again. */
function isMadeAgain(finding: CheckedMention, all: readonly CheckedMention[]): boolean {
  if (finding.outcome.reason.code !== "path_removed") return false;
  const name = nameIn(finding);
  const saysSo = ({ doubt }: Mention) => doubt === "to_be_created" || (doubt === "optional" && !isCodeFile(name));
  return all.some((other) => saysSo(other.mention) && other.outcome.verdict !== "refuted" && nameIn(other) === name);
}

/** Whether the same words would be in good order in another project. A removal shows that they were written for this one. */
function mayFitElsewhere({ file, mention, outcome }: CheckedMention): boolean {
  const isAboutSetUp =
    ["package_manager", "version_matches"].includes(mention.kind) || outcome.reason.code === "wrong_case";
  // Any project may have dropped a package that a skill for its language names.
  return (
    (file.onDemand === true && mention.kind === "dependency_present") ||
    outcome.absence !== undefined ||
    (isAboutSetUp && (file.onDemand === true || (mention.kind === "version_matches" && isTemplate(file.path))))
  );
}

/** A skill for other projects speaks of this one only where it sends the reader to a file, or names what was removed here. */
function isAboutItsUsers(finding: CheckedMention): boolean {
  const { file, mention, outcome } = finding;
  const isPointer = outcome.absence?.some((sign) => sign === "link" || sign === "reference");
  return isShippedSkill(file.path) && !isPointer && (mayFitElsewhere(finding) || /^\.\w/.test(mention.subject));
}

/** A sentence that names `tests/` or the changelog says where things go more often than what is there. */
function isUsualPlace({ mention, outcome }: CheckedMention): boolean {
  if (mention.kind !== "path_exists" || outcome.reason.code !== "path_removed" || mention.isEntry) return false;
  const name = joinPath(mention.path);
  return ["span", "word"].includes(mention.form) && (usualFolders.has(name) || name === "CHANGELOG.md");
}

/** A label may also have been judged as a module or a name. */
const repeatsRefutation = ({ mention }: CheckedMention, all: readonly CheckedMention[]) =>
  mention.kind === "path_exists" &&
  mention.form === "label" &&
  all.some(
    ({ mention: other, outcome }) =>
      other !== mention &&
      other.line === mention.line &&
      other.subject === mention.subject &&
      outcome.verdict === "refuted",
  );

function inLightOfFile(finding: CheckedMention, all: readonly CheckedMention[], aboutElsewhere: boolean): Assessment {
  const { file, mention, outcome } = finding;
  const { verdict, reason } = outcome;
  const softened = (code: ReasonFor<"insufficient_evidence">, why: string) =>
    unchecked(code, `${reason.message} But ${why}.`);
  if (verdict === "advisory") return outcome;
  if (file.replacedBy)
    return ruling("overridden", "override_file", `Agents read ${file.replacedBy} in place of this file.`);
  if (file.document.isSilenced(mention.line))
    return ruling("advisory", "silenced", "A cx-ignore comment silences this line.");
  if (verdict !== "refuted") return outcome;
  // The user's own files speak of every project, so they can be at odds with this one but not wrong.
  if (isAbsolute(file.path)) {
    return mention.kind === "package_manager"
      ? { ...outcome, verdict: "warning" }
      : softened("global_file", "this file is for all projects");
  }
  if (isMadeAgain(finding, all)) return softened("to_be_created", "another line says that it is made");
  if (isAboutItsUsers(finding)) return softened("other_project", "this skill is for other projects");
  const mayBeForeign = mayFitElsewhere(finding);
  if (mayBeForeign && isTemplate(file.path)) return softened("template_file", "this file is part of a template");
  if (mayBeForeign && aboutElsewhere) return softened("other_project", "little in this file fits this repository");
  if (isUsualPlace(finding)) {
    const message = `${reason.message} But most projects have one, and the line may mean that it is to be made again.`;
    return { ...ruling("warning", "path_missing", message), ifOnceTrue: outcome };
  }
  if (reason.code !== "wrong_manager" || !file.onDemand) return outcome;
  const message = `${reason.message} But skills and commands are often written for any project.`;
  return { ...ruling("warning", "wrong_manager", message), ifOnceTrue: outcome };
}

/** The findings for one file's mentions, in the order of its lines. */
export async function validateFile(context: Context, mentions: readonly Mention[]): Promise<CheckedMention[]> {
  const { file } = context;
  let hasLongHistory = false;
  const outcomes = await Promise.all(
    mentions.map(async (mention) => {
      const outcome = await validate(context, mention);
      // Asked at once, so that git answers while other mentions are still being looked up.
      if (outcome?.absence) hasLongHistory = await context.project.history.isLong();
      return outcome;
    }),
  );
  const found = new Map<string, CheckedMention>();
  for (const [position, mention] of mentions.entries()) {
    const [key, outcome] = [`${mention.line} ${mention.kind} ${mention.subject}`, outcomes[position]];
    if (outcome && (!found.has(key) || outcome.verdict === "refuted")) found.set(key, { file, mention, outcome });
  }
  const all = [...found.values()].filter((finding, _, findings) => !repeatsRefutation(finding, findings));
  const claimedLines = new Set(
    all.filter(({ mention }) => mention.kind !== "advisory").map(({ mention }) => mention.line),
  );
  const aboutElsewhere = isAboutElsewhere(file, all);
  const restsOnAbsence = ({ outcome }: CheckedMention) =>
    outcome.verdict === "refuted" && outcome.absence !== undefined;
  return all
    .filter(({ mention }) => mention.kind !== "advisory" || mention.forbids || !claimedLines.has(mention.line))
    .map((finding) => ({ ...finding, outcome: inLightOfFile(finding, all, aboutElsewhere) }))
    .map((finding) =>
      restsOnAbsence(finding) ? { ...finding, outcome: weighAbsence(finding, all, hasLongHistory) } : finding,
    )
    .sort((a, b) => a.mention.line - b.mention.line);
}
