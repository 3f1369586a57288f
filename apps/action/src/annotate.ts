import * as actions from "@actions/core";
import { annotationsOf, type Report } from "@crossexamine/report";

type Annotation = ReturnType<typeof annotationsOf>[number];

const commands = { error: actions.error, warning: actions.warning, note: actions.notice };
/** GitHub shows this many of each level for a step, and drops the rest without a word. */
const shownPerLevel = 10;

/** Where there are too many, the last one that GitHub shows lists all the others. */
function withinLimit(annotations: readonly Annotation[]): Annotation[] {
  return [...new Set(annotations.map(({ level }) => level))].flatMap((level) => {
    const all = annotations.filter((annotation) => annotation.level === level);
    if (all.length <= shownPerLevel) return all;
    const rest = all.splice(shownPerLevel - 1);
    const lines = rest.map(({ file, line, message }) =>
      file ? `${file}${line ? `:${line}` : ""}: ${message}` : message,
    );
    return [...all, { level, message: [`${rest.length} more, which the report has in full:`, ...lines].join("\n") }];
  });
}

/** What did not finish comes first, so that no number of findings can hide it. */
export function annotate(report: Report, problems: readonly string[]): void {
  const unfinished = problems.map((message): Annotation => ({ level: "warning", message }));
  for (const { level, message, file, line } of withinLimit([...unfinished, ...annotationsOf(report)])) {
    commands[level](message, problems.includes(message) ? {} : { title: "Crossexamine", file, startLine: line });
  }
}
