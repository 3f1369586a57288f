import type { Passage, Token } from "../markdown/document.ts";
import { nameOf } from "../project/paths.ts";
import { anyOf } from "../text.ts";
import { importIn } from "./imports.ts";
import type { PathMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, strongest, type Wording, wordingAt } from "./modality.ts";
import { isFileName, mayBeFileName, pathIn, pathInLink } from "./path-shape.ts";

type Named = Pick<PathMention, "form" | "path" | "subject" | "faint">;

const otherThing =
  /(?:branch(?:es)?|urls?|routes?|endpoints?|tags?|topics?|labels?|rules?|prefix(?:es)?|namespace|slug)/;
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
function namedByWord(token: Token): Named | undefined {
  const imported = importIn(token);
  if (imported !== undefined) {
    const isFile = /\.(?:md|mdc|txt)$/.test(imported) || (isFileName(imported) && /^\.|\/.*\//.test(imported));
    return isFile && !imported.startsWith("~") ? { form: "import", path: imported, subject: imported } : undefined;
  }
  if (!/[./]./.test(token.value)) return undefined;
  const subject = token.value.replace(/^[("'“‘[]+|[)"'”’\].,;:!?]+$/g, "");
  const path = pathIn(subject);
  if (path === undefined) return faintly("word", subject);
  const isClear = path.includes("/") ? isFileName(path) || /^[\w.].*\/$/.test(path) : /\.mdc?$/.test(path);
  if (isClear) return { form: "word", path, subject };
  return mayBeFileName(nameOf(path)) || /\w\/\w+\/\w/.test(path)
    ? { form: "word", path, subject, faint: true }
    : undefined;
}

function namedBy(token: Token): Named | undefined {
  if (token.type === "word") return namedByWord(token);
  const path = token.type === "link" ? pathInLink(token.value) : pathIn(token.value);
  if (path === undefined) return token.type === "code" ? faintly("span", token.value) : undefined;
  return { form: token.type === "link" ? "link" : "span", path, subject: token.value };
}

export function pathsIn(passage: Passage): PathMention[] {
  return passage.tokens.flatMap((token): PathMention[] => {
    const named = namedBy(token);
    if (!named) return [];
    const wording = wordingAt(passage, token.start, token.end);
    const isPointer = named.form === "link" || named.form === "import";
    if (!isPointer && !isFileName(named.path) && isOtherThing(wording)) return [];
    const doubt = strongest(doubtIn(wording), doubtFromAbove(passage));
    // A link is meant to be followed, whatever the sentence is about.
    const isSample = /\bexamples?:\s*$/i.test(wording.before);
    const kept = isPointer && doubt !== "optional" ? (isSample ? "example" : undefined) : doubt;
    const pointedAt = pointsBefore.test(wording.before);
    return [{ kind: "path_exists", ...named, pointedAt, line: token.line, doubt: kept, hints: passage.hints, cwd: [] }];
  });
}
