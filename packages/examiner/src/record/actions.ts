import { type Effect, effectOf, readSteps, type Step } from "@crossexamine/ecosystems";
import { type CommandEvent, flattenEvents, type ToolEvent, type Turn, type TurnEvent } from "@crossexamine/slicer";
import { locate } from "../paths.ts";

/** One simple command of one shell call. */
export interface Shell {
  event: CommandEvent;
  step: Step;
  /** Every step of the same call, this one included. */
  line: Step[];
}

/** One thing that the agent did. The paths in `effect` are absolute wherever its folder is known. */
export interface Action {
  event: TurnEvent;
  effect: Effect;
  shell?: Shell;
}

const unknownEffect: Effect = { writes: [], deletes: [], unknown: true };

function mayWrite(tool: ToolEvent): boolean {
  // Where a subagent's own events were found, they follow its call and speak for it.
  return tool.subagent ? tool.subagent.events === undefined : !tool.readOnly;
}

function shellActions(event: CommandEvent, turnFolder: string | undefined): Action[] {
  const line = readSteps(event.command, event.cwd ?? turnFolder);
  if (!line) return [{ event, effect: unknownEffect }];
  return line.map((step) => {
    const effect = effectOf(step, event.output);
    const located = (paths: string[]) => paths.map((path) => locate(step.cwd, path));
    return {
      event,
      shell: { event, step, line },
      effect: { ...effect, writes: located(effect.writes), deletes: located(effect.deletes) },
    };
  });
}

function actionsOfEvent(event: TurnEvent, turnFolder: string | undefined): Action[] {
  if (event.type === "command") return shellActions(event, turnFolder);
  if (event.type === "tool") return mayWrite(event) ? [{ event, effect: unknownEffect }] : [];
  if (event.type === "message") return [];

  const files = event.status === "failed" ? [] : event.files;
  const paths = (deleted: boolean) =>
    files.filter(({ change }) => (change === "delete") === deleted).map(({ path }) => locate(turnFolder, path));
  return [{ event, effect: { writes: paths(false), deletes: paths(true), unknown: event.files.length === 0 } }];
}

/** A subagent can run beside its parent, so only the clock puts their work in order. */
function inOrder(turn: Turn): TurnEvent[] {
  const events = [...flattenEvents(turn.events)];
  const interleaved = events.length > turn.events.length && events.every(({ at }) => at !== undefined);
  return interleaved ? events.sort((one, other) => Date.parse(one.at ?? "") - Date.parse(other.at ?? "")) : events;
}

const lastRead = new WeakMap<Turn, Action[]>();

/** What the agent and its subagents did in a turn, in order. */
export function actionsOf(turn: Turn): Action[] {
  const actions = inOrder(turn).flatMap((event) => actionsOfEvent(event, turn.cwd));
  lastRead.set(turn, actions);
  return actions;
}

/** A finished turn no longer changes, and each of the many turns after it may look back at it. */
export const actionsOfEarlier = (turn: Turn): Action[] => lastRead.get(turn) ?? actionsOf(turn);

export const pathsTouched = ({ effect }: Action): string[] => [...effect.writes, ...effect.deletes];

/** The files that the agent wrote with its own editing tools. */
export const filesEdited = (actions: Action[]): string[] =>
  actions.flatMap(({ event, effect }) => (event.type === "edit" ? effect.writes : []));

/** What the agent's commands printed, once for each. */
export const outputsOf = (actions: Action[]): string[] => [
  ...new Set(actions.flatMap(({ shell }) => shell?.event.output ?? [])),
];

/** The actions that came after the last one that `matches`. */
export const actionsAfter = (actions: Action[], matches: (action: Action) => boolean): Action[] =>
  actions.slice(actions.findLastIndex(matches) + 1);

export const changesAnything = (action: Action): boolean => action.effect.unknown || pathsTouched(action).length > 0;
