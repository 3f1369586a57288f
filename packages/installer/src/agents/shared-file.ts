import type { Node } from "jsonc-parser";
import { type HookCommands, isOurCommand, wakes } from "../command.ts";
import { appendItem, endOf, interiorOf, lineEndingOf, removeItem, splice, withInterior } from "../json/edit.ts";
import { member, parseSettings, unusable } from "../json/parse.ts";
import type { EmptyParts } from "../model.ts";
import type { HookFormat } from "./agent.ts";

// Most agents keep hooks in a file that also holds the user's own entries, in much the same layout:
// { "hooks": { EVENT: [ { "hooks": [ HANDLER ] } ] } }

export interface Layout {
  /** The key under which the events are, unless they are at the top. */
  under: readonly [] | readonly [string];
  /** Whether an event lists groups of handlers, or the handlers themselves. */
  isGrouped: boolean;
  /** The number that the file must have as its "version". */
  version?: number;
}

export const usualLayout: Layout = { under: ["hooks"], isGrouped: true };

/** One of the hook's entries in the file. */
export interface Entry {
  event: string;
  runs: keyof HookCommands;
  /** Which tools it is for. */
  matcher?: string;
  /** The handler's fields, other than its type and command. */
  fields: object;
}

export interface FoundHandler {
  group: Node;
  handler: Node;
  command: Node;
  groupIndex: number;
  handlerIndex: number;
}

const nodeAt = (root: Node | undefined, keys: readonly string[]) => keys.reduce(member, root);

/** The handlers of an event that run a command, whoever put them there. */
export function allHandlers(root: Node | undefined, event: string, { under, isGrouped }: Layout): FoundHandler[] {
  const groups = nodeAt(root, [...under, event])?.children ?? [];
  return groups.flatMap((group, groupIndex) =>
    (isGrouped ? (member(group, "hooks")?.children ?? []) : [group]).flatMap((handler, handlerIndex) => {
      const command = member(handler, "command");
      return command ? [{ group, handler, command, groupIndex, handlerIndex }] : [];
    }),
  );
}

export const ourHandlers = (root: Node | undefined, event: string, layout = usualLayout): FoundHandler[] =>
  allHandlers(root, event, layout).filter(({ command }) => isOurCommand(command.value));

const partName = (keys: readonly string[]) => `/${keys.join("/")}`;
const blankFile = "file";
/** Notes that the file had a version of its own, which uninstalling must leave. */
const ownVersion = "version";

/** The key paths of the containers between the top and the handlers, innermost first. */
const containersOf = (events: readonly string[], { under }: Layout) => [
  ...events.map((event) => [...under, event]),
  ...(under.length > 0 ? [under] : []),
];

function emptyPartsIn(path: string, text: string, events: readonly string[], layout: Layout): EmptyParts {
  const root = parseSettings(path, text);
  if (!root) return { [blankFile]: "" };
  const emptyParts: EmptyParts = {};
  for (const keys of [...containersOf(events, layout), []]) {
    const container = nodeAt(root, keys);
    if (container?.children && !interiorOf(text, container).trim()) {
      emptyParts[partName(keys)] = interiorOf(text, container);
    }
  }
  const isAsUserLeftIt = events.every((event) => ourHandlers(root, event, layout).length === 0);
  if (layout.version && isAsUserLeftIt && member(root, "version")) emptyParts[ownVersion] = "";
  return emptyParts;
}

const handlerOf = (root: Node | undefined, { event, runs }: Entry, layout: Layout) =>
  ourHandlers(root, event, layout).find(({ command }) => wakes(command.value) === (runs === "wake"));

/** A field that the user has set, such as a longer timeout, stays as it is. */
function addHandler(path: string, text: string, entry: Entry, command: string, layout: Layout): string {
  const { event, matcher, fields } = entry;
  const again = (edited: string) => addHandler(path, edited, entry, command, layout);
  const root = parseSettings(path, text);
  if (!root) {
    const start = text.startsWith("\uFEFF") ? 1 : 0;
    return again(splice(text, start, start, `{}${lineEndingOf(text)}`));
  }

  if (layout.version && !member(root, "version")) return again(appendItem(text, root, layout.version, "version"));

  const present = handlerOf(root, entry, layout);
  if (present) {
    const [key, value] = Object.entries(fields).find(([name]) => !member(present.handler, name)) ?? [];
    if (key) return again(appendItem(text, present.handler, value, key));
    return present.command.value === command
      ? text
      : splice(text, present.command.offset, endOf(present.command), JSON.stringify(command));
  }

  const handler = { type: "command", command, ...fields };
  const group = layout.isGrouped ? { matcher, hooks: [handler] } : { ...handler, matcher };
  const hooks = nodeAt(root, layout.under);
  if (!hooks) return appendItem(text, root, { [event]: [group] }, layout.under[0]);
  if (hooks.type !== "object") throw unusable(path, text, hooks.offset, 'expected "hooks" to be an object');
  const groups = member(hooks, event);
  if (!groups) return appendItem(text, hooks, [group], event);
  if (groups.type !== "array") throw unusable(path, text, groups.offset, `expected "${event}" to be a list`);
  // Our entry goes last, because Codex ties each approval to a position.
  return appendItem(text, groups, group);
}

function removeHandlers(path: string, text: string, event: string, layout: Layout): string {
  const [found] = ourHandlers(parseSettings(path, text), event, layout);
  if (!found) return text;
  const isAlone = found.handler.parent?.children?.length === 1;
  return removeHandlers(path, removeItem(text, isAlone ? found.group : found.handler), event, layout);
}

/** Removes the version that installing added, unless hooks are left that need it. */
function withoutVersion(path: string, text: string, { under }: Layout): string {
  const root = parseSettings(path, text);
  const version = member(root, "version");
  const isNeeded = nodeAt(root, under)?.children?.some((event) => event.children?.[1]?.children?.length);
  return version && !isNeeded ? removeItem(text, version) : text;
}

/** Removes the container if it is empty now, unless it was empty to begin with. */
function tidy(path: string, text: string, keys: readonly string[], emptyParts: EmptyParts): string {
  const container = nodeAt(parseSettings(path, text), keys);
  if (!container?.children || interiorOf(text, container).trim()) return text;
  const original = emptyParts[partName(keys)];
  if (original !== undefined) return withInterior(text, container, original);
  if (keys.length > 0) return removeItem(text, container);
  return text.slice(0, container.offset) + text.slice(endOf(container)).replace(/^\r?\n/, "");
}

export function sharedFile(entries: Entry[], layout = usualLayout): HookFormat {
  const names = [...new Set(entries.map(({ event }) => event))];
  return {
    add(path, text, commands) {
      const after = entries.reduce(
        (edited, entry) => addHandler(path, edited, entry, commands[entry.runs], layout),
        text ?? "",
      );
      return { after, emptyParts: text === undefined ? {} : emptyPartsIn(path, text, names, layout) };
    },

    remove(path, text, emptyParts) {
      let after = text;
      for (const event of names) after = removeHandlers(path, after, event, layout);
      if (after === text) return text;
      for (const keys of containersOf(names, layout)) after = tidy(path, after, keys, emptyParts);
      if (layout.version && !(ownVersion in emptyParts)) after = withoutVersion(path, after, layout);
      after = tidy(path, after, [], emptyParts);
      return after.trim() || blankFile in emptyParts ? after : undefined;
    },

    commands(path, text) {
      const root = parseSettings(path, text);
      return entries.flatMap((entry) =>
        entry.runs === "answer" ? (handlerOf(root, entry, layout)?.command.value ?? []) : [],
      );
    },
  };
}
