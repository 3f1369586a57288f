import {
  derived,
  isSource,
  readSteps,
  type Step,
  shellLabels,
  taskCall,
  withoutLauncher,
} from "@crossexamine/ecosystems";
import { checkedRunnerOf } from "../known/manifests.ts";
import type { CodeBlock, Passage } from "../markdown/document.ts";
import { joinPath } from "../project/paths.ts";
import { unique } from "../text.ts";
import { pathArgumentsOf } from "./arguments.ts";
import { managersNamedIn, managerUseOf } from "./managers.ts";
import type { Doubt, Mention, WorkingFolder } from "./mention.ts";
import { doubtFromAbove, doubtIn, doubtInComment, strongest, wordingAt } from "./modality.ts";
import { buildTasksCalledBy, modulesSelectedBy } from "./modules.ts";

interface Setting {
  line: number;
  hints: string[];
  doubt: Doubt | undefined;
  cwd: WorkingFolder;
  preceding: string[];
  /** The package managers that the same block or sentence names. */
  alternatives: string[];
}

const shellLanguages = new Set([...shellLabels.loose, ...shellLabels.strict]);
const programs = derived(
  (all) =>
    new Set(
      all.flatMap(({ vocabulary, taskRunners = [], manifests }) => [
        ...(vocabulary?.programs?.common ?? []),
        ...taskRunners.flatMap((runner) => runner.programs),
        ...(manifests?.managers ?? []).map(({ name }) => name),
      ]),
    ),
);

/** Stands in for `<name>`, which a shell would read as two redirections. */
const blank = "…";
const mostHints = 200;
const standIn = /<[\p{L}][^<>\n]*>|\[[a-z][\w -]*(?:\.\.\.)?\](?=\s|$)/giu;
const leadingVariables = /^(?:[A-Z_][A-Z\d_]*=\S*\s+)*/;

