import type { Study } from "@crossexamine/core";
import pc from "picocolors";
import { neutralise, oneLine, table } from "./text.ts";

const stops = { cancelled: "it was cancelled", budget: "its budget ran out", seat: "its seat failed" };

/** Undefined for a study that ran to its end. */
export const describeStop = ({ stoppedBy }: Study): string | undefined =>
  stoppedBy && `A partial result: ${stops[stoppedBy]}.`;

/** With no newline at its end. */
export function renderStudy(study: Study, { color = false }: { color?: boolean } = {}): string {
  const { bold, dim, yellow } = pc.createColors(color);
  const stop = describeStop(study);
  const about = [...(study.caseId ? [`of Case ${study.caseId}`] : []), study.id].join(" · ");
  const blocks = [
    [oneLine(study.headline, 500), ...(stop ? [yellow(stop)] : [])],
    table(study.figures.map(({ label, value }) => [label, value])),
    ...study.tables.map(({ title, columns, rows }) => [
      bold(oneLine(title)),
      ...table([columns, ...rows]).map((line, index) => (index === 0 ? dim(line) : line)),
    ]),
    ...study.listings.map(({ title, text }) => [
      bold(oneLine(title)),
      ...neutralise(text)
        .trimEnd()
        .split("\n")
        .map((line) => `${dim("│")} ${line}`),
    ]),
    study.notes.map((note) => dim(oneLine(note, 1000))),
  ];
  const body = blocks.filter((lines) => lines.length > 0).map((lines) => lines.map((line) => `    ${line}`).join("\n"));
  return `${bold(`Study: ${oneLine(study.name)}`)}  ${dim(oneLine(about))}\n${body.join("\n\n")}`;
}
