import { anyOf } from "@crossexamine/core/internal";
import { endsLikeLibrary, isCodeFile, isFileName } from "../known/files.ts";
import type { Passage, Token } from "../markdown/document.ts";
import { nameOf } from "../project/paths.ts";
import { isEntry } from "./entries.ts";
import { importIn } from "./imports.ts";
import type { Doubt, PathMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, doubtOfEntry, strongest, type Wording, wordingAt } from "./modality.ts";
import { anchorIn, mayBeFileName, pathIn, pathInLink } from "./path-shape.ts";

type Named = Pick<PathMention, "form" | "path" | "subject" | "faint" | "anchor">;

const otherThing =
  /(?:branch(?:es)?|urls?|routes?|endpoints?|tag(?:s|ged)?|topics?|labels?|rules?|prefix(?:es)?|namespace|slug)/;
const namesOtherThingBefore = anyOf(
  new RegExp(String.raw`\b${otherThing.source}\b(?:\W+(?:is|are|at|like|named|names?|as|e\.g|_+))*\W*$`),
  /\b(?:GET|POST|PUT|PATCH|DELETE|served (?:at|from|under|as)|import(?:ed|s)? (?:\w+ )?(?:from|as))\W*$/,
);
const namesOtherThingAfter = new RegExp(String.raw`^\s*${otherThing.source}\b`, "i");

const isOtherThing = ({ before, after }: Wording) =>
  namesOtherThingBefore.test(before) || namesOtherThingAfter.test(after);

const pointing = /see|read|check|edit|update|follow|in|into|from|through|at|is|are|siehe|voir|dans|ver|en|em/;
const pointsBefore = new RegExp(
  String.raw`(?:^\P{L}*(?:the )?|\b(?:${pointing.source}) (?:the )?|[:：|在见見考于] ?)(?:\x60_+\x60(?:,|,? and) )*$`,
  "iu",
);

const faintly = (form: Named["form"], subject: string): Named | undefined =>
  mayBeFileName(subject) ? { form, path: subject, subject, faint: true } : undefined;

/** Without backticks, only a file's full path or a document's name is clear enough. */
function namedByWord(token: Token, isSetApart: boolean): Named | undefined {
  const imported = importIn(token);
  if (imported !== undefined) {
    const isFile = /\.(?:md|mdc|txt)$/.test(imported) || (isFileName(imported) && /^\.|\/.*\//.test(imported));
    // `@/…` is a path on its author's machine, or an alias of a bundler.
    return isFile && !/^[~/]/.test(imported) ? { form: "import", path: imported, subject: imported } : undefined;
  }
  if (!/[./]./.test(token.value)) return undefined;
  const subject = token.value.replace(/^[("'“‘[]+|[)"'”’\].,;:!?]{1,9}$/g, "");
  const path = pathIn(subject);
  if (path === undefined) return faintly("word", subject);
  const isClear = path.includes("/") ? isFileName(path) || /^[\w.].*\/$/.test(path) : /\.mdc?$/.test(path);
  if (isClear) return { form: "word", path, subject };
  return mayBeFileName(nameOf(path)) || /\w\/\w+\/\w/.test(path) || isSetApart
    ? { form: "word", path, subject, faint: true }
    : undefined;
}

/** `@docs/a.md` is written for an import and `@/lib/a.ts` for an alias, but a package's file looks the same. */
function namedByOddSpan(subject: string): Named | undefined {
  const path = pathIn(subject.replace(/^@\/?/, ""));
  return path && isFileName(path) ? { form: "span", path, subject, faint: true } : faintly("span", subject);
}

function namedBy(token: Token, { text }: Passage): Named | undefined {
  // "and/or" does not stand alone or in brackets, as a folder's name may.
  if (token.type === "word") return namedByWord(token, token.value === text || /^\(.*\)$/.test(token.value));
  const anchor = anchorIn(token.value);
  if (token.type === "link" && anchor && token.value.startsWith("#"))
    return { form: "link", path: "", subject: token.value, anchor };
  const path = token.type === "link" ? pathInLink(token.value) : pathIn(token.value);
  if (path === undefined) return token.type === "code" ? namedByOddSpan(token.value) : undefined;
  return { form: token.type === "link" ? "link" : "span", path, subject: token.value, anchor };
}

/** A link is meant to be followed, whatever the sentence is about, unless it is marked as a sample or a plan. */
function doubtInPointer({ before, after }: Wording): Doubt | undefined {
  if (/\bexamples?:\s*$/i.test(before)) return "example";
  return /[([](?:planned|todo|tbd|coming soon|future)\b/i.test(after) ? "planned" : undefined;
}

export function pathsIn(passage: Passage): PathMention[] {
  return passage.tokens.flatMap((token): PathMention[] => {
    const named = namedBy(token, passage);
    if (!named) return [];
    const wording = wordingAt(passage, token.start, token.end);
    const isPointer = named.form === "link" || named.form === "import";
    if (!isPointer && !isFileName(named.path) && isOtherThing(wording)) return [];
    const describesCode = isCodeFile(named.path) && !/\p{L}/u.test(wording.before);
    const own = describesCode ? doubtOfEntry(doubtIn(wording), wording.after) : doubtIn(wording);
    // Where the reader may choose what to call a new file, neither name need be there.
    const isChoice = own === "to_be_created" && (/` or $/.test(wording.before) || /^ or `/.test(wording.after));
    const doubt = strongest(isChoice ? "optional" : own, doubtFromAbove(passage));
    const kept = isPointer && doubt !== "optional" ? doubtInPointer(wording) : doubt;
    const standing = { isEntry: isEntry(passage, token, named.subject), pointedAt: pointsBefore.test(wording.before) };
    // An entry needs no backticks, unless it could be the name of a library.
    const faint = named.faint && !(standing.isEntry && isCodeFile(named.path) && !endsLikeLibrary(named.path));
    const written = { line: token.line, doubt: kept, faint, hints: passage.hints, cwd: [] };
    return [{ kind: "path_exists", ...named, ...standing, ...written }];
  });
}
