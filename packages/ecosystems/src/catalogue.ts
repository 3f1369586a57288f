import { InputError } from "@crossexamine/core";
import { builtIn } from "./built-in.ts";
import type { Ecosystem } from "./contract/ecosystem.ts";
import { defineEcosystem } from "./define.ts";

let known: readonly Ecosystem[] = builtIn;

/** Every ecosystem that this process knows, those that were registered last. */
export const ecosystems = (): readonly Ecosystem[] => known;

/** Adds an ecosystem for the rest of this process. Its toolchain widens the sandbox, so add only one that the user trusts. */
export function registerEcosystem(ecosystem: Ecosystem): void {
  if (known.includes(ecosystem)) return;
  const { name, tests } = defineEcosystem(ecosystem);
  const runner = tests?.runners.find((each) => known.some((other) => other.tests?.runners.includes(each)));
  const taken = known.some((other) => other.name === name) ? `an ecosystem named ${name}` : undefined;
  if (taken || runner) {
    throw new InputError(`There is already ${taken ?? `a runner named ${runner}`}.`, "Give the new one another name.");
  }
  known = [...known, ecosystem];
}

/** A table that is made on first use, and again after an ecosystem has been registered. */
export function derived<T>(make: (all: readonly Ecosystem[]) => T): () => T {
  let made: { from: readonly Ecosystem[]; table: T } | undefined;
  return () => {
    if (made?.from !== known) made = { from: known, table: make(known) };
    return made.table;
  };
}

/** One list made of each ecosystem's own. */
export const gathered = <T>(pick: (ecosystem: Ecosystem) => T | readonly T[] | undefined): (() => T[]) =>
  derived((all) => all.flatMap((ecosystem) => pick(ecosystem) ?? []));

/** One expression that matches where any ecosystem's does. `frame` puts it in its context. */
export function joined(
  pick: (ecosystem: Ecosystem) => RegExp | readonly RegExp[] | undefined,
  frame = (choices: string) => choices,
): () => RegExp {
  const parts = gathered(pick);
  const sources = () => parts().map(({ source }) => source);
  return derived(() => new RegExp(frame(`(?:${sources().join("|") || "(?!)"})`)));
}
