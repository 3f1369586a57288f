import { isSettingsFile, isVariableName } from "../known/facts.ts";
import type { Passage, Token } from "../markdown/document.ts";
import type { DefaultMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, strongest, wordingAt } from "./modality.ts";
import { isDistinctive } from "./symbols.ts";

const value = String.raw`(\x60[^\x60]{1,60}\x60|"[^"]{1,60}"|-?\d[\d,_]*(?:\.\d+)?(?![\w.]\w|[a-z%])|true|false)`;
/** No other span may stand between the name and its default, since that could be the one that is meant. */
const statedDefault = new RegExp(String.raw`^[^\x60]{0,120}?\bdefaults?(?: value)?(?: is| to| of|:| =)? ${value}`, "i");
const statedValue = new RegExp(String.raw`^ (?:is set to|is|=) ${value}|^ \((\d+)\)`, "i");
/** Only git can show that a number which follows a name was its value. */
const nearNumber = /^[^`\d]{0,60}(?<![\w.-])`?([1-9][\d,_]{0,12}\d(?:\.\d{1,6})?|\d\.\d{1,6})(?![\d-]|\.\d)/;
const assignment = /^["']?([\w-]+)["']?(?: = |: )(\S+)$/;
const settingName = /^(?:--|\$)?(?:\w+\.)*([A-Za-z_][\w-]{2,})(?:[ =]<?[A-Za-z]+>?)?$/;

/** The cell of a table's row that stands under the heading "Default". */
function defaultCell({ role, text, leadIns }: Passage): string | undefined {
  const column =
    role === "row"
      ? (leadIns.at(-1)?.split("|") ?? []).findIndex((cell) => /^ ?default(?: value)?$/i.test(cell.trim()))
      : -1;
  return new RegExp(`^${value}$`, "i").exec(text.split("|")[column]?.trim() ?? "")?.[1];
}

type Stated = Pick<DefaultMention, "subject" | "value" | "file" | "faint">;

const mostWordsBetween = 3;

/** A file that the passage names further away is named for some other reason. */
function settingsFileBeside({ tokens }: Passage, setting: Token): string | undefined {
  const wordsUpTo = (file: Token) =>
    tokens.filter(
      ({ type, value, start }) =>
        type === "word" &&
        /\p{L}/u.test(value) &&
        start > Math.min(file.start, setting.start) &&
        start < Math.max(file.start, setting.start),
    );
  const file = tokens.find((each) => each.type === "code" && isSettingsFile(each.value));
  return file && wordsUpTo(file).length <= mostWordsBetween ? file.value : undefined;
}

function statedFor(passage: Passage, token: Token): Stated | undefined {
  const rest = passage.text.slice(token.end, token.end + 200).split(/\.\s/, 1)[0] ?? "";
  const file = settingsFileBeside(passage, token);
  const [, key, assigned] = assignment.exec(token.value) ?? [];
  // Without a file, `debug = true` is as often something to try as a statement.
  if (key && assigned) return { subject: key, value: assigned, file, faint: !file && !isVariableName(key) };
  const subject = settingName.exec(token.value)?.[1];
  if (subject === undefined || isSettingsFile(token.value)) return undefined;
  const cell = /^\|? ?$/.test(passage.text.slice(0, token.start)) ? defaultCell(passage) : undefined;
  const plain = file || isVariableName(subject) ? statedValue.exec(rest)?.slice(1).find(Boolean) : undefined;
  const stated = cell ?? statedDefault.exec(rest)?.[1] ?? plain;
  if (stated !== undefined) return { subject, value: stated, file: stated === plain ? file : undefined };
  const near = isDistinctive(subject) ? nearNumber.exec(rest)?.[1] : undefined;
  return near === undefined ? undefined : { subject, value: near, faint: true };
}

/** The one setting that texts commonly state in words of their own. Each tool has another key for it. */
export const lineLength = "line length";
const lengthAfter = /^line[- ](?:length|width)(?: limit)?(?: is| of|:)? \(?(\d{2,3})\b(?![-–/]| ?(?:to|or) \d)/i;
const lengthBefore = /^\(?(\d{2,3})[- ](?:char(?:acter)?s?|columns?) (?:max(?:imum)? )?line (?:length|limit|width)/i;

function statedLength({ text }: Passage, { start }: Token): Stated | undefined {
  const rest = text.slice(start, start + 60);
  const value = (lengthAfter.exec(rest) ?? lengthBefore.exec(rest))?.[1];
  return value === undefined || /\b(?:commit|subject|soft|prefer\w*|aim)\b/i.test(text)
    ? undefined
    : { subject: lineLength, value };
}

/** The defaults and settings that a passage states. */
export function defaultsIn(passage: Passage): DefaultMention[] {
  return passage.tokens.flatMap((token): DefaultMention[] => {
    const stated = token.type === "code" ? statedFor(passage, token) : statedLength(passage, token);
    if (!stated) return [];
    // What follows the name describes the setting, and does not qualify the statement.
    const wording = { ...wordingAt(passage, token.start, token.end), after: "", clauseAfter: "" };
    const isCondition =
      stated.subject !== lineLength &&
      /\b(?:if|when|unless|with|set|pass|override|use)\b[^,]{0,40}$/i.test(wording.before);
    const doubt = strongest(doubtIn(wording), doubtFromAbove(passage), isCondition ? "example" : undefined);
    return [{ kind: "default_matches", ...stated, line: token.line, hints: passage.hints, doubt }];
  });
}
