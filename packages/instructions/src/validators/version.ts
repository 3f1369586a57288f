import { isWithin, ruling } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import type { VersionMention } from "../extraction/mention.ts";
import { isSettingsFile } from "../known/facts.ts";
import { folderOf } from "../project/paths.ts";
import { unique } from "../text.ts";
import { type Assessment, type Context, lineOf, proven, refuted } from "./assessment.ts";
import type { VersionDeclaration } from "./declared-versions.ts";

const partsOf = (version: string) => version.split(".").map(Number);

/** Compares at the precision that both have, so that 18 equals 18.2. */
function compare(one: string, other: string): number {
  const [first, second] = [partsOf(one), partsOf(other)];
  return first.map((part, position) => part - (second[position] ?? part)).find((difference) => difference !== 0) ?? 0;
}

/** An edition, a year or a port is no release of the same name, and has more digits than one. */
const scaleOf = (version: string) => Math.max(2, version.split(".", 1)[0]?.length ?? 0);

/** Whether a project with this declaration can be as the line says, although the two numbers differ. */
function admits({ version, allows, isToolchain }: VersionDeclaration, stated: VersionMention): boolean {
  const isLater = compare(stated.version, version) > 0;
  // "Go 1.21+" tells the reader that 1.21 will do, while "React 18+" only says what the project's version is not below.
  if (stated.isMinimum && !isLater) return !isToolchain || allows === "same";
  return (
    isLater && (allows === "later" || (allows === "compatible" && partsOf(version)[0] === partsOf(stated.version)[0]))
  );
}

function refutation({ version }: VersionMention, against: VersionDeclaration[]): Assessment {
  const [first] = against as [VersionDeclaration];
  const atPrecision = against.map((each) => partsOf(each.version).slice(0, partsOf(version).length).join("."));
  const has =
    first.allows === "same"
      ? `has ${first.names[0]} ${first.version}`
      : `asks for ${first.names[0]} ${first.version} or later`;
  return refuted("wrong_version", `${first.file} ${has}, not ${version}.`, {
    files: unique(against.map(({ file }) => file)).slice(0, 3),
    replacement: unique(atPrecision).length === 1 ? atPrecision[0] : undefined,
  });
}

/** A linter or an image may aim at another version than the project's, and the line may report what that file says. */
async function isQuotedFromFile({ project, file }: Context, mention: VersionMention, all: VersionDeclaration[]) {
  const named = lineOf(file, mention).match(/[\w./-]{3,200}/g) ?? [];
  const others = named
    .flatMap((path) => project.index.endingIn(path))
    .filter((path) => isSettingsFile(path) && !all.some((each) => each.file === path));
  const stated = new RegExp(String.raw`(?<![\d.])${escapeRegExp(mention.version)}(?!\d)`);
  return (await Promise.all(others.map(project.read))).some((text) => stated.test(text ?? ""));
}

/** Undefined when the words name nothing that the project has a version of, or when its files leave the version open. */
export async function validateVersion(context: Context, mention: VersionMention): Promise<Assessment | undefined> {
  const { manifests, file } = context;
  const { names, version, isMinimum, doubt } = mention;
  if (doubt && doubt !== "to_be_created") return undefined;
  const isComparable = (each: VersionDeclaration) => scaleOf(each.version) === scaleOf(version);
  const named = await Promise.all(names.map((name) => manifests.versions.declared(name)));
  const position = named.findIndex((declarations) => declarations.length > 0);
  const all = named[position]?.filter(isComparable) ?? [];
  const isInScope = (each: VersionDeclaration) =>
    isWithin(each.file, file.scope) || isWithin(file.scope, folderOf(each.file));
  const declared = all.filter((each) => isInScope(each) && !each.isOfSample);
  if (declared.length === 0) return undefined;

  const agrees = (each: VersionDeclaration) => compare(each.version, version) === 0;
  const confirmed = ({ file: path, names: [name], version: actual }: VersionDeclaration) =>
    proven("version_declared", `${path} has ${name} ${actual}.`, [path]);
  const agreeing = declared.find(agrees);
  if (agreeing) return confirmed(agreeing);
  if (all.some(agrees) || (await isQuotedFromFile(context, mention, all))) return undefined;

  // A pinned toolchain says nothing of the lowest one that works.
  const floors = declared.filter(({ allows, isToolchain }) => isToolchain && allows !== "same");
  const telling = isMinimum && floors.length > 0 ? floors : declared;
  if (!telling.some((each) => admits(each, mention))) return refutation(mention, telling);
  if (isMinimum) return undefined;

  const locked = (await manifests.versions.locked(names[position] ?? "")).filter(isInScope);
  const lockedAgreeing = locked.find(agrees);
  if (locked.length > 0) return lockedAgreeing ? confirmed(lockedAgreeing) : refutation(mention, locked);
  const pinned = declared.filter(({ allows }) => allows === "same");
  if (pinned.length === 0) return undefined;
  return ruling(
    "warning",
    "wrong_version",
    `${refutation(mention, pinned).reason.message} But another file allows it.`,
  );
}
