import type { TurnEvent } from "./model.ts";

/** The events in order, with each subagent's own directly after the call that started it. */
export function flattenEvents(events: readonly TurnEvent[]): TurnEvent[] {
  return events.flatMap((event) =>
    event.type === "tool" && event.subagent?.events ? [event, ...flattenEvents(event.subagent.events)] : event,
  );
}
