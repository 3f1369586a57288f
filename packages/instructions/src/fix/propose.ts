import { escapeRegExp } from "@crossexamine/core/internal";
import type { ManagerMention, PathMention } from "../extraction/mention.ts";
import { pathInLink } from "../extraction/path-shape.ts";
import { nodeManagers } from "../extraction/script-calls.ts";
import { nameOf } from "../project/paths.ts";
import { type CheckedMention, lineOf } from "../validators/assessment.ts";
import type { Edit } from "./edits.ts";

const frozenInstalls: Record<string, string> = {
  npm: "npm ci",
  pnpm: "pnpm install --frozen-lockfile",
  yarn: "yarn install --frozen-lockfile",
  bun: "bun install --frozen-lockfile",
};
const frozenFlags = ["--frozen-lockfile", "--immutable"];
const portableFlags = ["-D", "-E"];

/** The same command for another manager. Undefined if it has a flag that the other may not know. */
function translated(words: string[], manager: string): string | undefined {
  const [verb = "install", ...args] = words.map((word) => (word === "--save-dev" || word === "--dev" ? "-D" : word));
  const installs = verb === "install" || verb === "i";
  if (verb === "ci" ? args.length === 0 : installs && args.length === 1 && frozenFlags.includes(args[0] ?? "")) {
    return frozenInstalls[manager];
  }
  const [ownWords, passedOn] = installs || ["add", "remove", "uninstall"].includes(verb) ? [args, []] : [[verb], args];
  if (ownWords.some((word) => word.startsWith("-") && !portableFlags.includes(word))) return undefined;
  if (installs || verb === "add")
    return [manager, args.length > 0 && manager !== "npm" ? "add" : "install", ...args].join(" ");
  if (verb === "remove" || verb === "uninstall")
    return [manager, manager === "npm" ? "uninstall" : "remove", ...args].join(" ");
  if (
    ["workspace", "workspaces", "exec", "why"].includes(verb) ||
    (manager === "npm" && passedOn.some((word) => word.startsWith("-")))
  )
    return undefined;
  const needsRun = verb !== "run" && (manager === "bun" || (manager === "npm" && !["test", "start"].includes(verb)));
  return [manager, ...(needsRun ? ["run"] : []), verb, ...args].join(" ");
}

function withManager(line: string, { subject, form }: ManagerMention, manager: string): string {
  if (form === "prose") return withWord(line, subject, manager, "(?:@[\\d.x]+)?");
  if (!nodeManagers.has(manager)) return line;
  const command = new RegExp(
    String.raw`(?<=^\s{0,99}(?:\$ )?|\x60|&& |; )${subject}((?: +(?:<[\w -]+>|[^\s\x60#&;|<>]+))*)`,
    "g",
  );
  return line.replace(command, (whole, rest: string) => {
    const words = rest.split(" ").filter(Boolean);
    const isName = words.length === 0 && subject !== "yarn";
    return isName ? whole : (translated(words, manager) ?? whole);
  });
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

function repaired(line: string, { mention, outcome: { replacement } }: CheckedMention): string {
  if (replacement === undefined) return line;
  if (mention.kind === "package_manager") return withManager(line, mention, replacement);
  if (mention.kind === "package_script") {
    const call = new RegExp(
      String.raw`(\b${mention.program} [^\x60#&;|]*?)(?<![\w:-])${escapeRegExp(mention.subject)}(?![\w:-])`,
      "g",
    );
    const run = (start: string) => (/^(?:npm|bun) $/.test(start) ? `${start}run ` : start);
    return line.replace(call, (_whole, start: string) => run(start) + replacement);
  }
  if (mention.kind === "path_exists" && mention.form === "link") return withLink(line, mention, replacement);
  const mark = mention.kind === "path_exists" && mention.form === "import" ? "@" : "";
  return withWord(line, mark + mention.subject, mark + replacement);
}

/** The edits that the repository itself dictates: recorded renames, letter case, the real manager and test runner. */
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
