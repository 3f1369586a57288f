import { InputError } from "@crossexamine/core";
import { type AgentName, detectAgents, titleOf } from "@crossexamine/installer";
import { chooseSeat, familyOf, SeatError } from "@crossexamine/seats";
import type { Settings } from "@crossexamine/settings";
import { secondSeatTurnsToday } from "@crossexamine/supervisor";
import { knownSeats } from "@crossexamine/supervisor/seats";
import { ok, type StatusLine, warning } from "./status.ts";

function seatFor(agent: AgentName | undefined, { secondSeat }: Settings): StatusLine {
  const turns = agent ? `${titleOf(agent)}'s turns` : "Turns";
  try {
    const { name, family = "of an unknown family" } = chooseSeat(knownSeats(), {
      ...secondSeat,
      independentOf: { agent },
    });
    return ok(`${turns} go to the seat ${name} (${family}).`);
  } catch (error) {
    if (!(error instanceof SeatError || error instanceof InputError)) throw error;
    return warning({
      message: `${turns} get no second seat. ${error.message}.`,
      remedy: "Add a seat of another vendor, or set secondSeat.seat to one from `cx seats`.",
    });
  }
}

/** Where each agent's turns would go. An agent that serves many vendors' models gets its seat turn by turn. */
export function secondSeats(settings: Settings, agents: readonly AgentName[]): StatusLine[] {
  const known = agents.filter((agent) => familyOf(agent));
  if (settings.secondSeat.seat === undefined && known.length > 0) return known.map((agent) => seatFor(agent, settings));
  const any = seatFor(undefined, settings);
  return [
    any.status === "ok" && settings.secondSeat.seat === undefined
      ? ok("Each turn goes to the first seat of another family than its model.")
      : any,
  ];
}

export function checkSecondSeat(settings: Settings): StatusLine[] {
  const { mode, dailyLimit } = settings.secondSeat;
  if (mode === "off") return [ok("Off, so the hook sends nothing to any model. `cx init --second-seat` turns it on.")];
  const when = mode === "wait" ? "each stop waits for it" : "findings come with your next prompt";
  return [
    ok(
      `On: ${when}. ${secondSeatTurnsToday()} of ${dailyLimit} turns used today. \`cx init --no-second-seat\` turns it off.`,
    ),
    ...secondSeats(settings, detectAgents(process.env)),
  ];
}
