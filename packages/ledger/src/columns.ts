import { Case, type Evidence } from "@crossexamine/core";
import * as z from "zod/mini";
import { weightOf } from "./claims/weight.ts";

/** Evidence is checked on the way in. On the way out it passes as it is, since a later release may have written it. */
const StoredCase = z.extend(Case, {
  evidence: z.array(z.custom<Evidence>((item) => typeof item === "object" && item !== null && "type" in item)),
});

export function parseBody(body: unknown): Case | undefined {
  try {
    return StoredCase.parse(JSON.parse(String(body)));
  } catch {
    return undefined;
  }
}

/** Text as SQLite gives it back, which is without lone surrogates and, in some drivers, cut at a NUL. */
export const storable = (text: string): string => Buffer.from(text).toString().replaceAll("\0", " ");

export const searchable = (text: string): string => storable(text).normalize().toLowerCase();

const searchedFields = new Set(["command", "argv", "name", "path"]);

/** The commands, failing tests and paths, wherever evidence of any type holds them. */
function namesIn(data: unknown): string[] {
  if (typeof data !== "object" || data === null) return [];
  // A field that is undefined is gone once the Case is stored.
  return Object.entries(data).flatMap(([field, value]) =>
    searchedFields.has(field) && value !== undefined ? [[value].flat().join(" ")] : namesIn(value),
  );
}

export const rankingColumnsOf = (stored: Case) => ({
  weight: weightOf(stored),
  follows: stored.work?.follows === undefined ? null : storable(stored.work.follows),
});

/** When the claim was made. A past turn may be examined long afterwards. */
export const claimTimeOf = ({ createdAt, origin }: Pick<Case, "createdAt" | "origin">): number =>
  Math.min(Date.parse(createdAt), Date.parse(origin.claimedAt ?? "") || Number.POSITIVE_INFINITY);

/** What is copied out of a Case for queries. Verification derives it again, so a change here needs a migration. */
export function columnsOf(stored: Case) {
  const { id, createdAt, verdict, claim, reason, origin, override, evidence, suggestion } = stored;
  const words = [claim.text, reason.code, reason.message, override?.reason ?? "", ...new Set(namesIn(evidence))];
  return {
    id,
    created_at: Date.parse(createdAt),
    claimed_at: claimTimeOf(stored),
    verdict,
    kind: claim.kind,
    reason_code: storable(reason.code),
    via: storable(origin.via),
    // A seat's failed proposal says nothing about the agent, so it must not count against the agent.
    agent: origin.agent === undefined || suggestion?.dropped ? null : storable(origin.agent),
    session: origin.session === undefined ? null : storable(origin.session),
    search_text: searchable(words.join("\n")),
    ...rankingColumnsOf(stored),
  };
}
