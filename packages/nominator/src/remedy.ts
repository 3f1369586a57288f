import type { Seat } from "@crossexamine/seats";
import type { FailureKind } from "./failure.ts";

/** What the user can do about a failure, as one sentence. */
export function remedyFor(kind: FailureKind, { transport, apiKeyEnv }: Seat): string {
  const program = transport.endsWith("-cli") ? transport.slice(0, -"-cli".length) : undefined;
  const logIn = program ? `Run ${program} once and log in.` : 'Name the variable with its key in "apiKeyEnv".';
  const remedies: Record<FailureKind, string> = {
    missing: `Install ${program ?? "it"}, or choose another seat.`,
    outdated: `Update ${program ?? "the server"}.`,
    auth: apiKeyEnv ? `Put a valid key in ${apiKeyEnv}.` : logIn,
    quota: "Add credit or wait for the quota to renew, then run cx seats --probe.",
    rate_limit: "Try again shortly.",
    timeout: 'Check the seat with cx seats --probe, or raise its "timeoutSeconds".',
    unavailable: "Check the network and the seat's address, or try again later.",
    rejected: "Check the seat's model and address.",
    refusal: "Reword the request, or choose another seat.",
    truncated: "Give it less to read, or choose a model with more room.",
    malformed: "Choose a more capable model.",
    budget: "Give it a smaller task.",
    cancelled: "Run it again.",
  };
  return remedies[kind];
}
