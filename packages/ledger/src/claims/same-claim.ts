import { createHash } from "node:crypto";
import { type Case, type Evidence, instructionClaimKinds } from "@crossexamine/core";
import { isSettled } from "./weight.ts";

/** One way in which a Case finds an earlier Case about the same claim, or is found by a later one. */
export interface Match {
  key: string;
  /** Of the Cases under the key, the candidate is the last one whose `at` is not greater. */
  at: number;
  /** Whether the Case looks under the key, is filed under it, or both. */
  use: "seek" | "file" | "both";
  /** It can show that a Case which was stored without a turn's key is of this Case's turn. */
  isByTime: boolean;
  /** Has the last word on a candidate. `best` is the Case that its claim is counted by so far. */
  fits(candidate: Case, best: Case): boolean;
}

type Rule = Partial<Omit<Match, "key">> & { under: unknown[] };

const digest = (data: unknown) => createHash("sha256").update(JSON.stringify(data)).digest("base64").slice(0, 16);

const piece = <Type extends Evidence["type"]>({ evidence }: Case, wanted: Type) =>
  evidence.find((each): each is Extract<Evidence, { type: Type }> => each.type === wanted);

/** What is asserted, and by whom. A line of an instruction file can move, and can name several things. */
function wordsOf(found: Case): unknown[] {
  const { claim, suggestion, work, reason, origin } = found;
  const { kind, text, source, scope, command, check, subject, path, count, commit, branch, remote } = claim;
  const isInstruction = instructionClaimKinds.some((each) => each === kind);
  const detail = isInstruction
    ? (path ?? command ?? piece(found, "lookup")?.check?.subject ?? reason.message)
    : source?.file && source.line;
  return [
    [kind, text, source?.file, detail, scope?.names, command, check, subject, path, count, commit, branch, remote],
    [work?.name, work?.tree],
    [suggestion?.quoteOf, suggestion?.subject, suggestion?.dropped, suggestion?.test?.content],
    // A stranger's Case must never stand in for one of the user's own.
    origin.via === "import",
  ];
}

/** The state of the code that the Case was decided on, where it names one. */
function codeOf(found: Case): unknown {
  const flip = piece(found, "flip")?.check;
  const ofFlip = flip && [flip.buggy?.tree, flip.fixed?.tree, flip.test, flip.only];
  return found.work?.tree ?? piece(found, "run")?.tree ?? ofFlip ?? piece(found, "git")?.head ?? undefined;
}

/** A check is claimed anew when the agent comes back from a bounce, which `follows` shows. Words are, at every stop. */
function byTurnKey({ origin: { turnKey, stop }, work }: Case): Rule[] {
  if (turnKey === undefined) return [];
  if (!work) return [{ under: ["stop", turnKey, stop] }];
  return [{ under: ["turn", turnKey], fits: (candidate) => !work.follows || candidate.work?.follows === work.follows }];
}

/** Whether two Cases of one session are known to come from different turns or stops. */
function areToldApart({ origin: one }: Case, { origin: other }: Case): boolean {
  if (one.session !== other.session || one.transcript !== other.transcript) return false;
  const bothHaveKeys = one.turnKey !== undefined && other.turnKey !== undefined;
  return bothHaveKeys || (one.turn !== undefined && other.turn !== undefined && one.turn !== other.turn);
}

/** An agent may note the end of its turn only after all its hooks have answered. */
const longestWindDownMs = 60_000;

/** For a Case that was stored without a turn's key, and for a fork that keeps the times but gives new ids. */
function byTranscript(found: Case): Rule[] {
  const { via, agent, session, transcript, turn, turnKey, claimedAt } = found.origin;
  const fits = (candidate: Case) => !areToldApart(candidate, found);
  const at = Date.parse(claimedAt ?? "");
  if (Number.isNaN(at)) {
    if (transcript === undefined) return [];
    return [
      { under: ["number", transcript, turn], fits },
      { under: ["file", transcript], fits },
    ];
  }
  const sameTime: Rule = { under: ["time", agent, at], fits, isByTime: true };
  if (via === "hook") return turnKey ? [sameTime] : [sameTime, { under: ["hook", session], at, use: "file" }];
  const endedThen = ({ createdAt }: Case) => at <= Date.parse(createdAt) + longestWindDownMs;
  return [sameTime, { under: ["hook", session], at, use: "seek", fits: endedThen, isByTime: true }];
}

/** Words that belong to no turn are one claim for as long as nothing shows that the code has changed. */
function byCode(found: Case): Rule[] {
  const { via, agent, session, transcript } = found.origin;
  const code = codeOf(found);
  if ((agent ?? session ?? transcript) !== undefined) {
    return code === undefined ? [] : [{ under: ["agent's code", code], use: "file" }];
  }
  const mayBeSameCode: Rule = {
    under: [],
    fits: (_, best) =>
      (code === undefined || codeOf(best) === undefined) &&
      !(isSettled(best) && isSettled(found) && best.verdict !== found.verdict),
  };
  if (code === undefined) return [mayBeSameCode];
  // Stored reruns may lack the origin of the Case that they repeat.
  const ofRerun: Rule[] = via === "replay" ? [{ under: ["agent's code", code], use: "seek" }] : [];
  return [...ofRerun, { under: ["code", code] }, mayBeSameCode];
}

/** The surest comes first. Ledgers store the keys, so a change here needs a migration that files every Case anew. */
export function matchesOf(found: Case): Match[] {
  const words = JSON.stringify(wordsOf(found));
  return [...byTurnKey(found), ...byTranscript(found), ...byCode(found)].map(({ under, ...rule }) => ({
    key: digest([words, under]),
    at: 0,
    use: "both",
    isByTime: false,
    fits: () => true,
    ...rule,
  }));
}
