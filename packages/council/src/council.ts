import type { OnProgress } from "@crossexamine/core";
import { messageOf } from "@crossexamine/core";
import type { Seat } from "@crossexamine/seats";
import { withTempDir } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { type ClerkOptions, createClerk } from "./clerk.ts";
import { type Adviser, type DebateResult, holdDebate } from "./debate.ts";
import { openProject, type Workspace } from "./facts/project.ts";
import type { Hearing, Member } from "./hearing.ts";
import { type Panel, type PanelWish, seatPanel } from "./panel.ts";
import { lenses } from "./prompts/answer.ts";
import { type Correction, framePrompt } from "./prompts/frame.ts";
import type { ContextFile } from "./prompts/matter.ts";

export interface CouncilRequest extends PanelWish, ClerkOptions {
  question: string;
  context?: readonly ContextFile[];
  onProgress?: OnProgress;
  /** A hearing that was cut short. If the same seats hear the same framing, its answers and reviews are kept. */
  unfinished?: Hearing;
  /** Gives a number from 0 up to 1, which decides the order of the two sides. Default: `Math.random`. */
  random?: () => number;
}

/** Two working seats and a chairman, called together for one question. */
export interface Council {
  panel: Panel;
  /** The question restated neutrally; undefined if the chairman failed. */
  frame(correction?: Correction): Promise<string | undefined>;
  /** With a workspace, the seats can read the repository and have disputed facts checked. */
  hear(framing: string, workspace?: Workspace): Promise<void>;
  /** All that has happened so far, with secrets masked. */
  hearing(): Hearing;
}

/** Chance decides which seat is A and which is B, because a model that judges tends to favour one position. */
function advisersOf({ pair, sameFamily }: Panel, random: () => number): [Adviser, Adviser] {
  const [first, second] = random() < 0.5 ? pair : [pair[1], pair[0]];
  return [
    { label: "A", seat: first, lens: sameFamily ? lenses[0] : undefined },
    { label: "B", seat: second, lens: sameFamily ? lenses[1] : undefined },
  ];
}

/** The advisers, in the order and with the words of the unfinished hearing, if that was theirs. */
function resuming(advisers: [Adviser, Adviser], sides: Hearing["sides"] = []): [Adviser, Adviser] {
  const [a, b] = advisers;
  const areThose = (pair: Adviser[]) => pair.every(({ seat }, index) => seat.name === sides[index]?.seat);
  const swapped: [Adviser, Adviser] = [
    { ...a, seat: b.seat },
    { ...b, seat: a.seat },
  ];
  const [first, second] = [advisers, swapped].find(areThose) ?? [];
  return first && second
    ? [
        { ...first, earlier: sides[0] },
        { ...second, earlier: sides[1] },
      ]
    : advisers;
}

/** These fields hold our own vocabulary or the user's names for seats, so they are not masked. */
const ownFields = new Set(["seat", "family", "model", "stage", "kind", "type", "tree"]);

function masked(hearing: Hearing, mask: (text: string) => string): Hearing {
  const maskText = (field: string, value: unknown) =>
    typeof value === "string" && !ownFields.has(field) ? mask(value) : value;
  return JSON.parse(JSON.stringify(hearing, maskText));
}

/** Probes the seats, and throws a `SeatError` if too few work. After that, a seat's failure is part of the hearing. */
export async function convene(request: CouncilRequest): Promise<Council> {
  const { question, context = [], onProgress, unfinished, random = Math.random } = request;
  const clerk = createClerk(request);
  const panel = await seatPanel(request, clerk.probe);
  const { chairman, sameFamily } = panel;
  let advisers = advisersOf(panel, random);
  const { notes } = clerk;
  notes.push(...panel.passedOver.map((failure) => `Passed over: ${failure}.`));
  let framing: string | undefined;
  let debated: DebateResult = { answers: [] };

  function memberOf({ name, family, model }: Seat): Member {
    return { seat: name, family, model: clerk.calls.findLast(({ seat }) => seat === name)?.model ?? model };
  }

  function withoutRepository(error: unknown): undefined {
    notes.push(`The repository could not be read, so nothing was checked: ${messageOf(error)}`);
  }

  return {
    panel,

    async frame(correction) {
      const prompt = framePrompt({ question, context }, correction);
      framing = await clerk.ask("frame", chairman, { prompt, schema: z.string(), effort: "low" });
      return framing && clerk.mask(framing);
    },

    hear: (approved, workspace) =>
      withTempDir(async (scratch) => {
        framing = approved;
        if (unfinished?.framing === clerk.mask(approved)) advisers = resuming(advisers, unfinished.sides);
        const project = workspace && (await openProject(workspace, scratch, clerk).catch(withoutRepository));
        const matter = { question: approved, context };
        debated = await holdDebate({ matter, advisers, chairman, project, clerk, onProgress });
      }),

    hearing() {
      const { answers, reviews, findings = [], decision } = debated;
      const sides = advisers.map(({ label, seat, lens }, index) => ({
        label,
        ...memberOf(seat),
        lens,
        answer: answers[index],
        ...reviews?.[index],
      }));
      const { calls, failures } = clerk;
      const people = { sameFamily, sides, chairman: memberOf(chairman) };
      return masked({ question, framing, ...people, findings, decision, failures, notes, calls }, clerk.mask);
    },
  };
}