function startsLikeCommand(text: string): boolean {
  const [program = "", ...rest] = text.replace(/^\(/, "").replace(leadingVariables, "").split(/\s+/);
  return rest.length > 0 && (programs().has(program) || /^\.\/[\w./-]+$/.test(program));
}

/** The reader is meant to fill something in, so the command cannot run as it stands. */
export const hasStandIn = (command: string): boolean =>
  command.search(standIn) !== -1 || /(?:^|\s)\.\.\.|…|\bpath\/to\/|\{\w+\}(?<!\$\{\w+\})/.test(command);

const stepsOfCommand = (command: string): Step[] | undefined => readSteps(command.replace(standIn, blank), ".");

/** Lines of a block are often each meant to start afresh, so a `cd` has more than one reading. */
function folderAfter(start: WorkingFolder, moved: string | undefined): WorkingFolder {
  if (moved === undefined) return [blank];
  if (moved === ".") return start;
  return moved.startsWith("/") ? [blank] : unique([...start, "."].map((from) => joinPath(from, moved))).slice(0, 6);
}

/** Some runners are usually started by a launcher, as Rake is by Bundler. A flag may send that to another project. */
function runnerCallIn(argv: readonly string[]): readonly string[] {
  const inner = withoutLauncher(argv);
  const launcher = argv.slice(0, argv.length - inner.length);
  const isPlain = launcher.length > 0 && !launcher.some((word) => word.startsWith("-"));
  return isPlain && checkedRunnerOf(inner[0] ?? "")?.files.callIn ? inner : argv;
}

/** The tasks that must be defined for a command to work. */
function tasksNeededBy(command: readonly string[]) {
  const argv = runnerCallIn(command);
  const [program = ""] = argv;
  const call = checkedRunnerOf(program) && taskCall(argv)?.call;
  if (!call || call.needsNoTask) return [];
  const { folder, mayBeProgram: orProgram = false, definedIn: filters = call.packages } = call;
  // One span may offer two commands, with "or" or a slash between them.
  const isName = (name: string) => /^\w[\w:.-]*$/.test(name) && !isSource(name) && ![program, "or"].includes(name);
  return call.names.filter(isName).map((name) => ({ program, name, folder, filters, orProgram }));
}

/** The tool that a command takes from the project's own dependencies, as in `uv run mypy`. */
function toolsRunBy(argv: readonly string[]): string[] {
  const [, verb = "", tool = ""] = argv;
  return /^(?:run|exec)$/.test(verb) && /^\w[\w-]+$/.test(tool) && withoutLauncher(argv)[0] === tool ? [tool] : [];
}

function mentionsOfStep({ argv, cwd: moved }: Step, setting: Setting): Mention[] {
  const { line, hints, doubt, alternatives } = setting;
  const cwd = folderAfter(setting.cwd, moved);
  const common = { line, hints, doubt, cwd };
  const use = managerUseOf(argv);
  return [
    ...(use ? [{ kind: "package_manager" as const, subject: argv[0] ?? "", alternatives, ...use, ...common }] : []),
    ...tasksNeededBy(argv).map(({ name, folder, ...call }): Mention => {
      return { kind: "package_script", subject: name, ...call, ...common, cwd: folderAfter(cwd, folder) };
    }),
    ...toolsRunBy(argv).map((subject): Mention => {
      return {
        kind: "dependency_present",
        subject,
        line,
        hints,
        doubt,
        faint: true,
        calledPackage: false,
        isRun: true,
      };
    }),
    ...buildTasksCalledBy(argv).map((task): Mention => {
      return { kind: "package_script", ...task, program: argv[0] ?? "", filters: [], orProgram: false, ...common };
    }),
    ...modulesSelectedBy(argv).map((module): Mention => ({ kind: "module_exists", ...module, ...common })),
    ...pathArgumentsOf(argv).map(({ uncertain, ...named }): Mention => {
      const own = strongest(doubt, uncertain ? "to_be_created" : undefined);
      return { kind: "path_exists", form: "argument", ...named, ...common, doubt: own, faint: uncertain };
    }),
  ];
}

function mentionsOfCommand(command: string, steps: Step[], setting: Setting): Mention[] {
  const { line, hints, doubt, cwd, preceding } = setting;
  const parts = steps.flatMap((step) => mentionsOfStep(step, setting));
  const doesWork = steps.some(({ argv: [program = "cd"] }) => !["cd", "export", "source", "."].includes(program));
  return doesWork ? [...parts, { kind: "command_runs", subject: command, line, hints, doubt, cwd, preceding }] : parts;
}

/** The mentions of a command that stands alone. */
export function mentionsOfLoneCommand(
  command: string,
  place: Pick<Setting, "line" | "hints" | "doubt" | "alternatives">,
): Mention[] {
  return mentionsOfCommand(command, stepsOfCommand(command) ?? [], { ...place, cwd: [], preceding: [] });
}

export function commandsInSpans(passage: Passage): Mention[] {
  const spans = passage.tokens.filter(
    ({ type, value }) => type === "code" && startsLikeCommand(value.replace(/^\$ /, "")),
  );
  return spans.flatMap(({ value, line, start, end }): Mention[] => {
    const { hints, text } = passage;
    const command = value.replace(/^\$ /, "").trim();
    const wording = wordingAt(passage, start, end);
    if (/\b(?:never|do not|don['’]t) (?:run|use) $/i.test(wording.before) && /^\W*$/.test(wording.after)) {
      return [{ kind: "advisory", subject: command, line, hints, forbids: command }];
    }
    // What a command creates says nothing about the command. Under a package manager's name, it is one case of several.
    const own = doubtIn(wording);
    const isOneCase = managersNamedIn(/^(\w+)(?: v?\d\S*)?:/.exec(text)?.[1] ?? "").length > 0;
    const doubt = strongest(
      own === "to_be_created" ? undefined : own,
      isOneCase ? "optional" : undefined,
      doubtFromAbove(passage),
    );
    return mentionsOfLoneCommand(command, { line, hints, doubt, alternatives: managersNamedIn(text) });
  });
}

/** Joins continued lines, and drops prompts, here-documents and a session's output. */
function logicalLines({ lines, line }: CodeBlock): { text: string; line: number }[] {
  const hasPrompts = lines.some((text) => /^\s*\$ /.test(text));
  const logical: { text: string; line: number }[] = [];
  let terminator: string | undefined;
  for (const [index, text] of lines.entries()) {
    const last = logical.at(-1);
    if (terminator !== undefined) terminator = text.trim() === terminator ? undefined : terminator;
    else if (last && /(?:\\|&&|\|)$/.test(last.text))
      last.text = `${last.text.replace(/\s{0,99}\\$/, "")} ${text.trim()}`;
    else if (!hasPrompts || /^\s*[$#] /.test(text))
      logical.push({ text: text.trim().replace(/^\$ /, ""), line: line + index });
    terminator ??= /<<-?\s*['"]?([A-Z]+)/.exec(text)?.[1];
  }
  return logical;
}

export function commandsInBlock(block: CodeBlock): Mention[] {
  const isShell = shellLanguages.has(block.language);
  if (!isShell && !["", "text", "txt"].includes(block.language)) return [];
  const above = doubtFromAbove(block);
  const alternatives = managersNamedIn(block.lines.join("\n"));
  const mentions: Mention[] = [];
  let [cwd, preceding, hints, remark]: [WorkingFolder, string[], string[], string] = [[], [], block.hints, ""];

  for (const { text, line } of logicalLines(block)) {
    const [command = "", comment = ""] = text.split(/(?:^|(?<!\s)\s+)#(?![{!])(.*)/);
    if (command === "") remark = comment;
    hints = [...hints.slice(-mostHints), ...(comment.match(/(?<![\w.-])[\w.-]*\/[\w./-]*/g) ?? [])];
    const steps = command !== "" && (isShell || startsLikeCommand(command)) ? stepsOfCommand(command) : undefined;
    if (!steps) continue;
    const remarked = [comment, remark].map(doubtInComment).filter((doubt) => doubt !== "to_be_created");
    const made = preceding.some((earlier) =>
      /^(?:mkdir|touch|git clone|git worktree|cat >)|\b(?:create|init|new)\b/.test(earlier),
    );
    const doubt = strongest(
      above,
      ...remarked,
      made || /^mkdir|^git clone/.test(command) ? "to_be_created" : undefined,
    );
    mentions.push(...mentionsOfCommand(command, steps, { line, hints, doubt, cwd, preceding, alternatives }));
    preceding = [...preceding.slice(-20), command];

    const moved = stepsOfCommand(`${command}\ntrue`)?.at(-1)?.cwd;
    if (moved === ".") continue;
    // After a line that changes folder and also runs something, the next line may be meant for either folder.
    cwd =
      steps.length > 1
        ? unique([...(cwd.length > 0 ? cwd : ["."]), ...folderAfter(cwd, moved)])
        : folderAfter(cwd, moved);
  }
  return mentions;
}
