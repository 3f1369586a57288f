import type { Failure } from "@crossexamine/core";
import { readOutput } from "@crossexamine/ecosystems";

const partCharacters = 128 * 1024;
/** How many parts are kept: at the start, at the end, and between them for what they show. */
const keptParts = { head: 8, tail: 24, failing: 64, telling: 32 };
/** The tools' readers are slow on a flood, so past this many parts only the usual words are looked for. */
const partsRead = 128;
const failureWord =
  /\b(?:FAIL(?:ED|URE)?|ERROR|\w{0,40}Error|not ok|panic(?:ked)?|fatal)\b|\b(?:error|failed)[:[]|[✖✗×●]/;

const gap = (characters: number) => (characters > 0 ? `\n[… ${characters} characters left out …]\n` : "");

/** Reads output of any length as it comes. It keeps the start, the end, and the parts that show failures or totals. */
export class LongLog {
  #pending = "";
  #parts = 0;
  #kept = "";
  #keptFromMiddle = 0;
  readonly #tail: string[] = [];
  /** The last part that was dropped, in which a failure's report may begin, and how much was dropped before it. */
  #previous = "";
  #dropped = 0;
  #keepsNext = false;

  add(text: string): void {
    this.#pending += text;
    if (this.#pending.length < partCharacters) return;
    const end = this.#pending.lastIndexOf("\n") + 1 || this.#pending.length;
    const part = this.#pending.slice(0, end);
    this.#pending = this.#pending.slice(end);
    this.#parts += 1;
    if (this.#parts <= keptParts.head) this.#kept += part;
    else this.#tail.push(part);
    if (this.#tail.length > keptParts.tail) this.#sift(this.#tail.shift() ?? "");
  }

  text(): string {
    return this.#kept + gap(this.#dropped + this.#previous.length) + this.#tail.join("") + this.#pending;
  }

  #isWorthKeeping(part: string): boolean {
    if (this.#keptFromMiddle >= keptParts.failing) return false;
    if (this.#parts > partsRead) return failureWord.test(part);
    const { failures, summaries } = readOutput(part);
    if (failures.length > 0 || summaries.some(({ outcome }) => outcome === "failed")) return true;
    return this.#keptFromMiddle < keptParts.telling && (summaries.length > 0 || failureWord.test(part));
  }

  #sift(part: string): void {
    const isWorthKeeping = this.#isWorthKeeping(part);
    if (isWorthKeeping || this.#keepsNext) {
      this.#kept += gap(this.#dropped) + this.#previous + part;
      this.#keptFromMiddle += 1;
      [this.#dropped, this.#previous] = [0, ""];
    } else [this.#dropped, this.#previous] = [this.#dropped + this.#previous.length, part];
    this.#keepsNext = isWorthKeeping;
  }
}

const stored = { head: 4_000, tail: 12_000, failing: 12_000, before: 400, after: 1_600 };

/** Where the text first shows each failure. One that no reader knows is found by the usual words. */
function placesOf(text: string, failures: readonly Failure[]): number[] {
  if (failures.length === 0)
    return [text.search(/\bAssertionError\b/), text.search(failureWord)].filter((at) => at >= 0);
  return failures.slice(0, 20).flatMap(({ name, message }) => {
    const title = name.split(/ [>›] |::/).at(-1) ?? "";
    const places = [message.split("\n")[0]?.slice(0, 40), title].map((mark) => (mark ? text.indexOf(mark) : -1));
    return places.filter((at) => at >= 0);
  });
}

/** The part of a log that is stored: its start, its end and, if the run failed, what shows the `failures`. */
export function excerpt(text: string, failures?: readonly Failure[]): string {
  if (text.length <= stored.head + stored.tail) return text;
  const places = failures ? placesOf(text, failures) : [];
  const around = places
    .filter((at) => at + stored.after > stored.head && at < text.length - stored.tail)
    .slice(0, stored.failing / (stored.before + stored.after))
    .sort((a, b) => a - b)
    .map((at) => [at - stored.before, at + stored.after] as const);
  let [kept, end] = [text.slice(0, stored.head), stored.head];
  for (const [from, to] of [...around, [text.length - stored.tail, text.length] as const]) {
    kept += gap(from - end) + text.slice(Math.max(from, end), to);
    end = Math.max(end, to);
  }
  return kept;
}
