import type { Seat } from "@crossexamine/seats";
import type { FailureKind } from "./failure.ts";

function howToLogIn(program: string | undefined): string {
  if (!program) return 'Name the variable with its key in "apiKeyEnv".';
  if (program !== "gemini") return `Run ${program} once and log in.`;
  return "Gemini CLI takes no personal Google account: log in with a Code Assist licence, or set GEMINI_API_KEY and use the seat google.";
}

/** What the user can do about a failure, as one sentence. */
export function remedyFor(kind: FailureKind, { transport, apiKeyEnv, localProvider, baseUrl }: Seat): string {
  const program = transport.endsWith("-cli") ? transport.slice(0, -"-cli".length) : undefined;
  const mayBeLocal = localProvider !== undefined || (baseUrl !== undefined && !apiKeyEnv);
  const moreRoom = mayBeLocal
    ? "give the server a larger context window (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=65536)"
    : "choose a model with more room";
  const remedies: Record<FailureKind, string> = {
    missing: `Install ${program ?? "it"}, or choose another seat.`,
    outdated: `Update ${program ?? "the server"}.`,
    auth: apiKeyEnv ? `Put a valid key in ${apiKeyEnv}.` : howToLogIn(program),
    quota: "Add credit or wait for the quota to renew, then run cx seats --probe.",
    rate_limit: "Try again shortly.",
    timeout: 'Check the seat with cx seats --probe, or raise its "timeoutSeconds".',
    unavailable: "Check the network and the seat's address, or try again later.",
    rejected: "Check the seat's model and address.",
    no_tools: "Choose a model that can call tools.",
    refusal: "Reword the request, or choose another seat.",
    truncated: `Give it less to read, or ${moreRoom}.`,
    malformed: "Choose a more capable model.",
    budget: "Give it a smaller task.",
    cancelled: "Run it again.",
  };
  return remedies[kind];
}
