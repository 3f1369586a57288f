import type { Council, Hearing } from "@crossexamine/council";
import { neutralise, renderHearing } from "@crossexamine/report";
import { printJson, printLines, usesColor, warn } from "../io/print.ts";
import { seatProgress } from "../io/seat-progress.ts";
import { approveFraming, askUser, saysYes } from "./dialogue.ts";
import { readMatter } from "./input.ts";
import { type PanelOptions, runAsk } from "./run.ts";
import { checkTranscriptFile, defaultTranscriptName, saveTranscript } from "./transcript.ts";

export interface AskOptions extends PanelOptions {
  context?: string[];
  yes?: boolean;
  frameOnly?: boolean;
  framed?: boolean;
  /** False after `--no-repo`. */
  repo?: string | false;
  save?: string | true;
  report?: string[];
  json?: boolean;
  verbose?: boolean;
}

async function agreeOnFraming(council: Council, question: string, options: AskOptions): Promise<string | undefined> {
  if (options.framed) return question;
  const framing = await council.frame();
  if (framing === undefined || options.frameOnly) return undefined;
  return options.yes ? framing : approveFraming(council, framing);
}

function show(hearing: Hearing, heard: boolean, { json, frameOnly, verbose }: AskOptions): void {
  if (json) printJson(hearing);
  else if (heard) process.stdout.write(renderHearing(hearing, { color: usesColor(), verbose }));
  else if (frameOnly && hearing.framing) printLines([neutralise(hearing.framing)]);
}

async function offerToSave(): Promise<string[]> {
  const file = defaultTranscriptName();
  return saysYes(await askUser(`Save the transcript as ${file}? [y/N] `)) ? [file] : [];
}

export async function ask(words: string[], options: AskOptions): Promise<void> {
  const { save, report = [], yes, json } = options;
  const files = [...(save === undefined ? [] : [save === true ? defaultTranscriptName() : save]), ...report];
  files.forEach(checkTranscriptFile);
  const matter = await readMatter(words, options.context);

  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  async function agree(council: Council): Promise<string | undefined> {
    for (const failure of council.panel.passedOver) warn(`Passed over: ${failure}.`);
    const framing = await agreeOnFraming(council, matter.question, options);
    // From here the first Ctrl-C ends the hearing, and still shows what was paid for.
    process.once("SIGINT", interrupt);
    return framing;
  }
  const { hearing, heard, failure } = await runAsk(
    { ...options, ...matter, agreeOnFraming: agree },
    { signal: interruption.signal, onProgress: seatProgress() },
  );
  process.off("SIGINT", interrupt);

  show(hearing, heard, options);
  const offers = heard && files.length === 0 && !yes && !json && !interruption.signal.aborted;
  for (const file of offers ? await offerToSave() : files) saveTranscript(hearing, file);
  if (failure) throw failure;
}
