import { escapeRegExp } from "@crossexamine/core/internal";
import { lockfiles } from "@crossexamine/verifier/internal";
import type { DependencyMention } from "../extraction/mention.ts";
import { knownPackage, namesOfPackage, plainName } from "../extraction/well-known.ts";
import { describeCommit, type ManifestChange } from "../project/history.ts";
import { isCommentLine } from "../project/search.ts";
import { unique, wordSet } from "../text.ts";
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
import { pythonLockfiles } from "./manager.ts";
import { type Declaration, ecosystemOf } from "./manifests.ts";

/** Packages that do the same job, so that a project has one in place of another. */
const rivals = [
  ["Jest", "Vitest", "Mocha", "Jasmine"],
  ["Cypress", "Playwright"],
];

/** Texts also name these to describe neighbouring projects, so the line must say that it means this one. */
const siteFrameworks = wordSet("react preact vue svelte sveltekit angular next nuxt astro gatsby electron");
const ownSubject = /\b(?:we|our|this|the (?:app|project|site|ui|front-?end))\b|\b(?:framework|front-?end|ui)\W*:/i;

const lockfileNames = Object.values({ ...lockfiles, ...pythonLockfiles, cargo: ["Cargo.lock"] }).flat();

const declarationLine =
  /^\s*(?:require )?["']?((?:[\w./-]*@){0,2}[\w./-]+)(?:["']\s*:\s*"(?:[\^~><=*\d]|\w+:)|\[.*\]|\s*[=><~!]=|\s*= *["{]| v\d|["'],?$|$)/;

const lastSegment = (name: string) => name.replace(/\/v\d+$/, "").replace(/^[^@].*\//, "");
const isNamed = (declared: string, subject: string) =>
  [declared, lastSegment(declared)].some((name) => plainName(name) === plainName(subject));

function declares(line: string, subject: string): boolean {
  const name = declarationLine.exec(line)?.[1];
  return name !== undefined && isNamed(name, subject);
}

const version = /\d\.\d|[\^~=]\d|"catalog:/;

/** Manifests have other keys too, such as `description` and `build`; a dependency has a version. */
const dropped = (subject: string) => (change: ManifestChange) =>
  ecosystemOf(change.file) !== undefined &&
  change.removed
    .filter((line) => declares(line, subject) && !line.endsWith("// indirect"))
    .some((line) => version.test(line) || /\.(?:txt|in)$/.test(change.file) || knownPackage(subject)) &&
  !change.added.some((line) => declares(line, subject));

/** `@testing-library/jest-dom` and `@types/jest` are no sign of Jest. */
const isOnlyAbout = ({ name }: Declaration) => /^@types\/|^eslint-(?:plugin|config)-|jest-dom$/.test(name);

/** A Python script can declare its dependencies in a comment, as quoted names. */
const isRemark = (text: string) => isCommentLine(text) && !/^#\s*(?:"|dependencies)/.test(text);

/** A tool can come from a CDN, a workflow, a hook manager or another package. Any such use shows in some file. */
async function traceOf({ project }: Context, subject: string): Promise<string | undefined> {
  const word = subject.replace(/^(?:python|node|go)-(?=\w{4})|(?<=\w{3})\.?(?:js|css)$/gi, "");
  const settings = namesOfPackage(word.toLowerCase()).flatMap((name) => [`${name}.config`, name]);
  const named = settings
    .flatMap((stem) => project.index.endingInStem(stem))
    .find((file) => /\.(?:config\.\w+|json)$/.test(file));
  if (named) return named;
  // Python and Rust import `a-b` as `a_b`.
  const spellings = unique([word, word.replaceAll("-", "_")]);
  const found = await Promise.all(spellings.map(project.search));
  if (found.includes(undefined)) return "files that could not be searched";
  const name = spellings.map(escapeRegExp).join("|");
  const use = new RegExp(`(?<![a-z]|@types/|plugin-|config-)(?:${name})(?:js|css)?(?![a-z]|-dom)`, "i");
  return found
    .flatMap((lines) => lines ?? [])
    .find(({ file, text }) => use.test(text) && !isRemark(text) && !/ignore$/.test(file))?.file;
}

/** A package that the project no longer declares may still come with another. */
async function isLocked({ project }: Context, subject: string): Promise<boolean> {
  const entry = new RegExp(`(?:^|["'/ ])${escapeRegExp(subject)}(?:@|"|:$)`, "im");
  const files = lockfileNames.flatMap((name) => project.index.endingIn(name));
  return (await Promise.all(files.map(project.read))).some((text) => entry.test(text ?? ""));
}

async function successorOf({ manifests }: Context, subject: string): Promise<string | undefined> {
  const group = rivals.find((names) => names.some((name) => isNamed(name, subject))) ?? [];
  const declared = await manifests.declarations();
  const present = group.filter((rival) =>
    declared.some(({ name }) => isNamed(name.replace(/^@(\w+)\/test$/, "$1"), rival)),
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
  const { subject, doubt, faint, calledPackage } = mention;
  if (doubt === "negated" || doubt === "historical" || manifests.ecosystems().size === 0) return undefined;
  const known = knownPackage(subject);
  const declarations = await Promise.all(namesOfPackage(subject).map(manifests.declaring));
  const related = declarations.flat().filter((declaration) => !isOnlyAbout(declaration));
  if (faint && !known && related.length > 0) return undefined;
  const declared = related.find(({ name }) => isNamed(name, subject)) ?? (known ? related[0] : undefined);
  if (declared) return proven("dependency_declared", `${declared.file} declares ${declared.name}.`, [declared.file]);
  if (related.length > 0) return undefined;

  const isOwn = project.index.endingInAnyCase(subject).length > 0 || project.index.endingInStem(subject).length > 0;
  const isKnown = known?.some((ecosystem) => manifests.ecosystems().has(ecosystem));
  const isPackage = !faint && (isKnown || (calledPackage && !isOwn && /[-@/]/.test(subject)));
  if (doubt && doubt !== "to_be_created") return isPackage ? doubted(subject, doubt) : undefined;
  if (!isPackage && isOwn) return undefined;
  const [changes] = await Promise.all([
    project.history.manifestChanges(subject.replace(/\.?js$/i, "")),
    // The search is slow, and its answer is remembered.
    isPackage && traceOf(context, subject),
  ]);
  const removal = changes.find(dropped(subject));
  if (!isPackage && !removal) return undefined;
  if (faint && !(await predates(context, lineOf(context.file, mention), removal?.commit))) return undefined;

  const isAboutProject = !siteFrameworks.has(plainName(subject)) || ownSubject.test(lineOf(context.file, mention));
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
    `No manifest declares ${subject}${fate}.${instead}`,
    {
      commit: removal?.commit,
      files: removal ? [removal.file] : [],
      replacement,
      absence: removal ? undefined : signs,
    },
  );
}
