import { InputError } from "@crossexamine/core";
import { neutralise, oneLine, printableJson } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import { openTranscript, renderMarkdown, renderTurn, type Transcript, type Turn, toAtif } from "@crossexamine/slicer";
import { printJson, printLines } from "../io/print.ts";
import { transcriptOptions } from "../transcripts.ts";
import { extras, type SliceOptions } from "./options.ts";

/** `number` is the one that `cx examine --turn` takes. A read from the end cannot know it. */
type NumberedTurn = Turn & { number?: number };

/** Counts in `leftOut` the turns that were not asked for. */
async function* chosenTurns(
  transcript: Transcript,
  { last, with: include = [] }: SliceOptions,
  leftOut: { rewound: number; inherited: number },
): AsyncGenerator<NumberedTurn> {
  const wanted = { rewound: include.includes("rewound"), inherited: include.includes("inherited") };
  if (last !== undefined) return yield* await transcript.lastTurns(last, wanted);
  let number = 0;
  for await (const turn of transcript.turns({ rewound: true, inherited: true })) {
    number++;
    const unwanted = (["inherited", "rewound"] as const).find((mark) => turn[mark] && !wanted[mark]);
    if (unwanted) leftOut[unwanted]++;
    else yield { number, ...turn };
  }
}

const titleOf = ({ number }: NumberedTurn) => (number === undefined ? "Turn" : `Turn ${number}`);

function asText(turn: NumberedTurn, budget: number): string[] {
  const title = [titleOf(turn), turn.rewound && "rewound", turn.inherited && "inherited"].filter(Boolean).join(", ");
  return [`── ${title} `.padEnd(40, "─"), "", neutralise(renderTurn(turn, { budget })), ""];
}

const asMarkdown = (turn: NumberedTurn) => [`## ${titleOf(turn)}`, "", neutralise(renderMarkdown(turn)), ""];

function printAtif(turns: Turn[], { path, format }: Transcript): void {
  if (turns.length === 0)
    throw new InputError(`${path} has no turns, and an ATIF trajectory needs a step.`, "Name another session.");
  process.stdout.write(printableJson(toAtif(turns, format)));
}

export async function printTurns(path: string, options: SliceOptions): Promise<void> {
  const { problems, ...opening } = await transcriptOptions(options);
  const include = extras.filter((name) => options.markdown || options.atif || options.with?.includes(name));
  const transcript = await openTranscript(path, { ...opening, include });
  const leftOut = { rewound: 0, inherited: 0 };
  const turns = chosenTurns(transcript, options, leftOut);

  if (options.json || options.atif) {
    const all: Turn[] = [];
    for await (const turn of turns) all.push(turn);
    if (options.atif) return printAtif(all, transcript);
    return printJson({ format: transcript.format, turns: all, problems });
  }
  if (options.markdown) printLines([`# ${oneLine(path, 4096)}`, ""]);
  let count = 0;
  for await (const turn of turns) {
    count++;
    printLines(options.markdown ? asMarkdown(turn) : asText(turn, options.maxChars));
  }
  const notes = Object.entries(leftOut).flatMap(([mark, number]) =>
    number > 0 ? `Left out: ${plural(number, `${mark} turn`)}, which --with ${mark} shows.` : [],
  );
  printLines([...notes, `${plural(count, "turn")} (${transcript.format}).`]);
}
