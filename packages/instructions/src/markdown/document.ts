/** A code span, a link's target or a word of prose, with its place in a passage's `text`. */
export interface Token {
  type: "code" | "link" | "word";
  value: string;
  start: number;
  end: number;
  line: number;
}

/** What stands above a block and colours its meaning. */
export interface Surroundings {
  /** From the outermost inwards, without the document's title. */
  headings: string[];
  /** The sentences that introduce it: the paragraph before a list or code block, parent items, a table's header. */
  leadIns: string[];
  /** The code spans of the headings, and the last ones before it in its section. Any may name its folder. */
  hints: string[];
}

/** A paragraph, heading or table row. */
export interface Passage extends Surroundings {
  type: "passage";
  role: "paragraph" | "item" | "heading" | "row";
  /** Without markup, except that code spans keep their backticks. */
  text: string;
  tokens: Token[];
  line: number;
}

export interface CodeBlock extends Surroundings {
  type: "code";
  language: string;
  lines: string[];
  /** The line of `lines[0]`. */
  line: number;
}

export interface Document {
  blocks: (Passage | CodeBlock)[];
  lines: string[];
  isSilenced(line: number): boolean;
}
