import { collect } from "./collect.ts";
import { readText } from "./files.ts";
import { recordPathOf } from "./install-record.ts";
import { appendItem, endOf, splice } from "./json/edit.ts";
import { member, parseSettings, unusable } from "./json/parse.ts";
import type { Environment, FileChange, Plan } from "./model.ts";

function withMode(path: string, before: string | undefined, on: boolean): string | undefined {
  const root = parseSettings(path, before ?? "");
  const section = member(root, "secondSeat");
  const mode = member(section, "mode");
  // A user who chose to wait keeps that choice.
  if (on === (mode !== undefined && mode.value !== "off")) return before;
  const wanted = on ? "background" : "off";
  if (before === undefined || !root) {
    return `${before?.trim() ? `${before.trimEnd()}\n` : ""}${JSON.stringify({ secondSeat: { mode: wanted } }, null, 2)}\n`;
  }
  if (mode) return splice(before, mode.offset, endOf(mode), JSON.stringify(wanted));
  if (!section) return appendItem(before, root, { mode: wanted }, "secondSeat");
  if (section.type !== "object") throw unusable(path, before, section.offset, "expected secondSeat to be an object");
  return appendItem(before, section, wanted, "mode");
}

const consent = [
  "After each turn that changes code, your prompt, the agent's commands with their output, its diff and one of your tests go to a model of another vendor, with recognised secrets masked.",
  "That spends your quota or credit with that vendor, up to secondSeat.dailyLimit turns a day.",
  "`cx init --no-second-seat` turns it off.",
];

/** Turns the second seat on or off in the user's own settings at `path`, and touches no other byte there. */
export function planSecondSeat({ env, path, on }: { env: Environment; path: string; on: boolean }): Plan {
  function plan(): FileChange {
    const before = readText(path);
    return { target: "second-seat", path, before, after: withMode(path, before, on), notes: on ? consent : [] };
  }
  return collect("install", [{ target: "second-seat", plan }], recordPathOf(env));
}
