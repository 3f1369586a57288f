import { flattenEvents } from "../../src/index.ts";

function summary(event) {
  if (event.type === "message") return `${event.role}: ${event.text}`;
  if (event.type === "tool") return `${event.readOnly ? "read" : "tool"} ${event.name}${event.failed ? " failed" : ""}`;
  if (event.type === "edit") return `${event.files.map(({ change, path }) => `${change} ${path}`)} ${event.status}`;
  return `$ ${event.command} => ${event.stopped ? "stopped" : event.background ? "background" : event.exitCode}`;
}

/** A line for each event of a turn, those of its subagents included. */
export const outline = (turn) => flattenEvents(turn.events).map(summary);
