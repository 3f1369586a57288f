import type { Case, Finding, ReasonCode, Setup, Suggestion } from "@crossexamine/core";
import { describeFailure } from "../describe.ts";
import { oneLine } from "../text.ts";
import { describeWithPlace, isAboutWork, remarksOnWork } from "../work.ts";
import { describeAllEvidence, type EvidenceView } from "./evidence.ts";
import { type GateView, presentGate } from "./gates.ts";
import { type HuntView, placeOf, presentHunt, seatName } from "./hunt.ts";
import { isFinding, quoteOf, reasonOf, type Standing, standingOf } from "./standing.ts";

/** A Case in words. Each string is one line that is safe to print, but a test's `content`, which is as it was run. */
export interface CaseView {
  standing: Standing;
  /** `AGENTS.md:7`, for a claim that stands in a file. */
  place?: string;
  quote: { lead?: string; text: string };
  /** The kind, the turn and the id. */
  tags: string;
  reason: string;
  evidence: EvidenceView[];
  gates: GateView[];
  /** `isPast`: the fix has mended them. */
  failures: { label: string; isPast: boolean; lines: string[] };
  /** `isNew`: the reader has not seen it, and the outcome rests on it. */
  test?: { title: string; path: string; content: string; isNew: boolean };
  hunt?: HuntView;
  /** Sentences on how it was examined. */
  remarks: string[];
  /** A command line that runs the proof again. */
  rerun?: string;
}

const intents: Record<Finding["label"], string> = {
  intended: "the change's description asks for this",
  unintended: "this was not intended",
  unclear: "it is unclear whether this was intended",
};

const describeSuggestion = ({ seat, model, dropped }: Suggestion) =>
  dropped
    ? `Seat ${seatName(seat, model)} nominated this, and it was not tried. Nobody may have said these words.`
    : `Checked at the suggestion of seat ${seatName(seat, model)}.`;

function describeSetup({ tree, strategy, markers, result, durationMs, diagnostic }: Setup): string {
  const how = `${strategy}${markers.length > 0 ? ` from ${markers.join(", ")}` : ""}, ${(durationMs / 1000).toFixed(1)} s`;
  const outcome = result === "failed" ? "could not be installed" : `were ${result}`;
  return `The dependencies of tree ${tree.slice(0, 10)} ${outcome} (${how})${diagnostic ? `: ${diagnostic}` : "."}`;
}

const describeIntent = ({ label, unlabelled }: Finding) =>
  unlabelled ? "The seat did not say whether this was intended." : `In the seat's opinion, ${intents[label]}.`;

function remarksOf(shown: Case): string[] {
  const { finding, suggestion, setups = [], override } = shown;
  const remarks = [
    ...remarksOnWork(shown),
    ...(finding ? [`The test is the proof. ${describeIntent(finding)}`] : []),
    ...(suggestion ? [describeSuggestion(suggestion)] : []),
    ...(testOf(shown)?.content.includes("[masked]")
      ? ["A secret is masked in this copy of the test. Run the original."]
      : []),
    ...setups.map(describeSetup),
    ...(override ? [`overridden: ${override.reason}`] : []),
  ];
  return remarks.map((remark) => oneLine(remark, 600));
}

function testOf({ evidence, hunt, finding, suggestion, verdict, reason }: Case): CaseView["test"] {
  const flipped = evidence.findLast((piece) => piece.type === "flip")?.check.test;
  const test = flipped ?? suggestion?.test;
  if (!test) return undefined;
  const title = `${flipped ? "The test" : "The counter-test"}, ${oneLine(test.path)}`;
  const holds = verdict === "proven" || reason.code === ("reproduced_without_fix" satisfies ReasonCode);
  const isNew = flipped ? holds && Boolean(hunt ?? finding) : verdict === "refuted" || verdict === "warning";
  return { title, path: test.path, content: test.content, isNew };
}

function failuresOf(shown: Case): CaseView["failures"] {
  const lines = (shown.failures ?? []).map(isAboutWork(shown) ? describeWithPlace : describeFailure);
  if (isFinding(shown)) return { label: "fails with the change", isPast: false, lines };
  const isPast = shown.reason.code === ("test_flipped" satisfies ReasonCode);
  return { label: isPast ? "fails without the fix" : "failing", isPast, lines };
}

/** Puts a Case into words, for any view. */
export function presentCase(shown: Case, quoteLimit?: number): CaseView {
  const { id, claim, origin, gates = [], hunt, finding } = shown;
  return {
    standing: standingOf(shown),
    place: placeOf(claim.source),
    quote: quoteOf(shown, quoteLimit),
    tags: oneLine([claim.kind, ...(origin.turn === undefined ? [] : [`turn ${origin.turn}`]), id].join(" · ")),
    reason: reasonOf(shown),
    evidence: describeAllEvidence(shown),
    gates: gates.map(presentGate),
    failures: failuresOf(shown),
    test: testOf(shown),
    hunt: hunt && presentHunt(hunt, claim.kind),
    remarks: remarksOf(shown),
    rerun: finding && oneLine(finding.rerun, 1000),
  };
}
