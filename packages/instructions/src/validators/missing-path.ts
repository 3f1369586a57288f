import { mayBePlaceholder } from "../extraction/path-shape.ts";
import { endsLikeLibrary, isCodeFile, isFileName, isHandWritten } from "../known/files.ts";
import { nameOf } from "../project/paths.ts";
import { type Assessment, type Context, doubted, lineOf, predates, refuted, unchecked } from "./assessment.ts";
import { excuseFor, excuseForBareName, excuseForOutput, isNamedByCode } from "./path-excuses.ts";
import { branchPrefixes, isConventional, isPlainlyPath, type Search } from "./path-search.ts";
import { signsOfPath } from "./path-signs.ts";
import { mayBeMadeAgain, type Removal, refuteByHistory, removalOf, wasKeptOnPurpose } from "./removed-path.ts";
import { respelled } from "./renames.ts";

function wrongCase({ context, mention, path, tail, places }: Search): Assessment | undefined {
  for (const actual of context.project.index.endingInAnyCase(tail)) {
    const place = places.find((each) => each.toLowerCase() === actual.toLowerCase());
    if (place === undefined) continue;
    const details = { files: [actual], replacement: respelled(mention, place, actual) };
    return refuted("wrong_case", `${path} does not exist in that letter case; there is ${actual}.`, details);
  }
  return undefined;
}

const isDeclared = async ({ manifests }: Context, name: string) =>
  (await manifests.declaring(name)).some((declaration) => declaration.name === name);

async function judgeAbsence(search: Search, removal: Removal | undefined): Promise<Assessment> {
  const { context, mention, path, tail } = search;
  if (mention.doubt) return doubted(path, mention.doubt);
  // Prose writes "readme.md" without meaning its letter case, and a bare name may be that of a file in a folder named above it.
  const isLoose =
    mention.form === "word" || (mention.form === "span" && mention.hints.some((hint) => hint.endsWith("/")));
  const miscased = isLoose && !tail.includes("/") ? undefined : wrongCase(search);
  const settled = miscased ?? (removal ? undefined : ((await excuseForBareName(search)) ?? excuseForOutput(search)));
  if (settled) return settled;
  // Some libraries are written as if they were files.
  const library = endsLikeLibrary(path) ? /^([\w-]+)\.\w+$/.exec(path)?.[1] : undefined;
  if (!removal && library && mention.form !== "tree" && (await isDeclared(context, library)))
    return doubted(path, "elsewhere");
  if (await isNamedByCode(search)) {
    return unchecked("named_by_code", `${path} was not found, but the code names it, so it may be made at run time.`);
  }
  const { onDemand } = context.file;
  // A skill that came after the removal may have been written for any project.
  if (removal && ((removal.wasCode && !/^[^/]+\.config\.\w+$/.test(tail)) || !onDemand))
    return refuteByHistory(search, removal);
  const namesakes = context.project.index.endingIn(nameOf(tail));
  const aside = namesakes.length === 1 ? ` There is ${namesakes[0]}.` : "";
  // An agent loads an import whatever the text around it means.
  const absence = mention.form === "import" && !onDemand ? undefined : signsOfPath(search);
  return refuted("path_missing", `${path} does not exist.${aside}`, { absence });
}

/** Undefined when neither the text nor git shows that it is a path of this repository. */
export async function judgeMissing(search: Search): Promise<Assessment | undefined> {
  const { context, mention, path, tail } = search;
  const isPlain = isPlainlyPath(search);
  if (!isPlain) {
    const isDocument = tail.includes("/") && isHandWritten(tail) && !isCodeFile(tail);
    const isModule = !isDocument && (await context.manifests.declaring(tail.split("/", 1)[0] ?? "")).length > 0;
    // A route starts with a slash too, but it seldom is the place of a source file.
    const mayBeRoute = path.startsWith("/") && !(tail.includes("/") && isCodeFile(tail) && !endsLikeLibrary(tail));
    if (isModule || mayBeRoute || isConventional(tail)) return undefined;
    // A skill that names a settings file in passing means that of whichever project it is used on.
    if (context.file.onDemand && mention.faint && !tail.includes("/") && !isCodeFile(tail)) return undefined;
  }
  const removal = await removalOf(search);
  const excuse = excuseFor(search, removal);
  if (excuse) return isPlain ? excuse : undefined;

  const isStandIn = mayBePlaceholder(path) && mention.form !== "import";
  const isNested = tail.includes("/");
  const mayBeOther = mention.faint && !(mention.form === "word" && isNested && removal?.wasCode);
  const isSamePlace = !mayBeOther && removal !== undefined && search.places.includes(removal.path);
  if (removal) {
    if (await mayBeMadeAgain(search, removal))
      return isPlain ? doubted(path, mention.doubt ?? "to_be_created") : undefined;
    if (await wasKeptOnPurpose(search, removal)) return doubted(path, "historical");
    // Nobody invents the full path of code that was once here, not even for an example.
    const isRealCode =
      isSamePlace && removal.wasCode && (isNested || (path.endsWith("/") && !branchPrefixes.has(tail)));
    // Where an entry says that a file of code creates something, the file itself is not to be created.
    const describesCode = mention.doubt === "to_be_created" && mention.isEntry && isCodeFile(tail);
    const isCertain = mention.doubt
      ? describesCode || (mention.doubt === "example" && isRealCode && isNested)
      : isRealCode || (isPlain && isNested);
    const wording = isNested ? mention.subject : lineOf(context.file, mention);
    if ((isCertain && !isStandIn) || (await predates(context, wording, removal.commit)))
      return refuteByHistory(search, removal);
  }
  const wasPath = removal !== undefined && !mention.faint && (isFileName(tail) || path.endsWith("/"));
  return !isStandIn && (isPlain || wasPath || (isSamePlace && isNested)) ? judgeAbsence(search, removal) : undefined;
}
