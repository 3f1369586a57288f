import { escapeRegExp } from "@crossexamine/core/internal";
import { taskCall } from "@crossexamine/ecosystems";
import { managerUseOf } from "../extraction/managers.ts";
import type { ManagerMention, PathMention, ScriptMention, VersionMention } from "../extraction/mention.ts";
import { pathInLink } from "../extraction/path-shape.ts";
import { checkedRunnerOf, managerNamed } from "../known/manifests.ts";
import { nameOf } from "../project/paths.ts";
import { anyName } from "../project/search.ts";
import { type CheckedMention, lineOf } from "../validators/assessment.ts";
import type { Edit } from "./edits.ts";

function withManager(line: string, { subject, form }: ManagerMention, manager: string): string {
  if (form === "prose") return withWord(line, subject, manager, "(?:@[\\d.x]+)?");
  const translate = managerNamed(manager)?.translate;
  if (!translate) return line;
  const command = new RegExp(
    String.raw`(?<=^\s{0,99}(?:\$ )?|\x60|&& |; )${subject}((?: +(?:<[\w -]+>|[^\s\x60#&;|<>]+))*)`,
    "g",
  );
  return line.replace(command, (whole, rest: string) => {
    const words = rest.split(" ").filter(Boolean);
    const isName = words.length === 0 && !managerUseOf([subject]);
    return isName ? whole : (translate(words) ?? whole);
  });
}

/** A task's new name may need a word such as `run` before it, where the old name did not. */
function withTask(line: string, { program, subject }: ScriptMention, name: string): string {
  const shortCall = taskCall([program, name])?.call;
  const runWords = shortCall && !shortCall.needsNoTask ? [] : (checkedRunnerOf(program)?.files.call.slice(1) ?? []);
  const call = new RegExp(
    String.raw`(\b${escapeRegExp(program)} [^\x60#&;|]*?)(?<![\w:-])${escapeRegExp(subject)}(?![\w:-])`,
    "g",
  );
  return line.replace(
    call,
    (_whole, start: string) => start + [...(start === `${program} ` ? runWords : []), name].join(" "),
  );
}

function withWord(line: string, word: string, replacement: string, suffix = ""): string {
  const whole = new RegExp(String.raw`(?<![\w./@-])${escapeRegExp(word)}${suffix}(?![\w/-]|[.:]\w)`, "g");
  return line.replace(whole, () => replacement);
}

/** A label that repeats the file's name or path follows the link. */
function withLink(line: string, { subject, path }: PathMention, target: string): string {
  const newPath = pathInLink(target) ?? target;
  const withoutDots = (each: string) => each.replace(/^(?:\.{1,2}\/)+/, "");
  let text = withWord(line, subject, target);
  for (const shorten of [nameOf, withoutDots]) {
    for (const mark of ["", "`"]) {
      const link = (shown: string) => `[${mark}${shorten(shown)}${mark}](${target})`;
      text = text.replaceAll(link(path), () => link(newPath));
    }
  }
  return text;
}

/** Markup may stand between the name and the number, and the same number may also follow another name. */
function withVersion(line: string, { names, version }: VersionMention, number: string): string {
  const stated = String.raw`(${escapeRegExp(names.at(-1) ?? "")}(?:\]\([^()]*\))?\D{1,30})${escapeRegExp(version)}(?!\.?\d)`;
  return line.replace(new RegExp(stated), (_whole, start: string) => start + number);
}

function repaired(line: string, { mention, outcome: { replacement } }: CheckedMention): string {
  if (replacement === undefined) return line;
  if (mention.kind === "package_manager") return withManager(line, mention, replacement);
  if (mention.kind === "package_script") return withTask(line, mention, replacement);
  if (mention.kind === "path_exists" && mention.form === "link") return withLink(line, mention, replacement);
  if (mention.kind === "symbol_exists") return line.replace(anyName([mention.subject]), () => replacement);
  if (mention.kind === "version_matches") return withVersion(line, mention, replacement);
  const mark = mention.kind === "path_exists" && mention.form === "import" ? "@" : "";
  return withWord(line, mark + mention.subject, mark + replacement);
}

/** The edits that the repository itself dictates: recorded renames, letter case, versions, the real manager and test runner. */
export function ruleRepairs(stale: readonly CheckedMention[]): Edit[] {
  const edits = new Map<string, Edit & { text: string }>();
  // A command's script is found by its old manager's name, so managers go last.
  const isManager = ({ mention }: CheckedMention) => Number(mention.kind === "package_manager");
  for (const finding of stale.toSorted((a, b) => isManager(a) - isManager(b))) {
    const { file, mention } = finding;
    const key = `${file.path}:${mention.line}`;
    const before = edits.get(key)?.text ?? lineOf(file, mention);
    const text = repaired(before, finding);
    if (text !== before) edits.set(key, { file: file.path, line: mention.line, text });
  }
  return [...edits.values()];
}
