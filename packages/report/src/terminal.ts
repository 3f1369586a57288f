import type { Case, Gate, Verdict } from "@crossexamine/core";
import pc from "picocolors";
import { describeAllEvidence, describeFailure, describeTally, verdictLabels } from "./describe.ts";
import { describeGate, isRerun } from "./flip.ts";
import { isQuietInstruction, placeOf } from "./instructions.ts";
import type { Report, TotalsRow } from "./report.ts";
import { renderStudy } from "./study.ts";
import { neutralise, oneLine, table } from "./text.ts";

export interface TerminalOptions {
  color?: boolean;
  /** Also shows each command's output, and every Case of a report with totals. */
  verbose?: boolean;
}

type Colors = ReturnType<typeof pc.createColors>;

const marks: Record<Verdict, [mark: string, color: "green" | "red" | "yellow" | "dim"]> = {
  proven: ["✓", "green"],
  refuted: ["✗", "red"],
  warning: ["!", "yellow"],
  blocked: ["!", "yellow"],
  insufficient_evidence: ["?", "dim"],
  advisory: ["·", "dim"],
  overridden: ["·", "dim"],
};

const gateMarks: Record<Gate["status"], (typeof marks)[Verdict]> = {
  cleared: ["✓", "green"],
  refused: ["✗", "red"],
  not_observed: ["?", "yellow"],
  not_reached: ["·", "dim"],
};

function gateLine(gate: Gate, colors: Colors): string {
  const [mark, tint] = gateMarks[gate.status];
  return `${colors[tint](mark)} ${describeGate(gate)}`;
}

const shownFailures = 3;

function evidenceLines(shown: Case, colors: Colors, verbose: boolean): string[] {
  const described = describeAllEvidence(shown);
  return described.flatMap(({ piece, command, result }, index) => {
    if (!verbose && (piece.type === "path" || piece.type === "lookup" || isRerun(piece))) return [];
    if (command === undefined && piece.type !== "trial") return colors.dim(result);
    const heading = command === undefined || command === described[index - 1]?.command ? [] : [`$ ${command}`];
    const output = verbose && "output" in piece ? neutralise(piece.output).trimEnd().split("\n") : [];
    return [...heading, colors.dim(`  ${result}`), ...output.map((line) => colors.dim(`  │ ${line}`))];
  });
}

export function renderCase(shown: Case, { color = false, verbose = false }: TerminalOptions = {}): string {
  const { id, claim, verdict, reason, failures = [], gates = [], origin, override } = shown;
  const colors = pc.createColors(color);
  const [mark, tint] = marks[verdict];
  const turn = origin.turn === undefined ? [] : [`turn ${origin.turn}`];
  const listed = verbose ? failures : failures.slice(0, shownFailures);
  const failing = reason.code === "test_flipped" ? "fails without the fix:" : colors.red("failing:");
  const details = [
    oneLine(reason.message, 500),
    ...evidenceLines(shown, colors, verbose),
    ...gates.map((gate) => gateLine(gate, colors)),
    ...listed.map((failure) => `${failing} ${describeFailure(failure)}`),
    ...(failures.length > listed.length ? [colors.dim(`and ${failures.length - listed.length} more`)] : []),
    ...(override ? [`overridden: ${oneLine(override.reason)}`] : []),
  ];
  const label = colors[tint](colors.bold(`${mark} ${verdictLabels[verdict].padEnd(9)}`));
  const place = placeOf(shown);
  const heading = `${label} ${place ? `${colors.bold(place)} ` : ""}"${oneLine(claim.text)}"  ${colors.dim([claim.kind, ...turn, id].join(" · "))}`;
  return [heading, ...details.map((line) => `    ${line}`)].join("\n");
}

function renderTotals(totals: TotalsRow[]): string {
  const rows = totals.map((row) => [
    row.agent,
    row.kind,
    row.claims,
    row.proven,
    row.refuted,
    row.warnings,
    row.unchecked,
  ]);
  return table([["agent", "kind", "claims", "proven", "refuted", "warnings", "unchecked"], ...rows]).join("\n");
}

export function renderTerminal(report: Report, options: TerminalOptions = {}): string {
  const { title, notes, cases, totals, summary } = report;
  const colors = pc.createColors(options.color ?? false);
  const objectionsOnly = totals !== undefined && !options.verbose;
  const listed = options.verbose ? cases : cases.filter((each) => !isQuietInstruction(each));
  const shown = listed.filter(({ verdict }) => !objectionsOnly || verdict === "refuted" || verdict === "warning");
  const withSource = (each: Case) =>
    totals && each.origin.transcript ? `\n    ${colors.dim(oneLine(each.origin.transcript, 500))}` : "";
  const blocks = [
    [...(title ? [colors.bold(oneLine(title, 500))] : []), ...notes.map((note) => oneLine(note, 500))].join("\n"),
    ...shown.map((each) => renderCase(each, options) + withSource(each)),
    ...(report.studies ?? []).map((study) => renderStudy(study, options)),
    totals?.length ? renderTotals(totals) : "",
    describeTally(summary),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
