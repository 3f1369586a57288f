import { extractClaims } from "@crossexamine/claims";
import { mayContainClaim } from "@crossexamine/claims/prefilter";
import { type AgentClaimKind, type Claim, isAgentClaim } from "@crossexamine/core";
import { type Conclusion, warning } from "./conclusion.ts";

const longestMessage = 100_000;
const mostClaims = 100;

type AgentClaim = Claim & { kind: AgentClaimKind };

export interface ClaimsToExamine {
  /** Every claim that was found, since one can bear on another. */
  found: Claim[];
  /** In the order of the message. */
  chosen: AgentClaim[];
  /** Present if the message has passed a limit. It is one Case for all that is left out. */
  rest?: { claim: Claim; conclusion: Conclusion };
}

const figure = (number: number) => number.toLocaleString("en");

const restOf = (text: string, why: string) => ({
  claim: { kind: "unexamined" as const, text },
  conclusion: warning("too_much_said", why),
});

/** The kinds take turns, so that a long list of files cannot crowd out "all tests pass". */
function fairShare(claims: AgentClaim[]): AgentClaim[] {
  const seen = new Map<string, number>();
  const ranked = claims.map((claim) => {
    const rank = seen.get(claim.kind) ?? 0;
    seen.set(claim.kind, rank + 1);
    return { claim, rank };
  });
  const first = ranked.sort((one, other) => one.rank - other.rank).slice(0, mostClaims);
  const chosen = new Set(first.map(({ claim }) => claim));
  return claims.filter((claim) => chosen.has(claim));
}

/** A message that is too long is not read in part, because the rest might take back what that part says. */
export function claimsToExamine(message: string): ClaimsToExamine {
  if (message.length > longestMessage) {
    const why = `None of its claims was examined: it has ${figure(message.length)} characters, and the limit is ${figure(longestMessage)}.`;
    return { found: [], chosen: [], rest: mayContainClaim(message) ? restOf("The whole message", why) : undefined };
  }
  const found = extractClaims(message).filter(isAgentClaim);
  if (found.length <= mostClaims) return { found, chosen: found };
  const why = `${figure(found.length - mostClaims)} of its ${figure(found.length)} claims were not examined: the limit is ${mostClaims}.`;
  return { found, chosen: fairShare(found), rest: restOf("The rest of the message", why) };
}

/** The claims that would each get a Case. */
export function claimsWithCase(message: string): Claim[] {
  const { chosen, rest } = claimsToExamine(message);
  return rest ? [rest.claim, ...chosen] : chosen;
}
