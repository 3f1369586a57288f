import { anyOf, everywhere, pattern } from "../pattern.ts";

/**
 * How a clause is tied to the one before it. `list`: a comma. `and`: a conjunction. `label`: a colon, dash, arrow or
 * table cell. `break`: a semicolon, a contrast or the start of the sentence.
 */
export type Joint = "list" | "and" | "label" | "break";

export interface Clause {
  text: string;
  joint: Joint;
  /** The words of the joint. */
  link: string;
  /** What stood in brackets. */
  asides: string[];
}

const contrast = anyOf`but, though, although, however, whereas, because, since`;
const breaks = pattern`[;·•]|(?<=[\w›] ✓) (?=[a-z‹][^✓]*✓)|(?:, )?${contrast},?|, (?:so|while)\b(?! that| far)`;
const labels = /:(?= |$)|[—|→⇒]| (?:–|--?|-+>|=>) /;
const ands =
  /(?:,? (?:and|&|\+|plus)(?: then)?|, then) | \/ |(?<=›)\/(?=‹_command)|(?<=\b(?:lint|build|typecheck)|^tests)\/(?=(?:lint|build|typecheck|tests?)\b)/;
const joints: Joint[] = ["break", "label", "and"];
const jointOrAside = everywhere(pattern`(?<!\w)\(([^()]*)\)|(${breaks})|(${labels})|(${ands})|, `);

/** Cuts a sentence at every joint, so "Build, lint and tests pass" is three clauses. Matchers put lists together again. */
export function splitClauses(sentence: string): Clause[] {
  const text = sentence.replace(/[.!?…]+$/, "");
  const clauses: Clause[] = [];
  let clause: Clause = { text: "", joint: "break", link: "", asides: [] };
  let start = 0;
  const close = () => {
    clause.text = clause.text.replace(/ +/g, " ").trim();
    if (clause.text || clause.asides.length > 0) clauses.push(clause);
  };

  for (const match of text.matchAll(jointOrAside)) {
    const [link, aside, ...groups] = match;
    clause.text += text.slice(start, match.index);
    start = match.index + link.length;
    if (aside !== undefined) {
      clause.asides.push(aside);
      continue;
    }
    close();
    const joint = joints.find((_, position) => groups[position] !== undefined) ?? "list";
    clause = { text: "", joint, link: link.trim(), asides: [] };
  }
  clause.text += text.slice(start);
  close();
  return clauses;
}

/** The clause with its brackets put back, at the end. */
export function withAsides(clause: Clause): string {
  return [clause.text, ...clause.asides.map((aside) => `(${aside})`)].join(" ");
}
