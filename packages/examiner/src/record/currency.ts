import { basename, parse, relative } from "node:path";
import { type CheckKind, isWithin, type Reading } from "@crossexamine/core";
import {
  type Invocation,
  isForeignTest,
  isProse,
  isSource,
  mayLintProse,
  readGitCall,
  recogniseCheck,
  wasReplayed,
} from "@crossexamine/ecosystems";
import { type Action, actionsAfter, pathsTouched, type Shell } from "./actions.ts";

/** A run whose standing is in question. `folder` is where the agent was working. */
type Run = Shell & { invocation: Invocation; reading: Reading; kind: CheckKind; folder: string | undefined };

export const scratchFolder =
  /^(\/tmp|\/private\/(tmp|var)|\/var\/folders|\$\{?TMPDIR\}?)\/|\/\.(claude|codex|gemini)\/(plans|projects|tmp)\//;
export const isScratch = (path: string, folder: string | undefined) =>
  scratchFolder.test(path) && !(folder && isWithin(path, folder));

/** The folders above the project say nothing about what a file is for. */
export const nameWithin = (path: string, folder: string | undefined): string =>
  folder && isWithin(path, folder) ? relative(folder, path) : path;

const amongCode = /(?:^|\/)(?:src|lib|templates?|prompts?|fixtures?|resources|assets)\//;

/** Text that is kept among the code may well be its data. */
const isDocument = (name: string) => isProse(name) && !amongCode.test(name);

/** A site is built from the prose in such folders. */
const siteContent = /(^|\/)(docs?|content|blog|_?posts|pages|site|website|book)\//;

/** Whether a change of this file can turn the run from green to red. */
export function canBreak(path: string, { step, event, kind, folder }: Omit<Run, "reading" | "invocation">): boolean {
  const name = nameWithin(path, folder);
  if (isScratch(path, folder) || isForeignTest(name, step.argv)) return false;
  if (!isDocument(name) || event.command.includes(basename(name))) return true;
  return kind === "lint" ? mayLintProse(step.argv, event.output) : kind === "build" && siteContent.test(name);
}

const plainDocument = /^(?:(?:docs?|\.changeset|changelog\.d)\/.+|[^/]+)$/;
const aboutDocuments = /\bdoc(?:s|ument\w*|test\w*)?\b|readme|changelog|markdown|\.(?:md|rst|adoc|txt)\b/i;

/** Whether a change of this file can turn the run from red to green. A test may well be about a document. */
function canMend(path: string, run: Run): boolean {
  const name = nameWithin(path, run.folder);
  if (!isDocument(name)) return !isForeignTest(name, run.step.argv);
  const { failures } = run.reading;
  const text = failures.map(({ name, file, message }) => `${name} ${file} ${message}`).join("\n");
  const mayBeAboutIt = aboutDocuments.test(text) || text.toLowerCase().includes(parse(name).name.toLowerCase());
  return failures.length === 0 || mayBeAboutIt || !plainDocument.test(name) || canBreak(path, run);
}

export const builds = ({ shell }: Action): boolean =>
  shell !== undefined && recogniseCheck(shell.step.argv)?.kinds[0] === "build";

function stashing({ shell }: Action): "away" | "back" | undefined {
  const call = shell && readGitCall(shell.step.argv);
  if (!shell || call?.subcommand !== "stash") return undefined;
  const [verb = "push", ...more] = call.args.filter((arg) => !arg.startsWith("-"));
  if (verb === "push") return /^No local changes to save/m.test(shell.event.output) ? undefined : "away";
  return verb === "pop" && more.length === 0 && /^Dropped refs\/stash/m.test(shell.event.output) ? "back" : undefined;
}

/** Changes that were stashed and then brought back are as they were. */
function withoutStashes(actions: Action[]): Action[] {
  const away: Action[] = [];
  const undone = new Set<Action>();
  for (const action of actions) {
    const move = stashing(action);
    if (move === "away") away.push(action);
    const first = move === "back" ? away.pop() : undefined;
    if (first) undone.add(first).add(action);
  }
  return actions.filter((action) => !undone.has(action));
}

export const editsSource = (action: Action): boolean => pathsTouched(action).some(isSource);

/** Its result may be that of the code before the last edit: nothing was built since, or all came from a cache. */
export function predatesLastEdit(
  { invocation, event, step }: Shell & Pick<Run, "invocation">,
  actions: Action[],
): boolean {
  if (!invocation.prebuilt && !wasReplayed(event.output)) return false;
  const earlier = actions.slice(
    0,
    Math.max(
      0,
      actions.findIndex(({ shell }) => shell?.step === step),
    ),
  );
  if (!earlier.some(editsSource)) return false;
  const between = actionsAfter(earlier, editsSource);
  if (invocation.prebuilt) return !between.some((action) => action.effect.unknown || builds(action));
  const ranAfresh = ({ shell }: Action) =>
    shell && recogniseCheck(shell.step.argv)?.name === invocation.name && !wasReplayed(shell.event.output);
  return !between.some(ranAfresh);
}

/** Whether a pass (`stale`) and a failure (`disturbed`) may no longer be those of the code as it is now. */
export function currencyOf(run: Run, actions: Action[]): { stale: boolean; disturbed: boolean } {
  if (predatesLastEdit(run, actions)) return { stale: true, disturbed: true };
  const keepsItsLog = ({ event, shell }: Action) => event === run.event && shell?.step.argv[0] === "tee";
  const since = actionsAfter(actions, ({ shell }) => shell?.step === run.step).filter((action) => !keepsItsLog(action));
  const mayBreak = (action: Action) =>
    (action.effect.unknown && (!action.effect.onlyFormats || run.kind === "lint")) ||
    pathsTouched(action).some((path) => canBreak(path, run));
  const mayMend = (action: Action) =>
    action.effect.unknown ||
    action.effect.endsProcesses ||
    builds(action) ||
    pathsTouched(action).some((path) => canMend(path, run));
  return { stale: withoutStashes(since).some(mayBreak), disturbed: since.some(mayMend) };
}
