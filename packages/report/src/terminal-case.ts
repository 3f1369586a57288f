import type { Case } from "@crossexamine/core";
import pc from "picocolors";
import { linesOf, plural } from "./text.ts";
import { type CaseView, presentCase } from "./wording/case.ts";
import type { HuntView } from "./wording/hunt.ts";
import type { Standing } from "./wording/standing.ts";

export interface TerminalOptions {
  color?: boolean;
  /** Also shows each command's output, every test that a seat wrote, and the Cases that are otherwise only counted. */
  verbose?: boolean;
}

type Colors = ReturnType<typeof pc.createColors>;

const tints = { good: "green", bad: "red", caution: "yellow", quiet: "dim" } as const;
const shownFailures = 3;

const markOf = ({ mark, tone }: Standing, colors: Colors) => colors[tints[tone]](mark);

/** The bar keeps foreign lines from passing for ours. */
const quoted = (text: string, most?: number) => linesOf(text, most).map((line) => `  │ ${line}`);

function evidenceLines({ evidence }: CaseView, { dim }: Colors, verbose: boolean): string[] {
  return evidence.flatMap(({ piece, command, result, matches, isMinor }, index) => {
    if (isMinor && !verbose) return [];
    if (command === undefined && piece.type !== "trial") return [dim(result), ...matches.map((line) => `  ${line}`)];
    const heading = command === undefined || command === evidence[index - 1]?.command ? [] : [`$ ${command}`];
    const output = verbose && "output" in piece ? quoted(piece.output) : [];
    return [...heading, ...[`  ${result}`, ...output].map(dim)];
  });
}

function gateLines({ gates }: CaseView, colors: Colors, inBrief: boolean): string[] {
  const listed = inBrief ? gates.filter(({ tone }) => tone !== "good") : gates;
  const cleared =
    gates.length > listed.length ? [colors.dim(`${plural(gates.length - listed.length, "gate")} cleared`)] : [];
  const lines = listed.map(
    (gate) => `${markOf(gate, colors)} ${gate.name.padEnd(14)} ${gate.label}${gate.detail ? ` (${gate.detail})` : ""}`,
  );
  return [...cleared, ...lines];
}

function failureLines({ failures: { label, isPast, lines } }: CaseView, colors: Colors, verbose: boolean): string[] {
  const listed = verbose ? lines : lines.slice(0, shownFailures);
  const more = lines.length > listed.length ? [colors.dim(`and ${lines.length - listed.length} more`)] : [];
  return [...listed.map((line) => `${isPast ? `${label}:` : colors.red(`${label}:`)} ${line}`), ...more];
}

function searchLines({ caveat, hypotheses, attempts }: HuntView, colors: Colors, verbose: boolean): string[] {
  return [
    ...(hypotheses.length > 0 ? [`${caveat}:`] : []),
    ...hypotheses.map((hypothesis, index) => `  ${index + 1}. ${hypothesis}`),
    ...attempts.flatMap((attempt) => [
      `${markOf(attempt, colors)} ${attempt.title}: ${attempt.label}${attempt.tone === "quiet" ? `. ${attempt.reason}` : ""}`,
      ...(verbose && attempt.tone === "quiet" ? quoted(attempt.test.content).map(colors.dim) : []),
    ]),
  ];
}

/** One Case for the terminal, with no newline at its end. */
export function renderCase(shown: Case, { color = false, verbose = false }: TerminalOptions = {}): string {
  const view = presentCase(shown);
  const { standing, place, quote, hunt, test, rerun } = view;
  const colors = pc.createColors(color);
  // Only a proof is about its gates. Their green ticks would make a finding look like good news.
  const inBrief = shown.claim.kind !== "bug_exists" && !verbose;
  const hidesSearch = inBrief && shown.claim.kind === "behaviour_changed";
  const details = [
    view.reason,
    ...evidenceLines(view, colors, verbose),
    ...gateLines(view, colors, inBrief),
    ...failureLines(view, colors, verbose),
    ...(hunt?.culprit ? [hunt.culprit] : []),
    ...(hunt ? [colors.dim(hunt.seat), ...(hidesSearch ? [] : searchLines(hunt, colors, verbose))] : []),
    ...view.remarks,
    ...(test && (test.isNew || verbose) ? [`${test.title}:`, ...quoted(test.content)] : []),
    ...(rerun ? [`Run it again: ${rerun}`] : []),
  ];
  const label = colors[tints[standing.tone]](colors.bold(`${standing.mark} ${standing.label.padEnd(9)}`));
  const heading = [label, place && colors.bold(place), quote.lead, `"${quote.text}"`].filter(Boolean).join(" ");
  return [`${heading}  ${colors.dim(view.tags)}`, ...details.map((line) => `    ${line}`)].join("\n");
}
