import { extractClaims } from "@crossexamine/claims";
import type { Case, Claim } from "@crossexamine/core";
import type { Nominator } from "@crossexamine/nominator";
import type { Seat, SeatError } from "@crossexamine/seats";
import { seatFailed } from "@crossexamine/seats";
import { caseOf, type ExamineOptions, openInquiry, type Subject, unlessSnapshotFailed } from "../examine.ts";
import { isLive, type LiveInquiry } from "../inquiry.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { tryCounterTest } from "./counter-test/try.ts";
import { compileDossier } from "./dossier.ts";
import { tryPath } from "./path.ts";
import { claimKindOf, tryProjectCheck } from "./project-check.ts";
import { mostNominations, promptFor } from "./prompt.ts";
import { answerSchema, dropped, type Proposal, type Tried } from "./proposal.ts";
import { tryTextAbsent } from "./text/absent.ts";
import { tryTextPresent } from "./text/present.ts";
import { readClause } from "./words/clause.ts";
import { locateQuote, type Quote } from "./words/quote.ts";
import { bareName } from "./words/skeleton.ts";

export interface SecondSeatOptions extends ExamineOptions {
  workspace: Workspace;
  seat: Seat;
  nominator: Pick<Nominator, "nominate">;
}

/** A Case for each nomination, the dropped ones included. */
export interface SecondOpinion {
  cases: Case[];
  failure?: SeatError;
}

const longest = { quote: 1_000, subject: 200 };
const mostCounterTests = 3;
const mostRecorded = 20;

function claimOf({ check, kind = "test", subject }: Proposal, text: string): Claim {
  if (check === "project_check") return { kind: claimKindOf[kind], text };
  if (check === "counter_test") return { kind: "behaves_as_said", text };
  if (check === "text_absent" || check === "text_present") return { kind: check, text };
  return { kind: check === "path_present" ? "file_created" : "file_deleted", text, path: subject };
}

async function tryProposal(proposal: Proposal, quote: Quote, inquiry: LiveInquiry): Promise<Tried> {
  const { check, subject, kind = "test" } = proposal;
  const clause = readClause(quote, subject, check === "counter_test");
  if ("verdict" in clause) return clause;
  if (check === "text_absent") return tryTextAbsent(quote, clause, inquiry);
  if (check === "text_present") return tryTextPresent(quote, clause, inquiry);
  if (check === "project_check") return tryProjectCheck(kind, quote, clause, inquiry);
  if (check === "counter_test") return tryCounterTest(proposal, quote, clause, inquiry);
  return tryPath(claimOf(proposal, quote.statement.text), quote, clause, inquiry);
}

/** A nomination that was not dropped. */
interface Attempt extends Proposal {
  sentence: string;
  objected: boolean;
}

/** One fact makes one objection, however often it is quoted. Another sentence may send a search further, though. */
function surplus({ check, kind, subject }: Proposal, { statement }: Quote, tried: Attempt[]): Tried | undefined {
  const alike = tried.filter((each) => each.check === check);
  const same = alike.filter((each) => (check === "project_check" ? each.kind === kind : each.subject === subject));
  if (same.some(({ sentence, objected }) => objected || sentence === statement.text || !check.startsWith("text_"))) {
    return dropped("already_examined", "an earlier one had the same Check");
  }
  const isTooMany = tried.length >= mostNominations || (check === "counter_test" && alike.length >= mostCounterTests);
  return isTooMany ? dropped("too_many", "the seat made too many") : undefined;
}

/** Asks a seat what else to check in a turn, and tries what the turn's own words bear out. A failed seat is a result. */
export async function askSecondSeat(
  subject: Subject,
  { seat, nominator, ...options }: SecondSeatOptions,
): Promise<SecondOpinion> {
  const inquiry = openInquiry(subject, extractClaims(subject.message), options);
  if (!isLive(inquiry)) return { cases: [] };
  const prompt = promptFor(await compileDossier(inquiry));
  const answer = await nominator.nominate(seat, {
    task: "second seat",
    prompt,
    schema: answerSchema(),
    signal: options.signal,
  });
  if (!answer.ok) {
    return {
      cases: [],
      failure: seatFailed(seat.name, answer.failure),
    };
  }

  const cases: Case[] = [];
  const tried: Attempt[] = [];
  for (const given of answer.data.nominations.slice(0, mostRecorded)) {
    const proposal = {
      ...given,
      quote: given.quote.slice(0, longest.quote),
      subject: bareName(given.subject.slice(0, longest.subject)),
    };
    const quote = locateQuote(proposal.quote, proposal.subject, inquiry);
    const outcome: Tried =
      "verdict" in quote
        ? quote
        : (surplus(proposal, quote, tried) ??
          (await tryProposal(proposal, quote, inquiry).catch(unlessSnapshotFailed)));
    const { verdict, reason, evidence, failures, dropped, test } = outcome;
    const claim = claimOf(proposal, "verdict" in quote ? proposal.quote : quote.statement.text);
    if (!dropped)
      tried.push({ ...proposal, sentence: claim.text, objected: verdict === "refuted" || verdict === "warning" });
    const suggestion = {
      seat: seat.name,
      model: answer.model ?? seat.model,
      quoteOf: quote.voice ?? "agent",
      subject: proposal.subject,
      dropped,
      test,
    };
    const decided: Case = { ...caseOf(claim, { verdict, reason, evidence, failures }, subject), suggestion };
    inquiry.onProgress({ type: "case_decided", case: decided });
    cases.push(decided);
  }
  return { cases };
}
