import { escapeRegExp } from "@crossexamine/core/internal";
import { lockfileNames } from "@crossexamine/ecosystems";
import type { DependencyMention } from "../extraction/mention.ts";

import { managerFiles, ownerOf } from "../known/manifests.ts";
import {
  declaringComment,
  knownPackage,
  nameEndings,
  namesOfPackage,
  plainName,
  platforms,
  rivals,
  withoutAffixes,
  withoutCompanions,
} from "../known/packages.ts";
import { oneOf } from "../known/words.ts";
import { describeCommit, type ManifestChange } from "../project/history.ts";
import { isCommentLine } from "../project/search.ts";
import { unique } from "../text.ts";
import {
  type Assessment,
  type Context,
  doubted,
  lineOf,
  predates,
  proven,
  refuted,
  type Sign,
  unchecked,
} from "./assessment.ts";

/** Texts also name platforms to describe neighbouring projects, so the line must say that it means this one. */
const ownSubject = /\b(?:we|our|this|the (?:app|project|site|ui|front-?end))\b|\b(?:framework|front-?end|ui)\W*:/i;

const lastSegment = (name: string) => name.replace(/\/v\d+$/, "").replace(/^[^@].*\//, "");
const isNamed = (declared: string, subject: string) =>
  [declared, lastSegment(declared)].some((name) => plainName(name) === plainName(subject));

/** A family of packages goes by the first word of its scope. */
const makerOf = (name: string) => /^@([a-z]+)/.exec(name)?.[1] ?? "";

/** Whether a change took the package out of a manifest. */
function drops({ file, removed, added }: ManifestChange, subject: string): boolean {
  const manifests = ownerOf(file)?.manifests;
  const declarationsOn = (lines: string[]) =>
    lines
      .flatMap((line) => manifests?.declaredOn?.(line, file) ?? [])
      .filter(({ name }) => isNamed(name, subject) || isNamed(makerOf(name), subject));
  const wasDeclared = declarationsOn(removed).some(
    ({ isCertain, isIndirect }) => !isIndirect && (isCertain || knownPackage(subject)),
  );
  return wasDeclared && declarationsOn(added).length === 0;
}

/** Lists of what to ignore, and the settings of editors and update bots, often go on naming a tool that is gone. */
const leftovers = /ignore$|(?:^|\/)\.(?:vscode|idea|zed|devcontainer|claude|cursor)\/|dependabot|renovate/;

const isRemark = (text: string) => isCommentLine(text) && !declaringComment().test(text);

/** A tool can come from a CDN, a workflow, a hook manager or another package. Any such use shows in some file. */
async function traceOf({ project }: Context, subject: string): Promise<string | undefined> {
  const word = withoutAffixes(subject);
  const settings = namesOfPackage(word.toLowerCase()).flatMap((name) => [`${name}.config`, name]);
  const named = settings
    .flatMap((stem) => project.index.endingInStem(stem))
    .find((file) => /\.(?:config\.\w+|json)$/.test(file));
  if (named) return named;
  // Many languages import `a-b` as `a_b`.
  const spellings = unique([word, word.replaceAll("-", "_")]);
  const found = await Promise.all(spellings.map(project.search));
  if (found.includes(undefined)) return "files that could not be searched";
  const name = spellings.map(escapeRegExp).join("|");
  const use = new RegExp(`(?<![a-z]|plugin-|config-)(?:${name})${oneOf(nameEndings())}?(?![a-z])`, "i");
  return found
    .flatMap((lines) => lines ?? [])
    .find(({ file, text }) => use.test(withoutCompanions(text)) && !isRemark(text) && !leftovers.test(file))?.file;
}

/** A package that the project no longer declares may still come with another. */
async function isLocked({ project }: Context, subject: string): Promise<boolean> {
  const entry = new RegExp(`(?:^|["'/ ])${escapeRegExp(subject)}(?:@|"|:$)`, "im");
  const files = unique([...lockfileNames(), ...managerFiles()]).flatMap((name) => project.index.endingIn(name));
  return (await Promise.all(files.map(project.read))).some((text) => entry.test(text ?? ""));
}

/** The agent's own tools come from servers that no manifest declares, and those often have a package's name. */
function isAgentsTool({ file }: Context, subject: string): boolean {
  const name = escapeRegExp(subject);
  const server = new RegExp(String.raw`\bmcp__?${name}_|(?<![\w-])${name}[ /-]mcp\b`, "i");
  return file.document.lines.some((line) => server.test(line));
}

async function successorOf({ manifests }: Context, subject: string): Promise<string | undefined> {
  const group = rivals().find((names) => names.some((name) => isNamed(name, subject))) ?? [];
  const declared = await manifests.declarations();
  const present = group.filter((rival) =>
    declared.some(({ name }) => namesOfPackage(rival).some((each) => isNamed(name, each))),
  );
  if (present.length !== 1) return undefined;
  return subject === subject.toLowerCase() ? present[0]?.toLowerCase() : present[0];
}

/** Undefined when nothing shows that the name is a package's. */
export async function validateDependency(
  context: Context,
  mention: DependencyMention,
): Promise<Assessment | undefined> {
  const { project, manifests } = context;
  const { doubt, faint, calledPackage } = mention;
  const subject = mention.subject.replaceAll(" ", "-");
  if (doubt === "negated" || doubt === "historical" || manifests.ecosystems().size === 0) return undefined;
  const known = knownPackage(subject);
  const declarations = await Promise.all(namesOfPackage(subject).map(manifests.declaring));
  const related = declarations.flat().filter(({ name }) => withoutCompanions(name) === name);
  if (faint && (!known || mention.isRun) && related.length > 0) return undefined;
  const declared = related.find(({ name }) => isNamed(name, subject)) ?? (known ? related[0] : undefined);
  if (declared) return proven("dependency_declared", `${declared.file} declares ${declared.name}.`, [declared.file]);
  if (related.length > 0) return undefined;

  const isOwn = project.index.endingInAnyCase(subject).length > 0 || project.index.endingInStem(subject).length > 0;
  const isKnown = known?.some((ecosystem) => manifests.ecosystems().has(ecosystem));
  const isPackage = !faint && (isKnown || (calledPackage && !isOwn && /[-@/]/.test(subject)));
  if (doubt && doubt !== "to_be_created") return isPackage ? doubted(subject, doubt) : undefined;
  if ((!isPackage && isOwn) || isAgentsTool(context, subject)) return undefined;
  const [changes] = await Promise.all([
    project.history.manifestChanges(withoutAffixes(mention.subject.split(/ |(?<=\w{3})_/)[0] ?? "")),
    // The search is slow, and its answer is remembered.
    isPackage && traceOf(context, subject),
  ]);
  const removal = changes.find((change) => drops(change, subject));
  if (!isPackage && !removal) return undefined;
  if (faint && !(await predates(context, lineOf(context.file, mention), removal?.commit))) return undefined;

  const isAboutProject = !platforms().has(plainName(subject)) || ownSubject.test(lineOf(context.file, mention));
  if (!removal && !isAboutProject) return doubted(subject, "elsewhere");
  const trace = await traceOf(context, subject);
  if (faint && (trace || (removal?.commit && (await isLocked(context, subject))))) return undefined;
  if (trace) return unchecked("used_undeclared", `No manifest declares ${subject}, but it is named in ${trace}.`);
  const replacement = await successorOf(context, subject);
  if (replacement && !removal && lineOf(context.file, mention).includes(replacement))
    return doubted(subject, "optional");
  const fate = removal
    ? `: ${describeCommit(removal.commit)} removed it from ${removal.file}`
    : ", and no code names it";
  const signs: Sign[] = replacement ? ["successor"] : [];
  const instead = replacement ? ` The project has ${replacement}.` : "";
  return refuted(
    removal ? "dependency_removed" : "dependency_missing",
    `No manifest declares ${mention.subject}${fate}.${instead}`,
    {
      commit: removal?.commit,
      files: removal ? [removal.file] : [],
      replacement,
      absence: removal ? undefined : signs,
    },
  );
}
