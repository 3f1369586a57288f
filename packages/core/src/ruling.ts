import type { Case, Verdict } from "./case.ts";
import type { ReasonEntry, reasonsByTopic } from "./reasons/index.ts";

type Topic = (typeof reasonsByTopic)[keyof typeof reasonsByTopic];
type CodesIn<Entries> = Entries extends unknown ? keyof Entries : never;

type CodesAllowing<Entries, Given> = {
  [Code in keyof Entries]: Entries[Code] extends ReasonEntry<infer Allowed>
    ? [Given] extends [Allowed]
      ? Code
      : never
    : never;
}[keyof Entries];
type CodesOfEach<Entries, Given> = Entries extends unknown ? CodesAllowing<Entries, Given> : never;

/** Every code that this release gives. A stored Case may have another, so its own `code` is any string. */
export type ReasonCode = CodesIn<Topic>;

/** The codes that allow a verdict. For several verdicts, those that allow them all. */
export type ReasonFor<Given extends Verdict> = Extract<CodesOfEach<Topic, Given>, ReasonCode>;

/** A reason of this release. */
export interface Reason {
  code: ReasonCode;
  message: string;
}

/** A verdict with its reason, of any release. */
export type Ruling = Pick<Case, "verdict" | "reason">;

/** What a judge of this release returns. Comparing its code with an undeclared one does not compile. */
export interface KnownRuling extends Ruling {
  reason: Reason;
}

/** Only a code that is declared with this verdict compiles. */
export const ruling = <Given extends Verdict>(
  verdict: Given,
  code: ReasonFor<Given>,
  message: string,
): KnownRuling => ({
  verdict,
  reason: { code, message },
});

/** Whether a Case, an attempt or a ruling has one of these codes. Unlike `===`, it does not take a misspelt one. */
export const hasReason = ({ reason }: Pick<Case, "reason">, ...codes: readonly ReasonCode[]): boolean =>
  codes.some((code) => code === reason.code);
