import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "@crossexamine/core";
import { stillStanding } from "@crossexamine/examiner/internal";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { openSnapshot } from "@crossexamine/verifier/internal";
import { digest, keepNewest, pathsIn, readState, writeWhole } from "@crossexamine/watchdog/internal";
import { fields, isFields } from "../json.ts";
import { takeForDelivery } from "./delivery.ts";

/** What a second seat found in one turn, with secrets masked. */
interface Letter {
  session: string;
  tree: string;
  cases: Case[];
  notes: string[];
}

type Reader = "user" | "agent";

interface Reading {
  session: string;
  now: Snapshot;
  /** Leaves every letter but the one about this session's work on this tree. */
  onlyTree?: string;
}

interface Unheard extends Pick<Letter, "cases" | "notes"> {
  /** For the answer. Until they exist, the letters count as unheard. */
  receipts: string[];
}

const kept = { letters: 50, ms: 7 * 24 * 60 * 60 * 1000 };

const inboxOf = ({ stateDir, root }: Repository) => join(stateDir, "second-seat", "findings", digest(root));

export function post(repository: Repository, letter: Letter): void {
  writeWhole(join(inboxOf(repository), `${Date.now()}-${randomUUID()}`, "letter.json"), JSON.stringify(letter));
  keepNewest(inboxOf(repository), kept.letters, kept.ms);
}

// Checked by hand, since the schema of a Case would double the bundle that runs before every prompt.
function isLetter(value: unknown): value is Letter {
  const { session, tree, cases, notes } = fields(value);
  const isCase = (each: unknown) => [fields(each).claim, fields(each).reason].every(isFields);
  const holdsCases = Array.isArray(cases) && cases.every(isCase);
  const holdsNotes = Array.isArray(notes) && notes.every((note) => typeof note === "string");
  return typeof session === "string" && typeof tree === "string" && holdsCases && holdsNotes;
}

/**
 * What the reader has not yet heard, less what has been fixed by `now`. Each letter reaches each reader once: the user
 * in any session of this working tree, and the agent only in the session whose work it is about.
 */
export async function collect(reader: Reader, { session, now, onlyTree }: Reading): Promise<Unheard> {
  const unheard: Unheard = { cases: [], notes: [], receipts: [] };
  for (const folder of pathsIn(inboxOf(now.repository)).sort()) {
    const receipt = join(folder, `read-by-${reader}`);
    const letter = existsSync(receipt) ? undefined : readState(join(folder, "letter.json"));
    if (!isLetter(letter) || (onlyTree ?? letter.tree) !== letter.tree) continue;
    const isForReader = letter.session === session || (reader === "user" && onlyTree === undefined);
    if (!isForReader || !takeForDelivery(receipt)) continue;
    unheard.receipts.push(receipt);
    unheard.notes.push(...letter.notes);
    const then = await openSnapshot(now.repository, letter.tree);
    for (const found of letter.cases) {
      const standing = then && (await stillStanding(found, then, now));
      if (standing) unheard.cases.push(standing);
    }
  }
  return unheard;
}
