import pc from "picocolors";
import { neutralise, oneLine, plural } from "./text.ts";

interface Member {
  seat: string;
  family?: string;
  model?: string;
}

/** What is shown of a council's hearing. */
export interface HearingView {
  question: string;
  framing?: string;
  sameFamily: boolean;
  sides: (Member & { label: string; lens?: string; answer?: string; review?: string })[];
  chairman: Member;
  findings: { check: { fact: string }; settled: boolean; observation: string }[];
  decision?: {
    verdict: string;
    agreed: string;
    clashed: string;
    caught: string;
    doFirst: string;
    fullAgreement: boolean;
  };
  failures: { stage: string; seat: string; unusableAnswer?: string; message: string }[];
  notes: string[];
  calls: { calls: number; inputTokens: number; outputTokens: number }[];
}

type Section = [heading: string, body: string | undefined];

function nameOf({ seat, family, model }: Member): string {
  return oneLine(`${seat} (${[family ?? "unknown family", ...(model ? [model] : [])].join(", ")})`);
}

function decisionSections({ decision }: HearingView): Section[] {
  if (!decision) return [];
  const { verdict, agreed, clashed, caught, doFirst, fullAgreement } = decision;
  const agreement = fullAgreement ? "Nowhere: they agreed in full. Two models can be wrong together.\n" : "";
  return [
    ["The verdict", verdict],
    ["Where they agreed", agreed.trim() || "Nowhere."],
    ["Where they clashed", `${agreement}${clashed}`.trim() || "The chairman names no clash."],
    ["What the second model caught", caught.trim() || "Nothing."],
    ["Do this first", doFirst],
  ];
}

function findingSections({ findings }: HearingView): Section[] {
  const listOf = (settled: boolean) =>
    findings
      .filter((finding) => finding.settled === settled)
      .map(({ check, observation }) => `- Disputed: ${oneLine(check.fact, 400)}\n  ${oneLine(observation, 1000)}`)
      .join("\n");
  return [
    ["Evidence, checked in the repository", listOf(true)],
    ["Could not be checked", listOf(false)],
  ];
}

function textSections({ sides, failures }: HearingView): Section[] {
  return [
    ...sides.map(({ label, seat, answer }): Section => [`Answer ${label}, by ${seat}`, answer]),
    ...sides.map(({ label, seat, review }): Section => [`Review by ${label}, ${seat}, of the other answer`, review]),
    ...failures.map(({ stage, seat, unusableAnswer }): Section => [`Unusable ${stage}, by ${seat}`, unusableAnswer]),
  ];
}

export function sectionsOf(hearing: HearingView, inFull: boolean): [string, string][] {
  const { question, framing, decision } = hearing;
  const sections: Section[] = [
    ["As asked", inFull && question !== framing ? question : undefined],
    ["The question", framing],
    ...decisionSections(hearing),
    ...findingSections(hearing),
    // Without a decision, these are all that the user has for their money.
    ...(inFull || !decision ? textSections(hearing) : []),
  ];
  return sections.flatMap(([heading, body]) => (body?.trim() ? [[oneLine(heading), neutralise(body).trim()]] : []));
}

export function closingLines({ sides, chairman, sameFamily, findings, failures, notes, calls }: HearingView): string[] {
  const requests = calls.reduce((sum, call) => sum + call.calls, 0);
  const tokens = calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
  const lines = [
    ...failures.map(({ stage, seat, message }) => `Unfinished: ${seat} failed at the ${stage}. ${message}`),
    ...notes,
    ...(sameFamily ? ["Same family: both sides may share blind spots, though each had its own lens."] : []),
    findings.some(({ settled }) => settled)
      ? "All but the evidence is opinion."
      : "All of this is opinion: nothing was checked.",
    `${sides.map((side) => `${side.label}: ${nameOf(side)}`).join(". ")}. Chairman: ${nameOf(chairman)}.`,
    `${plural(requests, "call")}, ${tokens.toLocaleString("en")} tokens.`,
  ];
  return lines.map((line) => oneLine(line, 600));
}

/** Models' text is indented, so that none of it can pass for a heading. `verbose` adds the answers and reviews. */
export function renderHearing(hearing: HearingView, { color = false, verbose = false } = {}): string {
  const { bold, dim } = pc.createColors(color);
  const sections = sectionsOf(hearing, verbose).map(
    ([heading, body]) => `${bold(heading)}\n${body.replace(/^(?=.)/gm, "  ")}`,
  );
  return `${[...sections, closingLines(hearing).map(dim).join("\n")].join("\n\n")}\n`;
}

/** A tag or an image, with any backslashes before it. */
const activeMarkup = /(?<!\\)\\*(<(?=[a-z/!?])|!(?=\[))/gi;

/** Keeps the Markdown that models write, but no HTML and no image, which a viewer would fetch. */
const inert = (text: string) => text.replace(activeMarkup, "\\$1");

/** The whole transcript. */
export function renderHearingMarkdown(hearing: HearingView): string {
  const sections = sectionsOf(hearing, true).map(([heading, body]) => `## ${heading}\n\n${body.replace(/^/gm, "> ")}`);
  return inert(`${["# Cross-examination", ...sections, "---", ...closingLines(hearing)].join("\n\n")}\n`);
}
