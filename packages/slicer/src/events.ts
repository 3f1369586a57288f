import type { TurnEvent } from "./model.ts";

function within(event: TurnEvent): TurnEvent[] {
  if (event.type === "tool") return flattenEvents(event.subagent?.events ?? []);
  return event.type === "message" && event.reports ? [event.reports] : [];
}

/** The events in order, each followed by what it holds: a subagent's own events, or what a notice reports. */
export function flattenEvents(events: readonly TurnEvent[]): TurnEvent[] {
  return events.flatMap((event) => [event, ...within(event)]);
}
