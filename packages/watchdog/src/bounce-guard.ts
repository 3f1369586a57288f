import type { Case } from "@crossexamine/core";
import * as z from "zod/mini";
import { fileNameFor } from "./state-files.ts";
import { openStateFolder } from "./state-folder.ts";

const mostBounces = 2;
const kept = { prompts: 200, ms: 7 * 24 * 60 * 60 * 1000 };

/** Which stop this is. `prompt` and `stop` are any data that is the same for every hook that hears of it. */
export interface StopIdentity {
  /** The session and the user's prompt. A new one has a new count. */
  prompt: unknown;
  /** The stop among those of that prompt. */
  stop: unknown;
  /** Bounces that the transcript shows. They count even if the guard's own files are gone. */
  seenBounces: number;
}

/** A check that the agent was sent back for breaking, and the Case that says so. */
export interface BrokenCheck {
  name: string;
  caseId: string;
}

/** The methods that write throw if they cannot, and then nothing may be bounced. */
export interface BounceGuard {
  /** Of all the hooks that hear of a stop, only one gets true. `currentTree` is asked only if this stop was bounced before. */
  takeStop(currentTree: () => Promise<string | undefined>): Promise<boolean>;
  /** The checks for which the agent was sent back since this prompt, each with its latest Case. */
  brokenChecks(): BrokenCheck[];
  /** Counts the bounce if it allows it. `tree` is the state of the code, if known. */
  requestBounce(refuted: readonly Case[], tree: string | undefined): "bounce" | "repeated" | "capped";
  /** Allows one question for each prompt, and counts it as a bounce. */
  requestQuestion(): boolean;
}

const bounceSchema = () =>
  z.object({
    stop: z.string(),
    tree: z.optional(z.string()),
    evidence: z.array(z.string()),
    broken: z.optional(z.array(z.object({ name: z.string(), caseId: z.string() }))),
  });

/** Evidence is the same if the kind of claim, the code and the failure are. Wording, ids and durations do not count. */
function evidenceKeys({ claim, evidence, failures = [] }: Case, tree: string | undefined): string[] {
  const head = evidence.find((each) => each.type === "git")?.head;
  const faults = failures.length > 0 ? failures.map(({ name }) => name) : [claim.path];
  return faults.map((fault) => fileNameFor([claim.kind, tree, head, fault]));
}

const guardsOf = (stateDir: string) => openStateFolder(stateDir, "bounces");

/** Keeps its own count, because the agents' flags for "this stop follows a bounce" cannot be relied on. */
export function openBounceGuard(stateDir: string, identity: StopIdentity): BounceGuard {
  const folder = guardsOf(stateDir).folder(fileNameFor(identity.prompt));
  const stop = fileNameFor(identity.stop);
  const slots = Array.from({ length: mostBounces }, (_, index) => `bounce-${index + 1}.json`);
  const sent = () => slots.flatMap((slot) => bounceSchema().safeParse(folder.read(slot)).data ?? []);

  const takeSlot = (content: object) =>
    slots.slice(identity.seenBounces).some((slot) => folder.createOnce(slot, content));

  return {
    async takeStop(currentTree) {
      if (folder.createOnce(`stop-${stop}`)) return true;
      // A transcript that lags makes two stops look alike, but the code tells them apart.
      const alike = sent().filter((bounce) => bounce.stop === stop);
      if (alike.length === 0) return false;
      const tree = await currentTree();
      return alike.every((bounce) => bounce.tree !== tree) && folder.createOnce(`stop-${fileNameFor([stop, tree])}`);
    },
    brokenChecks: () => [
      ...new Map(sent().flatMap(({ broken = [] }) => broken.map((each) => [each.name, each] as const))).values(),
    ],
    requestQuestion: () => folder.createOnce("question") && takeSlot({ stop, evidence: [] }),

    requestBounce(refuted, tree) {
      const evidence = refuted.flatMap((each) => evidenceKeys(each, tree));
      const known = new Set(sent().flatMap((bounce) => bounce.evidence));
      if (evidence.every((key) => known.has(key))) return "repeated";
      const broken = refuted.flatMap(({ id, work }) => (work ? { name: work.name, caseId: id } : []));
      return takeSlot({ stop, tree, evidence, broken }) ? "bounce" : "capped";
    },
  };
}

/** Forgets the counts of old prompts. */
export function pruneBounceGuards(stateDir: string): void {
  guardsOf(stateDir).keepNewest(kept.prompts, kept.ms);
}
