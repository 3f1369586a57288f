import type { Node } from "jsonc-parser";
import { type HookCommands, isOurCommand, wakes } from "../command.ts";
import { appendItem, endOf, interiorOf, lineEndingOf, removeItem, splice, withInterior } from "../json/edit.ts";
import { member, parseSettings, unusable } from "../json/parse.ts";
import type { EmptyParts } from "../model.ts";
import type { HookFormat } from "./agent.ts";

// Claude Code, Codex and Gemini share one layout, in a file that also holds the user's own entries:
// { "hooks": { EVENT: [ { "hooks": [ HANDLER ] } ] } }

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

export function ourHandlers(root: Node | undefined, event: string): FoundHandler[] {
  const groups = member(member(root, "hooks"), event)?.children ?? [];
  return groups.flatMap((group, groupIndex) =>
    (member(group, "hooks")?.children ?? []).flatMap((handler, handlerIndex) => {
      const command = member(handler, "command");
      return command && isOurCommand(command.value) ? [{ group, handler, command, groupIndex, handlerIndex }] : [];
    }),
  );
}

const nodeAt = (root: Node | undefined, keys: readonly string[]) => keys.reduce(member, root);
const partName = (keys: readonly string[]) => `/${keys.join("/")}`;
const blankFile = "file";

/** The key paths of the containers that lead to the handlers, innermost first. */
const containersOf = (events: readonly string[]) => [...events.map((event) => ["hooks", event]), ["hooks"], []];

function emptyPartsIn(path: string, text: string, events: readonly string[]): EmptyParts {
  const root = parseSettings(path, text);
  if (!root) return { [blankFile]: "" };
  const emptyParts: EmptyParts = {};
  for (const keys of containersOf(events)) {
    const container = nodeAt(root, keys);
    if (container?.children && !interiorOf(text, container).trim()) {
      emptyParts[partName(keys)] = interiorOf(text, container);
    }
  }
  return emptyParts;
}

const handlerOf = (root: Node | undefined, { event, runs }: Entry) =>
  ourHandlers(root, event).find(({ command }) => wakes(command.value) === (runs === "wake"));

/** A field that the user has set, such as a longer timeout, stays as it is. */
function addHandler(path: string, text: string, entry: Entry, command: string): string {
  const { event, matcher, fields } = entry;
  const again = (edited: string) => addHandler(path, edited, entry, command);
  const root = parseSettings(path, text);
  if (!root) {
    const start = text.startsWith("\uFEFF") ? 1 : 0;
    return again(splice(text, start, start, `{}${lineEndingOf(text)}`));
  }

  const present = handlerOf(root, entry);
  if (present) {
    const [key, value] = Object.entries(fields).find(([name]) => !member(present.handler, name)) ?? [];
    if (key) return again(appendItem(text, present.handler, value, key));
    return present.command.value === command
      ? text
      : splice(text, present.command.offset, endOf(present.command), JSON.stringify(command));
  }

  const group = { matcher, hooks: [{ type: "command", command, ...fields }] };
  const hooks = member(root, "hooks");
  if (!hooks) return appendItem(text, root, { [event]: [group] }, "hooks");
  if (hooks.type !== "object") throw unusable(path, text, hooks.offset, 'expected "hooks" to be an object');
  const groups = member(hooks, event);
  if (!groups) return appendItem(text, hooks, [group], event);
  if (groups.type !== "array") throw unusable(path, text, groups.offset, `expected "${event}" to be a list`);
  // Our entry goes last, because Codex ties each approval to a position.
  return appendItem(text, groups, group);
}

function removeHandlers(path: string, text: string, event: string): string {
  const [found] = ourHandlers(parseSettings(path, text), event);
  if (!found) return text;
  const isAlone = found.handler.parent?.children?.length === 1;
  return removeHandlers(path, removeItem(text, isAlone ? found.group : found.handler), event);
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

export function sharedFile(entries: Entry[]): HookFormat {
  const names = [...new Set(entries.map(({ event }) => event))];
  return {
    add(path, text, commands) {
      const after = entries.reduce(
        (edited, entry) => addHandler(path, edited, entry, commands[entry.runs]),
        text ?? "",
      );
      return { after, emptyParts: text === undefined ? {} : emptyPartsIn(path, text, names) };
    },

    remove(path, text, emptyParts) {
      let after = text;
      for (const event of names) after = removeHandlers(path, after, event);
      if (after === text) return text;
      for (const keys of containersOf(names)) after = tidy(path, after, keys, emptyParts);
      return after.trim() || blankFile in emptyParts ? after : undefined;
    },

    commands(path, text) {
      const root = parseSettings(path, text);
      return entries.flatMap((entry) => (entry.runs === "answer" ? (handlerOf(root, entry)?.command.value ?? []) : []));
    },
  };
}
