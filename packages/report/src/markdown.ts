import type { Case } from "@crossexamine/core";
import { describeAllEvidence, describeFailure, describeTally, verdictLabels } from "./describe.ts";
import { describeGate, isRerun } from "./flip.ts";
import { isQuietInstruction, placeOf } from "./instructions.ts";
import type { Report } from "./report.ts";
import { oneLine } from "./text.ts";

/** Foreign text as a code span, inside which Markdown, HTML and mentions are inert. */
function code(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return `${fence} ${text} ${fence}`;
}

const prose = (text: string) => oneLine(text, 500).replace(/[\\`*_[\]<>&|~#@]/g, "\\$&");

function caseSection(shown: Case): string {
  const { id, claim, verdict, reason, failures = [], gates = [] } = shown;
  const place = placeOf(shown);
  const lines = describeAllEvidence(shown)
    .filter(({ piece }) => !isRerun(piece))
    .map(({ command, result }) => `- ${command ? `${code(command)}: ` : ""}${prose(result)}`);
  return [
    `## ${verdictLabels[verdict]}: ${place ? `${code(place)} ` : ""}${code(oneLine(claim.text))}`,
    `${prose(reason.message)} (${prose(claim.kind)}, Case ${prose(id)})`,
    [
      ...lines,
      ...gates.map((gate) => `- Gate ${prose(describeGate(gate))}`),
      ...failures.map((failure) => `- Failing: ${code(describeFailure(failure))}`),
    ].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function renderMarkdown({ title, notes, summary, cases }: Report): string {
  const blocks = ["# Crossexamine", ...[...(title ? [title] : []), ...notes].map(prose), describeTally(summary)];
  return `${[...blocks, ...cases.filter((each) => !isQuietInstruction(each)).map(caseSection)].join("\n\n")}\n`;
}
