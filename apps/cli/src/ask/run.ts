import { InputError } from "@crossexamine/core";
import { type Council, convene, type Hearing, type Workspace } from "@crossexamine/council";
import { neutralise, renderHearing } from "@crossexamine/report";
import { type Seat, SeatError, seatNamed } from "@crossexamine/seats";
import { readUserSettings } from "@crossexamine/settings";
import { chooseSandbox } from "@crossexamine/verifier";
import { printJson, printLines, usesColor, warn } from "../io/print.ts";
import { findPlace } from "../place.ts";
import { knownSeats, knownSecrets, nominatorFor, seatForModel, seatProgress, withChosenModel } from "../seats.ts";
import { readSettings, typedWorkspace } from "../workspace.ts";
import { approveFraming, askUser, saysYes } from "./dialogue.ts";
import { readMatter } from "./input.ts";
import { checkTranscriptName, defaultTranscriptName, saveTranscript } from "./transcript.ts";

export interface AskOptions {
  seat?: string[];
  chairman?: string;
  model?: string;
  sameFamily?: boolean;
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

/** Room for both seats to use all their rounds of reading, in the answer and in the review. */
const allowance = { calls: 80, tokens: 4_000_000 };

function panelWish({ seat: names = [], chairman, model, sameFamily }: AskOptions) {
  if (names.length > 2) throw new InputError(`${names.length} seats were named`, "Name at most two.");
  const known = knownSeats();
  const changed = seatForModel(names.length > 0 ? names.map((name) => seatNamed(known, name)) : known, model);
  const seats = known.map((seat): Seat => (seat === changed ? withChosenModel(seat, model) : seat));
  const chairmanName = chairman ?? readUserSettings(process.env).chairman;
  return {
    seats,
    named: names.map((name) => seatNamed(seats, name)),
    chairman: chairmanName === undefined ? undefined : seatNamed(seats, chairmanName),
    sameFamily,
  };
}

async function workspaceFor(repo: AskOptions["repo"]): Promise<Workspace | undefined> {
  const repository = repo === false ? undefined : (await findPlace(repo)).repository;
  if (!repository) return undefined;
  const settings = await readSettings(repository);
  const wish = {
    preference: settings.sandbox,
    stateDir: repository.stateDir,
    containerImage: settings.container.image,
  };
  return { ...typedWorkspace(repository, settings), sandbox: () => chooseSandbox({ ...wish, allowCopy: false }) };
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
  files.forEach(checkTranscriptName);
  const matter = await readMatter(words, options.context);
  const wish = panelWish(options);
  const workspace = await workspaceFor(options.repo);

  const onProgress = seatProgress();
  const interruption = new AbortController();
  const nominator = nominatorFor(allowance, onProgress);
  const secrets = knownSecrets(wish.seats);
  const council = await convene({ ...matter, ...wish, nominator, secrets, onProgress, signal: interruption.signal });
  for (const failure of council.panel.passedOver) warn(`Passed over: ${failure}.`);

  const framing = await agreeOnFraming(council, matter.question, options);
  const heard = framing !== undefined;
  if (heard) {
    // The first Ctrl-C ends the hearing, and still shows what was paid for.
    const interrupt = () => interruption.abort();
    process.once("SIGINT", interrupt);
    await council.hear(framing, workspace);
    process.off("SIGINT", interrupt);
  }

  const hearing = council.hearing();
  show(hearing, heard, options);
  const offers = heard && files.length === 0 && !yes && !json && !interruption.signal.aborted;
  for (const file of offers ? await offerToSave() : files) saveTranscript(hearing, file);
  const [failure] = hearing.failures;
  if (!failure) return;
  const { seat, stage, kind, message, remedy } = failure;
  throw new SeatError(`The seat ${seat} failed at the ${stage}, ${kind}: ${message}`, remedy);
}
