import type { Document, Passage } from "../markdown/document.ts";
import { grouped } from "../text.ts";
import type { PathMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, doubtOfEntry, strongest, wordingAt } from "./modality.ts";

const label = /^(\|? ?`?)([A-Za-z][\w-]{1,60})`?(?=:| [-–—|(])/;
const fewestLabels = 3;

function labelOf(passage: Passage): { passage: Passage; name: string; start: number; end: number }[] {
  const [whole = "", lead = "", name] = (/^(?:item|row)$/.test(passage.role) && label.exec(passage.text)) || [];
  return name === undefined ? [] : [{ passage, name, start: lead.length, end: whole.length }];
}

/** The single words that open the entries of one list or table. They may be the names of a folder's parts. */
export function labelsIn({ blocks }: Document): PathMention[] {
  const labels = blocks.flatMap((block) => (block.type === "passage" ? labelOf(block) : []));
  const lists = grouped(labels, ({ passage }) => [...passage.headings, ...passage.leadIns].join("\n"));
  return [...lists.values()].flatMap((list) => {
    const names = list.map(({ name }) => name);
    return (list.length < fewestLabels ? [] : list).map(({ passage, name, start, end }): PathMention => {
      const wording = wordingAt(passage, start, end);
      const doubt = strongest(doubtOfEntry(doubtIn(wording), wording.after), doubtFromAbove(passage));
      const written = { subject: name, line: passage.line, doubt, faint: true, hints: [], cwd: [] };
      return { kind: "path_exists", form: "label", path: name, labels: names, ...written };
    });
  });
}
