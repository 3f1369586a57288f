import type { CommandEvent, EditEvent, FileChange, ToolEvent, Turn, TurnEvent, Usage } from "./model.ts";
import { outcomeOf } from "./render.ts";

/** Of a longer output, the start and the end are shown. */
const OUTPUT_LINES = 30;
const LINE_CHARACTERS = 500;
const SPEAKERS = { user: "User", hook: "Hook", system: "Notice" };

/** A run of backticks that the text cannot close. */
const ticksFor = (text: string, least: number) =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

function fenced(text: string, language = ""): string {
  const fence = ticksFor(text, 3);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function code(text: string): string {
  const ticks = ticksFor(text, 1);
  const padding = ticks.length > 1 ? " " : "";
  return `${ticks}${padding}${text.replace(/\s+/g, " ")}${padding}${ticks}`;
}

/** A quotation also ends any fence that the text leaves open. */
const quoted = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => `> ${line}`.trimEnd())
    .join("\n");

function excerpt(text: string, language?: string): string[] {
  if (text.trim() === "") return [];
  const lines = text.replace(/^\n+/, "").trimEnd().split("\n");
  const extra = lines.length - OUTPUT_LINES;
  if (extra > 1) lines.splice(OUTPUT_LINES / 3, extra, `[… ${extra} lines …]`);
  const clipped = lines.map((line) => (line.length > LINE_CHARACTERS ? `${line.slice(0, LINE_CHARACTERS)}…` : line));
  return [fenced(clipped.join("\n"), language)];
}

function heading(label: string, { durationMs }: CommandEvent | EditEvent | ToolEvent, state?: string | false): string {
  const notes = [state, durationMs !== undefined && `${(durationMs / 1000).toFixed(1)} s`].filter(Boolean);
  return notes.length > 0 ? `${label} (${notes.join(", ")})` : label;
}

const signed = (sign: string, text: string) =>
  text
    ? text
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => sign + line)
    : [];

function diffOf({ patch, replacements = [], content = "" }: FileChange): string[] {
  const lines = [
    ...replacements.flatMap((each) => [...signed("-", each.old), ...signed("+", each.new)]),
    ...signed("+", content),
  ];
  const diff = patch ?? lines.join("\n");
  return diff ? [fenced(diff, "diff")] : [];
}

function tokensOf(usages: Usage[] = []): string[] {
  const count = (tokens: number) => tokens.toLocaleString("en-US");
  return usages.map(({ model, input, cacheRead, cacheWrite, output }) => {
    const cached = cacheRead > 0 ? ` (${count(cacheRead)} cached)` : "";
    return `*Tokens${model ? ` of ${model}` : ""}: ${count(input + cacheRead + cacheWrite)} in${cached}, ${count(output)} out*`;
  });
}

function blocksOf(event: TurnEvent): string[] {
  switch (event.type) {
    case "message":
      return [`**${event.role === "assistant" ? "Agent" : SPEAKERS[event.role]}**`, quoted(event.text)];
    case "command":
      return [heading("**Command**", event, outcomeOf(event)), fenced(event.command, "sh"), ...excerpt(event.output)];
    case "edit":
      return event.files.flatMap((file) => [
        heading(`**Edit** ${code(file.path)}`, event, `${file.change}, ${event.status}`),
        ...diffOf(file),
      ]);
    case "tool": {
      const work = [...(event.subagent?.events ?? []).flatMap(blocksOf), ...tokensOf(event.subagent?.usage)];
      return [
        heading(`**Tool** ${code(event.name)}`, event, event.failed && "failed"),
        ...excerpt(typeof event.input === "string" ? event.input : (JSON.stringify(event.input) ?? "")),
        ...(work.length > 0 ? [quoted(work.join("\n\n"))] : excerpt(event.output ?? "")),
      ];
    }
  }
}

/** A turn as Markdown for a person, without a heading. Secrets are not masked. */
export function renderMarkdown(turn: Turn): string {
  const states = (["rewound", "inherited", "interrupted", "damaged"] as const).filter((state) => turn[state]);
  const facts = [turn.startedAt, turn.model, turn.branch && `on ${code(turn.branch)}`, ...states].filter(Boolean);
  const todos = turn.todos?.map(({ text, status }) => {
    const note = status === "in_progress" ? " (in progress)" : status === "cancelled" ? " (cancelled)" : "";
    return `- [${status === "completed" ? "x" : " "}] ${text.replace(/\s+/g, " ")}${note}`;
  });
  return [
    ...(facts.length > 0 ? [`*${facts.join(", ")}*`] : []),
    ...(turn.prompt ? ["**User**", quoted(turn.prompt)] : []),
    ...turn.events.flatMap(blocksOf),
    ...(todos?.length ? ["**To do**", todos.join("\n")] : []),
    ...tokensOf(turn.usage),
  ].join("\n\n");
}
