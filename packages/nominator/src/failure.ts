import { anyOf } from "@crossexamine/core/internal";

export const failureKinds = [
  "missing",
  "outdated",
  "auth",
  "quota",
  "rate_limit",
  "timeout",
  "unavailable",
  "rejected",
  "no_tools",
  "refusal",
  "truncated",
  "malformed",
  "budget",
  "cancelled",
] as const;
export type FailureKind = (typeof failureKinds)[number];

export interface SeatFailure {
  kind: FailureKind;
  /** The cause on one line, often in the vendor's words. Masked, but otherwise foreign text. */
  message: string;
  retryAfterMs?: number;
}

const spentQuota = anyOf(
  /insufficient[_ ](?:quota|balance|credits?|funds)/,
  /credit[_ ]balance|out of (?:(?:usage )?credits|extra usage)|no credits remaining/,
  /spend(?:ing)? (?:limit|cap)|usage allocation/,
  /(?<!not your )usage limit|hit your (?:\w+ )?limit|(?:weekly|daily|monthly|hour) limit/,
  /daily quota|PerDay/,
);
/** Google also calls a limit per minute a "quota", although that one passes by itself. */
const passingLimit = /PerMinute|per minute|retry in \d/i;
const exceededQuota = /quota (?:exceeded|exhausted)|(?:exceeded|exhausted) your (?:current )?(?:quota|capacity)/i;
const badCredentials = anyOf(
  /not logged in|\/login|(?:log|sign) in again|failed to authenticate|unauthori[sz]ed|auth method/,
  /(?:invalid|incorrect|missing|valid) (?:x-)?api[ _-]?key|api[ _-]?key (?:not valid|expired)/,
  /missing environment variable|must specify the \w+_API_KEY/,
  /IneligibleTier|no longer supported for Gemini Code Assist/,
);
const oldProgram = anyOf(
  /unknown (?:option|argument|feature)|unexpected argument|unrecognized (?:option|argument|subcommand)/,
  /requires a newer version|version .{0,40}no longer supported/,
);
const cutOff = /max_output_tokens|output token maximum|context[ _](?:length|window|size)|prompt is too long/i;
const declined = /content_filter|usage polic|safety/i;

function kindOf(text: string, status: number | undefined): FailureKind {
  if (status === 402 || spentQuota.test(text)) return "quota";
  if (exceededQuota.test(text) && !passingLimit.test(text)) return "quota";
  if (status === 429) return "rate_limit";
  if (status === 408 || status === 409 || (status ?? 0) >= 500) return "unavailable";
  if (status === 401 || status === 403 || badCredentials.test(text)) return "auth";
  if (oldProgram.test(text) && status === undefined) return "outdated";
  if (cutOff.test(text)) return "truncated";
  if (declined.test(text)) return "refusal";
  if (/rate[_ ]limit|temporarily limiting/i.test(text)) return "rate_limit";
  return status === undefined ? "unavailable" : "rejected";
}

/** Classifies an error that a server or a CLI reported. A model's answer is never classified, whatever it says. */
export function failureFrom(message: string, { status, details = "" }: { status?: number; details?: string } = {}) {
  const namesStatus = status === undefined || message.includes(String(status));
  return {
    kind: kindOf(`${message}\n${details}`, status),
    message: namesStatus ? message : `HTTP ${status}: ${message}`,
  };
}
