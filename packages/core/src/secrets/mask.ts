import { maskCommands } from "./commands.ts";
import { maskContexts } from "./contexts.ts";
import { maskDocuments } from "./documents.ts";
import { isExample, isMadeUp, isStockValue } from "./examples.ts";
import { spellingsOf } from "./known.ts";
import { looksGenerated, type Spare } from "./names.ts";
import { maskProse } from "./prose.ts";
import { masked, maskKeys, maskWebTokens } from "./shapes.ts";
import { maskUrls } from "./urls.ts";

export const spareNothing: Spare = () => false;

export function maskKnown(text: string, spellings: readonly string[]): string {
  let pieces = text.split(masked);
  for (const spelling of spellings) {
    if (text.includes(spelling)) pieces = pieces.flatMap((piece) => piece.split(spelling));
  }
  return pieces.join(masked);
}

/** Masks what its form or its surroundings give away. In source code, more is taken for an example. */
export function maskForms(text: string, spare: Spare, { isSource = false } = {}): string {
  const withoutKeys = maskKeys(maskWebTokens(text), isSource ? isMadeUp : spareNothing);
  const withoutUrls = maskUrls(withoutKeys, spare, isSource);
  return maskProse(maskContexts(maskDocuments(maskCommands(withoutUrls, spare), spare), spare), spare);
}

/** Replaces secrets with `[masked]`. Known values of six characters or more are masked wherever they stand. */
export function maskSecrets(text: string, knownValues: readonly string[] = []): string {
  return maskForms(maskKnown(text, spellingsOf(knownValues)), spareNothing);
}

/** A quick test for known values, which looks for no other secret. */
export function knownValueTest(knownValues: readonly string[]): (text: string) => boolean {
  const spellings = spellingsOf(knownValues);
  return (text) => spellings.some((spelling) => text.includes(spelling));
}

/** The spellings that are secret even where they stand in code. */
export const spellingsInCode = (knownValues: readonly string[]): readonly string[] =>
  spellingsOf(
    knownValues.filter((value) => !isStockValue(value)),
    "certain",
  );

interface SourceOptions {
  /** The file belongs to the tests, whose passwords are made up unless they look generated. */
  isTest?: boolean;
  /** Text that is handed over anyway. A password that stands in it is no secret. */
  published?: string;
}

/** Whether a project's file gives a secret away. An example, such as `postgres://postgres:postgres@localhost`, is none. */
export function holdsSecret(text: string, knownValues: readonly string[] = [], options: SourceOptions = {}): boolean {
  const { isTest = false, published = "" } = options;
  const spare: Spare = (value) => isExample(value) || (isTest && !looksGenerated(value)) || published.includes(value);
  return maskForms(maskKnown(text, spellingsInCode(knownValues)), spare, { isSource: true }) !== text;
}
