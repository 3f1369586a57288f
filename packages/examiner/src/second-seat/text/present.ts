import { basename, dirname, extname } from "node:path";
import type { LookupEvidence } from "@crossexamine/core";
import { holdsOnlyTypes, isTestPath, standsForFolder } from "@crossexamine/ecosystems";
import { readSnapshotFile, type Snapshot } from "@crossexamine/verifier";
import { listLeftOut } from "@crossexamine/verifier/internal";
import { proven, refuted, silent } from "../../conclusion.ts";
import type { LiveInquiry } from "../../inquiry.ts";
import { notAsked, type Tried } from "../proposal.ts";
import type { Clause } from "../words/clause.ts";
import { readAddition } from "../words/demands.ts";
import type { Quote } from "../words/quote.ts";
import { inexact, withReservations } from "../words/reservations.ts";
import { holdsText } from "./holds-text.ts";
import { isExempt } from "./occurrences.ts";
import { resolvePlaces, unclearPlace } from "./places.ts";

const mostFiles = 200;

async function holding(paths: string[], snapshot: Snapshot | undefined, text: string): Promise<string[]> {
  const found: string[] = [];
  for (const path of snapshot ? paths.slice(0, mostFiles) : []) {
    if (snapshot && holdsText(await readSnapshotFile(snapshot, path), text)) found.push(path);
  }
  return found;
}

/** "Each file in a folder" means those of the sort that has the text: no index, test or file of another type. */
function peersIn(folder: string, paths: ReadonlySet<string>, gained: string[]): string[] {
  const endings = gained.filter((path) => dirname(path) === folder).map((path) => extname(path));
  const isPeer = (path: string) =>
    endings.includes(extname(path)) &&
    !/^[_.]/.test(basename(path)) &&
    !standsForFolder(path) &&
    !holdsOnlyTypes(path) &&
    !isExempt(path);
  return [...paths].filter(
    (path) => dirname(path) === folder && isPeer(path) && isTestPath(path) === isTestPath(`${folder}/`),
  );
}

/** Looks for text that was to be added to each of the files that the sentence names. */
export async function tryTextPresent(quote: Quote, clause: Clause, inquiry: LiveInquiry): Promise<Tried> {
  const demand = readAddition(clause);
  if (!demand) return notAsked();
  const { text } = clause.subject;
  const { tree } = inquiry;
  const places = await resolvePlaces(demand.paths, inquiry);
  const { paths } = await tree.files();
  if (!places || (!demand.eachFile && places.some((place) => !paths.has(place))))
    return silent("scope_unclear", unclearPlace);

  const changed = (await inquiry.changes())?.own.map(({ path }) => path) ?? [];
  const had = await holding(changed, await tree.baseline(), text);
  const gained = (await holding(changed, await tree.snapshot(), text)).filter((path) => !had.includes(path));
  const files = places.flatMap((place) => (paths.has(place) ? place : peersIn(place, paths, gained)));
  if (files.length === 0 || files.length > mostFiles) return silent("scope_unclear", unclearPlace);

  const unread = (await listLeftOut(await tree.snapshot())).find((path) => files.includes(path));
  if (unread) return silent("nothing_to_compare", `${unread} is too large to be searched.`);

  const have = await holding(files, await tree.snapshot(), text);
  const lacking = files.filter((path) => !have.includes(path));
  const check = { type: "lookup" as const, subject: text, scope: places.join(", "), expect: "present" as const };
  const evidence: LookupEvidence[] = [{ type: "lookup", check, files: lacking }];
  if (lacking.length === 0) {
    const message = `Each of the files has ${text}.`;
    return demand.exact ? proven("text_found", message, evidence) : silent("nothing_lacking", message, evidence);
  }
  const doubts: [boolean, string][] = [
    [!demand.exact, inexact],
    [
      gained.some((path) => !files.includes(path) && !isTestPath(path) && !isExempt(path)),
      "It was added elsewhere, which may serve as well.",
    ],
    [
      lacking.every((path) => changed.includes(path)),
      "The agent changed what lacks it, and may have used other words.",
    ],
    [
      gained.length === 0 && changed.some((path) => !files.includes(path)),
      "The agent may have done it in another way.",
    ],
  ];
  const objection = { quote, clause, files: lacking, doubt: doubts.find(([holds]) => holds)?.[1] };
  return withReservations(
    refuted("text_missing", `${text} is missing where it should be.`, evidence),
    objection,
    inquiry,
  );
}
