import type { Study } from "@crossexamine/core";
import pc from "picocolors";
import { linesOf, oneLine, table } from "./text.ts";
import { describeStop, studyTags } from "./wording/study.ts";

/** One study for the terminal, with no newline at its end. */
export function renderStudy(study: Study, { color = false }: { color?: boolean } = {}): string {
  const { bold, dim, yellow } = pc.createColors(color);
  const stop = describeStop(study);
  const blocks = [
    [oneLine(study.headline, 500), ...(stop ? [yellow(stop)] : [])],
    table(study.figures.map(({ label, value }) => [label, value])),
    ...study.tables.map(({ title, columns, rows }) => [
      bold(oneLine(title)),
      ...table([columns, ...rows]).map((line, index) => (index === 0 ? dim(line) : line)),
    ]),
    ...study.listings.map(({ title, text }) => [
      bold(oneLine(title)),
      ...linesOf(text).map((line) => `${dim("│")} ${line}`),
    ]),
    study.notes.map((note) => dim(oneLine(note, 1000))),
  ];
  const body = blocks.filter((lines) => lines.length > 0).map((lines) => lines.map((line) => `    ${line}`).join("\n"));
  return `${bold(`Study: ${oneLine(study.name)}`)}  ${dim(studyTags(study))}\n${body.join("\n\n")}`;
}
