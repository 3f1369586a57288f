import { InputError } from "@crossexamine/core";
import { type ContextFile, type Council, convene, type Hearing, type Workspace } from "@crossexamine/council";
import { type Seat, SeatError, seatForModel, seatNamed, withModel } from "@crossexamine/seats";
import { readUserSettings } from "@crossexamine/settings";
import { allowances, knownSeats, knownSecrets, nominatorFor } from "@crossexamine/supervisor/seats";
import { settingsFor, workspaceFor } from "@crossexamine/supervisor/trust";
import type { Control } from "../control.ts";
import { findPlace } from "../place.ts";

export interface PanelOptions {
  seat?: string[];
  chairman?: string;
  model?: string;
  sameFamily?: boolean;
}

export interface AskRequest extends PanelOptions {
  question: string;
  context?: ContextFile[];
  /** A hearing that was cut short, whose finished calls are not made again. */
  unfinished?: Hearing;
  /** False lets the seats read no repository. */
  repo?: string | false;
  /** Settles what the seats are asked; undefined ends it there. Default: the chairman's restatement, unreviewed. */
  agreeOnFraming?(council: Council): Promise<string | undefined>;
}

function panelWish({ seat: names = [], chairman, model, sameFamily }: PanelOptions) {
  if (names.length > 2) throw new InputError(`${names.length} seats were named`, "Name at most two.");
  const known = knownSeats();
  const changed = seatForModel(names.length > 0 ? names.map((name) => seatNamed(known, name)) : known, model);
  const seats = known.map((seat): Seat => (seat === changed ? withModel(seat, model) : seat));
  const chairmanName = chairman ?? readUserSettings(process.env).chairman;
  return {
    seats,
    named: names.map((name) => seatNamed(seats, name)),
    chairman: chairmanName === undefined ? undefined : seatNamed(seats, chairmanName),
    sameFamily,
  };
}

async function workspaceIn(repo: AskRequest["repo"]): Promise<Workspace | undefined> {
  const repository = repo === false ? undefined : (await findPlace(repo)).repository;
  return repository && workspaceFor(await settingsFor(repository), { chosenBy: "model", repository });
}

function failureOf({ failures: [failure] }: Hearing): SeatError | undefined {
  if (!failure) return undefined;
  const { seat, stage, kind, message, remedy } = failure;
  return new SeatError(`The seat ${seat} failed at the ${stage}, ${kind}: ${message}`, remedy);
}

/** Prints nothing. A hearing that was cut short still comes back, with all that was paid for. */
export async function runAsk(
  request: AskRequest,
  { signal, onProgress = () => {} }: Control = {},
): Promise<{ hearing: Hearing; heard: boolean; failure?: SeatError }> {
  const { question, context, unfinished, agreeOnFraming = (council) => council.frame() } = request;
  const wish = panelWish(request);
  const workspace = await workspaceIn(request.repo);
  const nominator = nominatorFor(allowances.council, onProgress);
  const secrets = knownSecrets(wish.seats);
  const council = await convene({ question, context, unfinished, ...wish, nominator, secrets, onProgress, signal });

  const framing = await agreeOnFraming(council);
  if (framing !== undefined) await council.hear(framing, workspace);
  const hearing = council.hearing();
  return { hearing, heard: framing !== undefined, failure: failureOf(hearing) };
}
